/* Another program's map as it was read: a grid of keys, which a legend turns into cells. */
#pragma once

#include "core/formats/image/photo.h"
#include "core/formats/native/header.h"

#define MEIRO_MAX_KEYS 1024

/* What a key can stand for, other than a cell. */
enum
{
  MEIRO_UNKNOWN = MEIRO_NO_CELL,
  MEIRO_SKIP = -2, /* Decoration: what lies under it counts. */
};

typedef enum
{
  MEIRO_KEYS_COLOURS,
  MEIRO_KEYS_CHARACTERS,
  MEIRO_KEYS_TILES, /* Key 0 is the empty tile. */
  MEIRO_KEYS_LOOKS, /* Of the cells of a traced picture. */
} MeiroKeyKind;

/* How a grid of characters was written. */
typedef enum
{
  MEIRO_TEXT_CHARACTERS,
  MEIRO_TEXT_TABLE,
  MEIRO_TEXT_BRACKETS,
  MEIRO_TEXT_BRACES,
} MeiroTextForm;

/* How the values of an array in code were written. */
typedef enum
{
  MEIRO_QUOTING_UNKNOWN,
  MEIRO_QUOTING_BARE,
  MEIRO_QUOTING_QUOTED,
} MeiroQuoting;

/* What a cell of a picture shows. */
typedef enum
{
  MEIRO_SHOWS_BLANK,   /* The background. */
  MEIRO_SHOWS_LINES,   /* Part of the drawing that runs through the picture. */
  MEIRO_SHOWS_HOLLOW,  /* The background, shut in by lines. */
  MEIRO_SHOWS_OUTSIDE, /* The same, at the picture's edge. */
  MEIRO_SHOWS_ROOM,    /* The same, behind a bar. */
  MEIRO_SHOWS_BAR,     /* A line in a colour of its own. */
  MEIRO_SHOWS_SMALL_SPOT,
  MEIRO_SHOWS_LARGE_SPOT,
  /* Each of these has a key for each colour. */
  MEIRO_SHOWS_FILL,
  MEIRO_SHOWS_FIGURE, /* Something that takes up most of the cell. */
  MEIRO_SHOWS_MARK,   /* Something smaller. */
} MeiroCellLook;

typedef struct
{
  char *label;        /* The name shown to the user. */
  GStrv names;        /* Every name that a legend may use, the most specific first. */
  char *hint;         /* Other words that the file ties to it, or NULL. */
  guint32 colour;     /* For MEIRO_KEYS_COLOURS, and for looks that differ by it. */
  MeiroCellLook look; /* For MEIRO_KEYS_LOOKS. */
  MeiroPoint example; /* For those too: a cell that has it. */
  int cell;           /* What it stands for without a legend. */
  int count;          /* How often it occurs. */
  int representative; /* The key that stands for its group: near colours, or tiles of one type. */
  int group_count;    /* For a representative, the total count of its group. */
} MeiroKey;

typedef struct
{
  MeiroKeyKind kind;
  const MeiroLevelType *type;
  MeiroHeader header;
  int width, height;
  GPtrArray *layers; /* Bottom first. Each holds a guint16 key index per cell. */
  GArray *keys;
  GArray *representatives; /* Key indices of those in use, the commonest first. */
  gboolean is_lossy;       /* Its colours are only near what their author chose. */
  char *caveat;            /* Why keys may lack their names, or NULL. */
  char *omissions;         /* A line for each thing in the file that it leaves out, or NULL. */
  GHashTable *index;       /* Maps the name that a key was added by to its index plus one. */

  MeiroTextForm text_form;
  MeiroQuoting quoting;
  /* Of a file with several levels: a grid for each. This one then has all their keys, and no layer. */
  GPtrArray *parts;
  GdkPixbuf *photo; /* The picture that it was traced from, or NULL. */
  MeiroPlacement placement;
  gboolean is_unplaced; /* No grid was found in the picture, so the placement is only a start. */
} MeiroSourceGrid;

MeiroSourceGrid *meiro_source_grid_new (MeiroKeyKind kind, const MeiroLevelType *type);
MeiroSourceGrid *meiro_source_grid_ref (MeiroSourceGrid *grid);
void meiro_source_grid_unref (MeiroSourceGrid *grid);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroSourceGrid, meiro_source_grid_unref)

/* Filled with key 0. The grid's size must be set first. */
guint16 *meiro_source_grid_add_layer (MeiroSourceGrid *grid);

/* The index of the key with this name, or -1. */
int meiro_source_grid_find_key (const MeiroSourceGrid *grid, const char *name);

/* The same, but it adds the key if it is new. -1 is an error. */
int meiro_source_grid_add_key (MeiroSourceGrid *grid, const char *name, int cell, GError **error);

/* The same, for a key that has no cell yet. An emoji is one key with or without its variation selector. */
int meiro_source_grid_add_text_key (MeiroSourceGrid *grid, const char *name, GError **error);

/* The index of a key that was so added to another grid, or -1. */
int meiro_source_grid_find_text_key (const MeiroSourceGrid *grid, const MeiroKey *key);

/* Takes ownership of a finished grid, as one level of a set. */
gboolean meiro_source_grid_add_part (MeiroSourceGrid *set, MeiroSourceGrid *part, GError **error);

/* Only the first few are kept. */
void meiro_source_grid_note_omission (MeiroSourceGrid *grid, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Counts and groups the keys, once the layers are filled. Returns the grid. */
MeiroSourceGrid *meiro_source_grid_finish (MeiroSourceGrid *grid);

/* The most that two colours differ in any channel. */
static inline int
meiro_colour_distance (guint32 a, guint32 b)
{
  int most = 0;

  if (a == MEIRO_TRANSPARENT || b == MEIRO_TRANSPARENT)
    return a == b ? 0 : 256;
  for (int shift = 0; shift < 24; shift += 8)
    most = MAX (most, ABS ((int) (a >> shift & 0xFF) - (int) (b >> shift & 0xFF)));
  return most;
}

static inline int
meiro_source_grid_tolerance (const MeiroSourceGrid *grid)
{
  return grid->is_lossy ? 72 : 24;
}

static inline MeiroKey *
meiro_source_grid_key (const MeiroSourceGrid *grid, guint index)
{
  return &g_array_index (grid->keys, MeiroKey, index);
}

static inline MeiroKey *
meiro_source_grid_representative (const MeiroSourceGrid *grid, guint rank)
{
  return meiro_source_grid_key (grid, g_array_index (grid->representatives, int, rank));
}

static inline gsize
meiro_source_grid_area (const MeiroSourceGrid *grid)
{
  return (gsize) grid->width * grid->height;
}

static inline gboolean
meiro_source_grid_is_empty_tile (const MeiroSourceGrid *grid, guint key)
{
  return grid->kind == MEIRO_KEYS_TILES && key == 0;
}
