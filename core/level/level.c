#include "core/level/level.h"

#include "core/base/error.h"

#include <glib/gi18n.h>

MeiroLevel *
meiro_level_new (const MeiroLevelType *type, int width, int height)
{
  MeiroLevel *level = g_new (MeiroLevel, 1);

  *level = (MeiroLevel){ .type = type, .width = width, .height = height, .settings = g_key_file_new () };
  level->cells = g_malloc (meiro_level_area (level));
  memset (level->cells, type->blank, meiro_level_area (level));
  return level;
}

MeiroLevel *
meiro_level_copy (const MeiroLevel *level)
{
  MeiroLevel *copy = g_memdup2 (level, sizeof *level);

  copy->cells = g_memdup2 (level->cells, meiro_level_area (level));
  g_key_file_ref (copy->settings);
  if (copy->comments != NULL)
    g_ptr_array_ref (copy->comments);
  return copy;
}

void
meiro_level_free (MeiroLevel *level)
{
  g_key_file_unref (level->settings);
  g_clear_pointer (&level->comments, g_ptr_array_unref);
  g_free (level->cells);
  g_free (level);
}

int
meiro_cell_named (const MeiroLevelType *type, const char *name)
{
  for (int cell = 0; cell < type->n_cells; cell++)
    if (g_ascii_strcasecmp (name, type->cells[cell].name) == 0)
      return cell;
  return MEIRO_NO_CELL;
}

GPtrArray *
meiro_levels_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) meiro_level_free);
}

const MeiroLevelType *
meiro_level_type_find_commonest (const GPtrArray *types)
{
  const MeiroLevelType *commonest = NULL;
  guint most = 0;

  for (guint i = 0; i < types->len; i++)
    {
      const MeiroLevelType *type = types->pdata[i];
      guint count = 0;

      for (guint j = i; type != NULL && type != commonest && j < types->len; j++)
        count += types->pdata[j] == type;
      if (count > most)
        {
          commonest = type;
          most = count;
        }
    }
  return commonest;
}

gboolean
meiro_level_check_size (int width, int height, GError **error)
{
  gboolean too_large = MAX (width, height) > MEIRO_MAX_SIDE;

  if (!too_large && MIN (width, height) >= MEIRO_MIN_SIDE)
    return TRUE;
  return meiro_fail (error, too_large ? MEIRO_ERROR_TOO_LARGE : MEIRO_ERROR_INVALID,
                     _ ("The level is %d × %d cells, but each side must be from %d to %d."), width, height,
                     MEIRO_MIN_SIDE, MEIRO_MAX_SIDE);
}

int
meiro_level_count (const MeiroLevel *level, MeiroCell kind)
{
  int count = 0;

  for (gsize i = 0; i < meiro_level_area (level); i++)
    count += level->cells[i] == kind;
  return count;
}

int
meiro_level_find_cell_format (const MeiroLevel *level)
{
  int format = 1;

  for (int kind = 0; kind < level->type->n_cells; kind++)
    if (level->type->cells[kind].format > format && meiro_level_uses (level, kind))
      format = level->type->cells[kind].format;
  return format;
}

GArray *
meiro_level_find (const MeiroLevel *level, MeiroCell kind)
{
  GArray *found = meiro_points_new ();

  for (gsize i = 0; i < meiro_level_area (level); i++)
    if (level->cells[i] == kind)
      meiro_points_add (found, meiro_level_point (level, i));
  return found;
}

GArray *
meiro_level_flood (const MeiroLevel *level, MeiroPoint start, guint8 *seen)
{
  MeiroCell kind = meiro_level_get (level, start);
  GArray *joined = meiro_points_new ();

  seen[meiro_level_index (level, start)] = TRUE;
  meiro_points_add (joined, start);
  for (guint i = 0; i < joined->len; i++)
    for (MeiroDirection way = 0; way < MEIRO_N_DIRECTIONS; way++)
      {
        MeiroPoint next = meiro_point_move (meiro_points_get (joined, i), way, 1);

        if (meiro_level_has (level, next, kind) && !seen[meiro_level_index (level, next)])
          {
            seen[meiro_level_index (level, next)] = TRUE;
            meiro_points_add (joined, next);
          }
      }
  return joined;
}

void
meiro_level_replace (MeiroLevel *level, MeiroCell old_kind, MeiroCell new_kind)
{
  for (gsize i = 0; i < meiro_level_area (level); i++)
    if (level->cells[i] == old_kind)
      level->cells[i] = new_kind;
}

void
meiro_level_fill (MeiroLevel *level, MeiroRect area, MeiroCell kind)
{
  area = meiro_rect_intersect (area, meiro_level_bounds (level));
  if (meiro_rect_is_empty (area))
    return;
  for (int y = area.y; y < area.y + area.height; y++)
    memset (&level->cells[meiro_level_index (level, (MeiroPoint){ area.x, y })], kind, area.width);
}

GPtrArray *
meiro_levels_of (MeiroLevel *level)
{
  GPtrArray *levels = level != NULL ? meiro_levels_new () : NULL;

  if (level != NULL)
    g_ptr_array_add (levels, level);
  return levels;
}
