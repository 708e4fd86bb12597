#include "core/games/maze/rules/dials.h"

#include "core/engine/twist-spec.h"
#include "core/games/maze/rules/state.h"

#include <glib/gi18n.h>

/* A faster ghost could pass two cell centres before its turn at the second was decided. */
#define TOP_GHOST_SPEED 200

static const MeiroDial dials[MAZE_N_DIALS + 1] = {
  [MAZE_DIAL_PLAYER_SPEED] = { "player-speed", N_ ("your speed"), N_ ("Player speed"), 100, 300 },
  [MAZE_DIAL_GHOST_SPEED] = { "ghost-speed", N_ ("the ghosts' speed"), N_ ("Ghost speed"), 100,
                              TOP_GHOST_SPEED },
  [MAZE_DIAL_COURAGE] = { "ghost-courage", N_ ("the ghosts' courage"), N_ ("Ghost courage"), 100, 100 },
  [MAZE_DIAL_SOLIDITY] = { "ghost-solidity", N_ ("the chance that a ghost's touch kills"),
                           N_ ("Ghost solidity"), 100, 100 },
};

const MeiroTwistDials maze_twist_dials = { dials, G_STRUCT_OFFSET (MazeState, twist), 24 };

gboolean
maze_check_twist (const char *text, GError **error)
{
  return meiro_twist_spec_parse (dials, text, &(MeiroTwistSpec){ 0 }, error);
}
