#include "core/games/noughts/module.h"

#include "core/draw/picture.h"
#include "core/formats/formats.h"
#include "core/games/noughts/cells.h"

#include <glib/gi18n.h>

const MeiroGameModule noughts_game = {
  .help = { N_ ("Noughts"), N_ ("Noughts"), N_ ("Free cells") },
  .level_type = &noughts_level_type,
  .rules = &noughts_game_rules,
  .bots = &noughts_bots,
  .solver = &noughts_solver,
  .painter = &noughts_painter,
  .guide = &noughts_guide,
  .soundtrack = &noughts_soundtrack,
  .formats = &(const MeiroGameFormats){ meiro_picture_tiles },
};
