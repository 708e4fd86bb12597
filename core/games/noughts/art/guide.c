#include "core/draw/guide.h"

#include "core/games/noughts/cells.h"
#include "core/games/noughts/module.h"

#include <glib/gi18n.h>

static gboolean
is_always_shown (const MeiroSession *session, int cell)
{
  return TRUE;
}

static const MeiroPiece pieces[] = {
  { NOUGHTS_NOUGHT, .purpose = N_ ("One side's mark"), .is_shown = is_always_shown },
  { NOUGHTS_CROSS, .purpose = N_ ("The other side's mark"), .is_shown = is_always_shown },
  { NOUGHTS_STONE },
};

const MeiroGuide noughts_guide = {
  .goal = N_ ("Take turns, and be the first to make a line: across, down or slantwise."),
  .steering = N_ ("Choose a cell"),
  .action = N_ ("Place a mark"),
  .pointer = N_ ("Click a cell"),
  .pieces = pieces,
  .n_pieces = G_N_ELEMENTS (pieces),
};
