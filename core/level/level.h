/* A level as a value: a grid of cells and its settings. It need not be playable. */
#pragma once

#include "core/level/level-type.h"

#define MEIRO_MIN_SIDE 3
#define MEIRO_MAX_SIDE 512

struct MeiroLevel
{
  const MeiroLevelType *type;
  int width, height;
  MeiroCell *cells;    /* Row by row. */
  GKeyFile *settings;  /* Shared between copies, so change it only through settings.h. */
  GPtrArray *comments; /* The settings' comments, or NULL. Shared and immutable. */
};

/* All blank, with no settings. */
MeiroLevel *meiro_level_new (const MeiroLevelType *type, int width, int height);
MeiroLevel *meiro_level_copy (const MeiroLevel *level);
void meiro_level_free (MeiroLevel *level);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroLevel, meiro_level_free)

/* Ignores case. MEIRO_NO_CELL if the game has no cell of that name. */
int meiro_cell_named (const MeiroLevelType *type, const char *name);

/* An array that owns its levels. */
GPtrArray *meiro_levels_new (void);

/* The same, which takes this level as its only one. NULL stays NULL. */
GPtrArray *meiro_levels_of (MeiroLevel *level);

/* Of an array of types, in which NULL does not count. Ties go to the earliest. NULL if there is none. */
const MeiroLevelType *meiro_level_type_find_commonest (const GPtrArray *types);

gboolean meiro_level_check_size (int width, int height, GError **error);

int meiro_level_count (const MeiroLevel *level, MeiroCell kind);

/* The oldest format of level that has all the kinds of cell that this one uses. */
int meiro_level_find_cell_format (const MeiroLevel *level);

/* Every cell of one kind, in reading order. */
GArray *meiro_level_find (const MeiroLevel *level, MeiroCell kind);

/* The connected cells of the same kind as `start`. Marks each in `seen`, which has one byte per cell. */
GArray *meiro_level_flood (const MeiroLevel *level, MeiroPoint start, guint8 *seen);

void meiro_level_fill (MeiroLevel *level, MeiroRect area, MeiroCell kind);
void meiro_level_replace (MeiroLevel *level, MeiroCell old_kind, MeiroCell new_kind);

static inline gsize
meiro_level_area (const MeiroLevel *level)
{
  return (gsize) level->width * level->height;
}

static inline gboolean
meiro_level_uses (const MeiroLevel *level, MeiroCell kind)
{
  return memchr (level->cells, kind, meiro_level_area (level)) != NULL;
}

/* Brings the settings that are tied to cells up to date, after an edit of `before`. `move` is NULL if no cell
 * moved. */
static inline void
meiro_level_follow_edit (MeiroLevel *level, const MeiroLevel *before, MeiroMoveFunc move, gconstpointer data)
{
  if (level->type->edit_tools != NULL)
    level->type->edit_tools->follow_edit (level, before, move, data);
}

/* The level's width, in cell heights. */
static inline int
meiro_level_display_width (const MeiroLevel *level)
{
  return level->width * level->type->cell_width;
}

static inline MeiroRect
meiro_level_bounds (const MeiroLevel *level)
{
  return (MeiroRect){ 0, 0, level->width, level->height };
}

static inline gboolean
meiro_level_contains (const MeiroLevel *level, MeiroPoint cell)
{
  return meiro_rect_contains (meiro_level_bounds (level), cell);
}

/* The nearest cell inside the level. */
static inline MeiroPoint
meiro_level_clamp (const MeiroLevel *level, MeiroPoint cell)
{
  return (MeiroPoint){ CLAMP (cell.x, 0, level->width - 1), CLAMP (cell.y, 0, level->height - 1) };
}

static inline int
meiro_level_index (const MeiroLevel *level, MeiroPoint cell)
{
  return cell.y * level->width + cell.x;
}

static inline MeiroPoint
meiro_level_point (const MeiroLevel *level, gsize index)
{
  return (MeiroPoint){ (int) (index % level->width), (int) (index / level->width) };
}

static inline MeiroCell
meiro_level_get (const MeiroLevel *level, MeiroPoint cell)
{
  return level->cells[meiro_level_index (level, cell)];
}

/* FALSE beyond the edges. */
static inline gboolean
meiro_level_has (const MeiroLevel *level, MeiroPoint cell, MeiroCell kind)
{
  return meiro_level_contains (level, cell) && meiro_level_get (level, cell) == kind;
}

/* Does nothing beyond the edges. */
static inline void
meiro_level_set (MeiroLevel *level, MeiroPoint cell, MeiroCell kind)
{
  if (meiro_level_contains (level, cell))
    level->cells[meiro_level_index (level, cell)] = kind;
}
