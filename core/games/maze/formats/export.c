#include "core/games/maze/formats/export.h"

#include "core/base/error.h"
#include "core/games/maze/cells.h"
#include "core/games/maze/formats/ghost-numbers.h"
#include "core/level/findings.h"
#include "core/level/layer.h"

#include <glib/gi18n.h>

#define GHOSTS_OF_A_HOME 4

MeiroLevel *
maze_export_take_ghost_numbers (MeiroExport *export)
{
  MeiroLevel *level = export->level;
  MeiroLevel *numbers = meiro_layer_read_other (level, &maze_ghost_numbers);
  g_autoptr (MeiroLevel) none = meiro_level_new (numbers->type, level->width, level->height);
  guint n_stray = 0;

  meiro_layer_store_other (level, &maze_ghost_numbers, none);
  for (gsize i = 0; i < meiro_level_area (level); i++)
    if (numbers->cells[i] != 0 && level->cells[i] != MAZE_GHOST)
      {
        numbers->cells[i] = 0;
        n_stray++;
      }
  meiro_export_note_dropped (export, _ ("Numbers of ghosts that have moved or gone"), n_stray);
  return numbers;
}

/* Turns a home's ghosts into ghost cells. They would otherwise be lost in a format that has no homes. */
static void
convert_home_ghosts (MeiroExport *export, const char *const *keys)
{
  if (keys[MAZE_HOME] != NULL || keys[MAZE_GHOST] == NULL)
    return;

  g_autoptr (GArray) cells = meiro_level_find (export->level, MAZE_HOME);
  guint n_ghosts = MIN (cells->len, GHOSTS_OF_A_HOME);

  for (guint i = 0; i < n_ghosts; i++)
    meiro_level_set (export->level, meiro_points_get (cells, (cells->len - n_ghosts) / 2 + i), MAZE_GHOST);
  meiro_export_note_change (export, MAZE_HOME, MAZE_GHOST, n_ghosts);
}

/* Dots may replace floor, but not where the player could never eat them. */
static void
wall_up_unreachable (MeiroExport *export, const char *const *keys)
{
  MeiroLevel *level = export->level;

  if (keys[MAZE_WALL] == NULL || keys[level->type->blank] != NULL)
    return;

  g_autoptr (MeiroLevel) trial = meiro_level_copy (level);
  g_autoptr (MeiroLevel) before = meiro_level_copy (level);

  for (int cell = 0; cell < level->type->n_cells; cell++)
    if (cell != level->type->player && meiro_export_find_stand_in (level->type, cell, keys) == MAZE_DOT)
      meiro_level_replace (trial, cell, MAZE_DOT);

  g_autoptr (GPtrArray) findings = meiro_findings_check_unplayed (trial);

  for (guint i = 0; i < findings->len; i++)
    {
      const MeiroFinding *finding = findings->pdata[i];

      for (guint j = 0; g_str_equal (finding->code, "unreachable-food") && j < finding->cells->len; j++)
        {
          MeiroCell *cell = &level->cells[meiro_level_index (level, meiro_points_get (finding->cells, j))];

          if (keys[*cell] == NULL)
            *cell = MAZE_WALL;
        }
    }
  meiro_export_note_changes (export, before);
}

void
maze_export_adapt (MeiroExport *export, const char *const *keys)
{
  convert_home_ghosts (export, keys);
  meiro_export_merge_player_cells (export, keys);
  wall_up_unreachable (export, keys);
}

gboolean
maze_export_reduce_to (MeiroExport *export, const char *legend_text, char *characters, GError **error)
{
  g_autoptr (MeiroLegend) legend = meiro_legend_parse (legend_text, NULL);
  const char *keys[G_MAXUINT8 + 1] = { 0 };

  if (export->level->type != &maze_level_type)
    return meiro_fail (error, MEIRO_ERROR_INVALID, _ ("This format holds only mazes."));
  meiro_export_drop_settings (export);
  if (!meiro_export_reduce (export, legend, NULL, keys, error))
    return FALSE;
  for (int cell = 0; cell < MAZE_N_CELLS; cell++)
    if (keys[cell] != NULL)
      characters[cell] = keys[cell][0];
  meiro_export_keep_at_most (export, MAZE_PLAYER, 1);
  return TRUE;
}
