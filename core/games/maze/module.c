#include "core/games/maze/module.h"

#include "core/games/maze/cells.h"

#include <glib/gi18n.h>

const MeiroGameModule maze_game = {
  .help = { N_ ("Maze"), N_ ("Festival Night"), N_ ("Food left"), N_ ("Shrine Path") },
  .level_type = &maze_level_type,
  .rules = &maze_game_rules,
  .bots = &maze_bots,
  .solver = &maze_solver,
  .painter = &maze_painter,
  .guide = &maze_guide,
  .soundtrack = &maze_soundtrack,
  .formats = &maze_formats,
  .generator = &maze_generator,
  .balancer = &maze_balancer,
};
