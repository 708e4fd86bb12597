#include "core/formats/formats.h"
#include "core/games/maze/cells.h"
#include "core/games/maze/formats/dat.h"
#include "core/games/maze/formats/export.h"
#include "core/games/maze/formats/lay.h"
#include "core/games/maze/formats/legend-guess.h"
#include "core/games/maze/formats/world.h"
#include "core/games/maze/module.h"

#include <glib/gi18n.h>

static const MeiroFormat formats[] = {
  { N_ ("Berkeley layout"), ".lay", .read_grid = maze_lay_read_grid, .export = maze_lay_export,
    .is_only_for_levels = TRUE },
  { N_ ("pacman4console level"), ".dat", .read_grid = maze_dat_read_grid, .export = maze_dat_export },
  { N_ ("World map"), ".world", .recognise = maze_world_recognise, .read = maze_world_read,
    .is_only_for_levels = TRUE },
  { 0 },
};

static const MeiroCellExport cell_exports[MAZE_N_CELLS] = {
  [MAZE_DOT] = { "floor", 2 },
  [MAZE_PELLET] = { "dot", 5 },
  [MAZE_FLOOR] = { "dot" },
  [MAZE_HOME] = { "floor" },
  [MAZE_DOOR] = { "floor" },
  [MAZE_TUNNEL] = { "floor" },
  [MAZE_PLAYER] = { "floor", 7 },
  [MAZE_GHOST] = { "floor", 7 },
  [MAZE_BONUS] = { "floor", 5 },
  [MAZE_NO_UP] = { "floor" },
  [MAZE_NO_UP_DOT] = { "dot", 3 },
  [MAZE_VOID] = { "wall" },
  [MAZE_ONE_WAY_LEFT... MAZE_ONE_WAY_DOWN] = { "floor" },
  [MAZE_PORTAL_1... MAZE_KEY_1 - 1] = { "floor", 7 },
  [MAZE_KEY_1... MAZE_LOCK_1 - 1] = { "floor", 4 },
  [MAZE_LOCK_1... MAZE_FAST] = { "floor" },
};

const MeiroGameFormats maze_formats = { formats, "wall", cell_exports, maze_export_adapt, &maze_guesser };
