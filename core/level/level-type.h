/* What a game tells the formats and the editor about its levels. */
#pragma once

#include "core/base/geometry.h"

typedef struct MeiroLevel MeiroLevel;
typedef struct MeiroSetting MeiroSetting;
typedef struct MeiroTheme MeiroTheme;

/* An index into a level type's cell kinds. */
typedef guint8 MeiroCell;

#define MEIRO_NO_CELL (-1)

/* Used as the colour of the cell that is transparent in a pixel map. */
#define MEIRO_TRANSPARENT G_MAXUINT32

typedef enum
{
  MEIRO_FAMILY_PLAIN,
  MEIRO_FAMILY_ARROWS, /* One for each direction. */
  MEIRO_FAMILY_TWINS,  /* A level has two cells of a kind, or none. */
  MEIRO_FAMILY_PAIRS,  /* Each kind in the first half goes with the same of the second. */
} MeiroFamilyForm;

/* Kinds of cell that are one idea, and share an entry in the palette. */
typedef struct
{
  const char *label; /* Untranslated, as is the purpose. */
  const char *purpose;
  MeiroFamilyForm form;
  MeiroCell first;
  int n_kinds;
  char key; /* That chooses it. */
} MeiroCellFamily;

typedef struct
{
  const char *name;              /* In JSON and on the command line. */
  const char *label;             /* For people; untranslated. */
  const char *purpose;           /* One sentence; untranslated. */
  const char *glyphs;            /* In text files. We write the first, but the last at the ends of a row. */
  const char *lookalikes;        /* Characters that people type when they mean this cell. */
  guint32 colour;                /* 0xRRGGBB in a pixel map. */
  gboolean single;               /* A level has only one, so painting it moves it. */
  int format;                    /* The first format of level that has it, if that is not 1. */
  const MeiroCellFamily *family; /* May be NULL. */
  MeiroDirection way;            /* Of an arrow. */
} MeiroCellKind;

/* A way to begin a new level. */
typedef struct
{
  const char *label;   /* Untranslated. */
  const char *purpose; /* Untranslated. */
  void (*draw) (MeiroLevel *level);
} MeiroTemplate;

/* A piece of a level, for pasting. */
typedef struct
{
  const char *label; /* Untranslated. NULL ends a list. */
  const char *rows;
} MeiroStampText;

/* Says where an edit has put a cell. Returns FALSE if it was deleted, and then gives the nearest. */
typedef gboolean (*MeiroMoveFunc) (MeiroPoint *cell, gconstpointer data);

/* The editor's tools that need to know the game. */
typedef struct
{
  /* Opens a corridor along cells that each touch the one before. */
  void (*carve) (MeiroLevel *level, const GArray *path);
  /* Builds a home with its walls on the edge of `area`. The door faces a corridor, or else `facing`. */
  void (*build_home) (MeiroLevel *level, MeiroRect area, MeiroDirection facing);
  MeiroPoint usual_home_size;
  /* Paints whatever goes with a cell that was just painted. */
  void (*add_partner) (MeiroLevel *level, MeiroPoint cell);
  void (*fill_with_food) (MeiroLevel *level);
  /* The cell to insert between two, so that they stay joined or apart as they were. */
  MeiroCell (*between) (MeiroCell a, MeiroCell b);

  /* See meiro_level_follow_edit(). */
  void (*follow_edit) (MeiroLevel *level, const MeiroLevel *before, MeiroMoveFunc move, gconstpointer data);
} MeiroEditTools;

typedef struct MeiroLevelType MeiroLevelType;

/* A second grid, of what lies under the cells. It is stored in the settings: see layer.h. */
typedef struct
{
  const char *group;
  const char *label;          /* The name of the whole layer; untranslated. */
  const MeiroLevelType *type; /* Only its cell kinds are used. The first means empty. */
  gboolean (*fits_under) (MeiroCell cell);
  const char *moved_note; /* Untranslated. Says that a resize from "%d × %d" cells has moved the layer. */
} MeiroLayer;

#define MEIRO_MAX_OWN_GROUPS 2

/* Groups of settings that have their own parser: a layer, shapes or scripts. */
typedef struct
{
  gboolean (*owns) (const MeiroLevelType *type, const char *group);
  void (*check) (const MeiroLevel *level, GPtrArray *findings);
  /* Appends canonical text, equal for groups that play the same. Appends nothing if there are none. */
  void (*describe) (const MeiroLevel *level, GString *text);
  /* The oldest format of level that holds what the groups say. NULL if that is always 1. */
  int (*find_format) (const MeiroLevel *level);
} MeiroOwnGroups;

struct MeiroLevelType
{
  const char *name;
  const char *noun; /* What a level is called, for use mid-sentence; untranslated. */

  const MeiroCellKind *cells; /* In the order of the editor's palette. */
  int n_cells;
  MeiroCell blank; /* Pads short rows, and is what erasing leaves. */
  MeiroCell solid; /* Fills the space that resizing adds. */
  int player;      /* MEIRO_NO_CELL in a game that has none. */
  int cell_width;  /* As a multiple of its height. */

  const MeiroLayer *layer;          /* NULL in a game that has none. */
  const MeiroLayer *imported_layer; /* Kept by edits, but never played or painted. May be NULL. */
  gboolean has_shapes;
  const MeiroOwnGroups *own_groups[MEIRO_MAX_OWN_GROUPS]; /* Their order affects score table names. */

  gboolean has_difficulty; /* Whether the difficulty level changes play. */
  gboolean fills_window;   /* Even if the level is small. */

  const MeiroSetting *colours; /* One for each MeiroColourRole but the first. May be NULL. */
  const MeiroTheme *themes;    /* NULL if the colours are. */

  const MeiroSetting *rules; /* The keys of [Rules]. */
  int n_rules;

  const MeiroTemplate *templates;
  int n_templates;
  const MeiroStampText *stamps; /* May be NULL. */
  MeiroPoint usual_size;
  const MeiroEditTools *edit_tools; /* NULL in a game that has no corridors. */

  /* Adds a MeiroFinding for each fault in the cells. */
  void (*check) (const MeiroLevel *level, GPtrArray *findings);
  /* Adds the warnings found by playing. Called only for a level with no errors. May be NULL. */
  void (*check_by_playing) (const MeiroLevel *level, GPtrArray *findings);

  /* Counts the cells to clear; `goal_key` names the count in JSON. NULL if the cell counts show it. */
  int (*count_goal) (const MeiroLevel *level);
  const char *goal_key;

  /* What the level holds, in a few translated words. */
  char *(*summarise) (const MeiroLevel *level);
};
