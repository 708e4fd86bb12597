#include "core/games/maze/cells.h"

#include "core/games/maze/editing/checks.h"
#include "core/games/maze/editing/deadly-start.h"
#include "core/games/maze/editing/edit-tools.h"
#include "core/games/maze/editing/templates.h"
#include "core/games/maze/formats/ghost-numbers.h"
#include "core/games/maze/rules/settings.h"
#include "core/games/maze/script/storage.h"

#include <glib/gi18n.h>

static const MeiroCellKind kinds[MAZE_N_CELLS] = {
  [MAZE_WALL] = { "wall", N_ ("Wall"), N_ ("Blocks everyone"), "#", "xXwW%+|=1█▓■＃", 0x2846C8 },
  [MAZE_DOT] = { "dot", N_ ("Dot"), N_ ("Food"), ".", "·•…・．。", 0xF0D8B0 },
  [MAZE_PELLET] = { "pellet", N_ ("Pellet"), N_ ("Food that frightens the ghosts"), "o", "0*@○●", 0xFF8C28 },
  [MAZE_FLOOR] = { "floor", N_ ("Floor"), N_ ("Empty corridor"), " ,", "\t\u00A0\u3000", 0x101020 },
  [MAZE_HOME] = { "home", N_ ("Home"), N_ ("Where ghosts wait and revive"), "H", "", 0x783C96 },
  [MAZE_DOOR] = { "door", N_ ("Door"), N_ ("A home's way out. Elsewhere it is a gate that only ghosts pass"),
                  "-", "dD~–—", 0xFF96C8 },
  [MAZE_TUNNEL] = { "tunnel", N_ ("Tunnel"), N_ ("Slows ghosts"), "T", "<>", 0x28A078 },
  [MAZE_PLAYER] = { "player", N_ ("Player"), N_ ("The start"), "P", "cCsS", 0xFFE628, .single = TRUE },
  [MAZE_GHOST] = { "ghost", N_ ("Ghost"), N_ ("One ghost's start, for a maze that wants no home"), "G",
                   "eEmM&", 0xE63232 },
  [MAZE_BONUS] = { "bonus", N_ ("Bonus"), N_ ("Where the bonus snack appears"), "B", "fF$", 0x8CDC3C,
                   .single = TRUE },
  [MAZE_NO_UP] = { "no-up", N_ ("No-Up"), N_ ("Floor from which a hunting ghost cannot turn upward"), "^", "",
                   0x506478 },
  [MAZE_NO_UP_DOT] = { "no-up-dot", N_ ("No-Up Dot"), N_ ("No-up floor with a dot"), ":", ";", 0xA0B4C8 },
  [MAZE_VOID] = { "void", N_ ("Void"), N_ ("Outside the maze: blocks, and is not drawn"), "_", "",
                  MEIRO_TRANSPARENT },
};

static char *
summarise (const MeiroLevel *level)
{
  int n_dots = meiro_level_count (level, MAZE_DOT) + meiro_level_count (level, MAZE_NO_UP_DOT);
  int n_pellets = meiro_level_count (level, MAZE_PELLET);
  g_autofree char *dots = g_strdup_printf (ngettext ("%d dot", "%d dots", n_dots), n_dots);
  g_autofree char *pellets = g_strdup_printf (ngettext ("%d pellet", "%d pellets", n_pellets), n_pellets);

  return g_strjoin (" · ", dots, pellets, NULL);
}

const MeiroLevelType maze_level_type = {
  .name = "maze",
  .noun = N_ ("maze"),
  .cells = kinds,
  .n_cells = MAZE_N_CELLS,
  .blank = MAZE_FLOOR,
  .solid = MAZE_WALL,
  .player = MAZE_PLAYER,
  .cell_width = 1,
  .imported_layer = &maze_ghost_numbers,
  .own_groups = { &maze_script_groups },
  .rules = maze_rule_settings,
  .has_difficulty = TRUE,
  .n_rules = MAZE_N_RULES,
  .templates = maze_templates,
  .n_templates = MAZE_N_TEMPLATES,
  .usual_size = { 28, 31 },
  .edit_tools = &maze_edit_tools,
  .check = maze_check,
  .check_by_playing = maze_check_start,
  .summarise = summarise,
};

gboolean
maze_find_spot (const MeiroLevel *level, MazeCell kind, MeiroPoint *pixel)
{
  const MeiroCell *found = memchr (level->cells, kind, meiro_level_area (level));

  if (found == NULL)
    return FALSE;

  MeiroPoint first = meiro_level_point (level, found - level->cells);
  MeiroPoint right = meiro_point_move (first, MEIRO_RIGHT, 1);
  MeiroPoint below = meiro_point_move (first, MEIRO_DOWN, 1);

  if (meiro_level_has (level, right, kind))
    *pixel = maze_between (first, right);
  else
    *pixel = maze_between (first, meiro_level_has (level, below, kind) ? below : first);
  return TRUE;
}
