#include "core/games/bricks/module.h"

#include "core/games/bricks/cells.h"

#include <glib/gi18n.h>

const MeiroGameModule bricks_game = {
  .help = { N_ ("Bricks"), N_ ("Lantern Wall"), N_ ("Bricks left") },
  .level_type = &bricks_level_type,
  .rules = &bricks_game_rules,
  .bots = &bricks_bots,
  .solver = &bricks_solver,
  .painter = &bricks_painter,
  .guide = &bricks_guide,
  .soundtrack = &bricks_soundtrack,
  .formats = &bricks_formats,
};
