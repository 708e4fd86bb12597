#include "core/games/fuse/module.h"

#include "core/draw/picture.h"
#include "core/formats/formats.h"
#include "core/games/fuse/cells.h"

#include <glib/gi18n.h>

/* The other cells have no substitute in an export. */
static const char *const stand_ins[FUSE_N_CELLS] = { [FUSE_BONUS] = "floor", [FUSE_PLAYER] = "floor" };

const MeiroGameModule fuse_game = {
  .help = { N_ ("Fuse"), N_ ("Rising Tide"), N_ ("Debris left"), N_ ("Low Tide"), TRUE },
  .level_type = &fuse_level_type,
  .rules = &fuse_game_rules,
  .bots = &fuse_bots,
  .solver = &fuse_solver,
  .painter = &fuse_painter,
  .guide = &fuse_guide,
  .soundtrack = &fuse_soundtrack,
  .generator = &fuse_generator,
  .formats = &(const MeiroGameFormats){ meiro_picture_tiles, .stand_ins = stand_ins },
};
