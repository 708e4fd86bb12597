#include "editor/model/tools/family.h"

MeiroCell
meiro_cell_point (const MeiroLevelType *type, MeiroCell kind, MeiroDirection way)
{
  if (!meiro_cell_has_form (type, kind, MEIRO_FAMILY_ARROWS))
    return kind;
  for (kind = type->cells[kind].family->first; type->cells[kind].way != way;)
    kind++;
  return kind;
}

MeiroCell
meiro_cell_flip (const MeiroLevelType *type, MeiroCell kind, MeiroFlip flip)
{
  return meiro_cell_point (type, kind, meiro_flip_direction (flip, type->cells[kind].way));
}

MeiroCell
meiro_cell_turn_clockwise (const MeiroLevelType *type, MeiroCell kind)
{
  return meiro_cell_point (type, kind, meiro_direction_clockwise (type->cells[kind].way));
}

/* The first kind of the family that the level has so many cells of, or MEIRO_NO_CELL. */
static int
find_with_count (const MeiroLevel *level, MeiroCell member, int count)
{
  const MeiroCellFamily *family = level->type->cells[member].family;

  for (int kind = family->first; kind < family->first + family->n_kinds; kind++)
    if (count == 0 ? !meiro_level_uses (level, kind)
                   : meiro_level_uses (level, kind) && meiro_level_count (level, kind) == count)
      return kind;
  return MEIRO_NO_CELL;
}

static MeiroCell
find_next_twin (const MeiroLevel *level, MeiroCell kind)
{
  int count = meiro_level_count (level, kind);
  int next = count == 1 ? kind : find_with_count (level, kind, 1);

  if (next == MEIRO_NO_CELL && count > 0)
    next = find_with_count (level, kind, 0);
  return next != MEIRO_NO_CELL ? next : kind;
}

static MeiroCell
find_next_of_pair (const MeiroLevel *level, MeiroCell kind)
{
  const MeiroCellFamily *family = level->type->cells[kind].family;
  int half = family->n_kinds / 2;
  int unused = MEIRO_NO_CELL;

  for (int first = family->first; first < family->first + half; first++)
    {
      gboolean has_first = meiro_level_uses (level, first);

      if (has_first != meiro_level_uses (level, first + half))
        return has_first ? first + half : first;
      unused = unused == MEIRO_NO_CELL && !has_first ? first : unused;
    }
  return unused != MEIRO_NO_CELL ? unused : kind;
}

MeiroCell
meiro_family_find_next (const MeiroLevel *level, MeiroCell kind)
{
  if (meiro_cell_has_form (level->type, kind, MEIRO_FAMILY_TWINS))
    return find_next_twin (level, kind);
  return meiro_cell_has_form (level->type, kind, MEIRO_FAMILY_PAIRS) ? find_next_of_pair (level, kind) : kind;
}

static gboolean
has_twin (const MeiroLevel *level, MeiroPoint cell)
{
  return meiro_cell_has_form (level->type, meiro_level_get (level, cell), MEIRO_FAMILY_TWINS);
}

static gboolean
has_lone_twin (const MeiroLevel *level, MeiroPoint cell)
{
  return has_twin (level, cell) && meiro_level_count (level, meiro_level_get (level, cell)) == 1;
}

/* Paints the cells with a kind that is not in use, unless one of them is taken. */
static void
paint_images (MeiroLevel *level, MeiroCell member, const GArray *cells, MeiroFlip flip)
{
  int kind = find_with_count (level, member, 0);

  for (guint i = 0; i < cells->len; i++)
    if (has_twin (level, meiro_flip_point (flip, level, meiro_points_get (cells, i))))
      return;
  for (guint i = 0; i < cells->len && kind != MEIRO_NO_CELL; i++)
    meiro_level_set (level, meiro_flip_point (flip, level, meiro_points_get (cells, i)), kind);
}

void
meiro_twins_paint (MeiroLevel *level, MeiroPoint cell, MeiroCell kind, MeiroMirror mirror)
{
  kind = find_next_twin (level, kind);

  g_autoptr (GArray) ends = meiro_level_find (level, kind);

  if (ends->len >= 2 || !meiro_level_contains (level, cell) || meiro_level_has (level, cell, kind))
    return;

  /* The first end's images are painted afresh, with those of the second. */
  for (MeiroFlip flip = 1; flip < MEIRO_N_FLIPS && ends->len == 1; flip++)
    {
      MeiroPoint image = meiro_flip_point (flip, level, meiro_points_get (ends, 0));

      if (meiro_mirror_has (mirror, flip) && !meiro_level_has (level, image, kind)
          && has_lone_twin (level, image))
        meiro_level_set (level, image, level->type->blank);
    }
  meiro_level_set (level, cell, kind);
  meiro_points_add (ends, cell);
  for (MeiroFlip flip = 1; flip < MEIRO_N_FLIPS; flip++)
    if (meiro_mirror_has (mirror, flip))
      paint_images (level, kind, ends, flip);
}

void
meiro_twins_paint_image (MeiroLevel *level, MeiroPoint cell, MeiroFlip flip)
{
  MeiroPoint image = meiro_flip_point (flip, level, cell);
  int kind = meiro_level_get (level, cell);
  g_autoptr (GArray) ends = meiro_level_find (level, kind);

  if (has_twin (level, image))
    return;
  /* With no twin of its own, it pairs with its image. */
  if (ends->len > 1)
    {
      MeiroPoint other = meiro_points_get (ends, meiro_point_equal (meiro_points_get (ends, 0), cell));
      MeiroPoint other_image = meiro_flip_point (flip, level, other);

      kind = has_lone_twin (level, other_image) ? meiro_level_get (level, other_image)
                                                : find_with_count (level, kind, 0);
    }
  meiro_level_set (level, image, kind != MEIRO_NO_CELL ? kind : level->type->blank);
}

void
meiro_twins_make_room (MeiroLevel *piece, const MeiroLevel *level)
{
  for (int kind = 0; kind < level->type->n_cells; kind++)
    {
      if (!meiro_cell_has_form (level->type, kind, MEIRO_FAMILY_TWINS) || !meiro_level_uses (piece, kind)
          || !meiro_level_uses (level, kind)
          || meiro_level_count (piece, kind) + meiro_level_count (level, kind) <= 2)
        continue;

      const MeiroCellFamily *family = level->type->cells[kind].family;

      for (int spare = family->first; spare < family->first + family->n_kinds; spare++)
        if (!meiro_level_uses (level, spare) && !meiro_level_uses (piece, spare))
          meiro_level_replace (piece, kind, spare);
    }
}
