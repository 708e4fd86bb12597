#include "core/games/bricks/rules/dials.h"

#include "core/engine/twist-spec.h"
#include "core/games/bricks/rules/state.h"

#include <glib/gi18n.h>

static const MeiroDial dials[BRICKS_N_DIALS + 1] = {
  [BRICKS_DIAL_BALL_SPEED] = { "ball-speed", N_ ("the ball's speed"), N_ ("Ball speed"), 100, 200, 20 },
  [BRICKS_DIAL_PADDLE_WIDTH] = { "paddle-width", N_ ("the paddle's width"), N_ ("Paddle width"), 100, 300,
                                 30 },
  [BRICKS_DIAL_PADDLE_SPEED] = { "paddle-speed", N_ ("the paddle's speed"), N_ ("Paddle speed"), 100, 300,
                                 20 },
  [BRICKS_DIAL_PULL] = { "paddle-pull", N_ ("the paddle's pull on the ball"), N_ ("Paddle pull"), 0, 100 },
};

const MeiroTwistDials bricks_twist_dials = { dials, G_STRUCT_OFFSET (BricksState, twist), 28 };

gboolean
bricks_check_twist (const char *text, GError **error)
{
  return meiro_twist_spec_parse (dials, text, &(MeiroTwistSpec){ 0 }, error);
}
