#include "core/formats/formats.h"
#include "core/draw/picture.h"
#include "core/games/maze/cells.h"
#include "core/games/maze/formats/dat.h"
#include "core/games/maze/formats/export.h"
#include "core/games/maze/formats/guess/legend-guess.h"
#include "core/games/maze/formats/lay.h"
#include "core/games/maze/formats/world.h"
#include "core/games/maze/module.h"
#include "core/games/maze/rules/layout.h"

#include <glib/gi18n.h>

static const MeiroFormat formats[] = {
  { N_ ("Berkeley layout"), ".lay", .read_grid = maze_lay_read_grid, .export = maze_lay_export,
    .is_only_for_levels = TRUE },
  { N_ ("pacman4console level"), ".dat", .read_grid = maze_dat_read_grid, .export = maze_dat_export },
  { N_ ("World map"), ".world", .recognise = maze_world_recognise, .read = maze_world_read,
    .is_only_for_levels = TRUE },
  { 0 },
};

static const char *const stand_ins[MAZE_N_CELLS] = {
  [MAZE_DOT] = "floor",
  [MAZE_PELLET] = "dot",
  [MAZE_FLOOR] = "dot",
  [MAZE_HOME] = "floor",
  [MAZE_DOOR] = "floor",
  [MAZE_TUNNEL] = "floor",
  [MAZE_PLAYER] = "floor",
  [MAZE_GHOST] = "floor",
  [MAZE_BONUS] = "floor",
  [MAZE_NO_UP] = "floor",
  [MAZE_NO_UP_DOT] = "dot",
  [MAZE_VOID] = "wall",
  [MAZE_ONE_WAY_LEFT... MAZE_ONE_WAY_DOWN] = "floor",
  [MAZE_PORTAL_1... MAZE_KEY_1 - 1] = "floor",
  [MAZE_KEY_1... MAZE_LOCK_1 - 1] = "floor",
  [MAZE_LOCK_1... MAZE_FAST] = "floor",
};

static const MeiroOmission omissions[] = {
  { "many-players", N_ ("Only the first player is kept.") },
  { "no-player", N_ ("A player is added.") },
  { "unreachable-food", N_ ("Food that cannot be reached is removed.") },
  { "no-ghosts", N_ ("Ghosts are added.") },
  { "no-food", N_ ("The corridors are filled with dots.") },
  { 0 },
};

static void
add_to_data (const MeiroLevel *level, JsonBuilder *json)
{
  g_auto (MazeLayout) layout;

  maze_layout_init (&layout, level);
  json_builder_begin_array (json_builder_set_member_name (json, "ghosts"));
  for (int i = 0; i < layout.n_ghosts; i++)
    meiro_json_cell (json, NULL, (MeiroPoint[]){ maze_cell_of (maze_spawn_get_start (&layout.spawns[i])) });
  json_builder_end_array (json);
}

const MeiroGameFormats maze_formats = { meiro_picture_tiles, formats,       "wall",    stand_ins,
                                        maze_export_adapt,   &maze_guesser, omissions, add_to_data };
