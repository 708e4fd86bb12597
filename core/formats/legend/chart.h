/* Another program's map as we found it: a grid of keys, which a legend turns into cells. */
#pragma once

#include "core/formats/native/header.h"

#define MEIRO_MAX_KEYS 1024

/* Beside the cells, what a key can stand for. */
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
} MeiroKeyKind;

typedef struct
{
  char *label;       /* What we call it. */
  GStrv names;       /* All that a legend may call it, the most particular first. */
  char *hint;        /* Other words that the file ties to it, or NULL. */
  guint32 colour;    /* Of a colour. */
  int cell;          /* What it stands for without a legend. */
  int count;         /* Its places. */
  int leader;        /* The key that speaks for it and its like: near colours, or tiles of one type. */
  int count_of_like; /* Of a leader, the places of them all. */
} MeiroKey;

typedef struct
{
  MeiroKeyKind kind;
  const MeiroLevelType *type;
  MeiroHeader header;
  int width, height;
  GPtrArray *layers; /* From the bottom. Each is a guint16 for each place: the index of its key. */
  GArray *keys;
  GArray *leaders;   /* The indices of those in use, the commonest first. */
  gboolean is_lossy; /* Its colours are only near what their author chose. */
  char *caveat;      /* Why keys may lack their names, or NULL. */
  char *omissions;   /* A line for each thing in the file that it leaves out, or NULL. */
  GHashTable *index; /* The name that each key was added by, to one more than its index. */
} MeiroChart;

MeiroChart *meiro_chart_new (MeiroKeyKind kind, const MeiroLevelType *type);
MeiroChart *meiro_chart_ref (MeiroChart *chart);
void meiro_chart_unref (MeiroChart *chart);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroChart, meiro_chart_unref)

/* Filled with key 0. The chart must have its size. */
guint16 *meiro_chart_add_layer (MeiroChart *chart);

/* The index of the key with this name, or -1. */
int meiro_chart_find_key (const MeiroChart *chart, const char *name);

/* The same, but it adds the key if it is new. -1 is an error. */
int meiro_chart_add_key (MeiroChart *chart, const char *name, int cell, GError **error);

/* Only the first few are kept. */
void meiro_chart_note_omission (MeiroChart *chart, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Counts and groups the keys, once the layers are filled. Returns the chart. */
MeiroChart *meiro_chart_finish (MeiroChart *chart);

/* The most that two colours differ in any channel. */
int meiro_colour_distance (guint32 a, guint32 b);

static inline int
meiro_chart_tolerance (const MeiroChart *chart)
{
  return chart->is_lossy ? 72 : 24;
}

static inline MeiroKey *
meiro_chart_key (const MeiroChart *chart, guint index)
{
  return &g_array_index (chart->keys, MeiroKey, index);
}

static inline MeiroKey *
meiro_chart_leader (const MeiroChart *chart, guint rank)
{
  return meiro_chart_key (chart, g_array_index (chart->leaders, int, rank));
}

static inline gsize
meiro_chart_area (const MeiroChart *chart)
{
  return (gsize) chart->width * chart->height;
}

static inline gboolean
meiro_chart_is_empty_tile (const MeiroChart *chart, guint key)
{
  return chart->kind == MEIRO_KEYS_TILES && key == 0;
}
