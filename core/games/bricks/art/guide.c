#include "core/draw/guide.h"

#include "core/games/bricks/art/actors.h"
#include "core/games/bricks/art/sprites.h"
#include "core/games/bricks/module.h"
#include "core/games/bricks/rules/state.h"

#include <glib/gi18n.h>

static void
paint_paddle (cairo_t *cr, int index)
{
  bricks_paint_paddle (cr, (BricksPaddleLook){ .half_width = 1 });
}

static void
paint_ball (cairo_t *cr, int index)
{
  cairo_scale (cr, 1.5, 1.5);
  bricks_paint_ball (cr, BRICKS_BALL_LIGHT, 0.5);
}

static void
paint_shape (cairo_t *cr, int index)
{
  meiro_draw_circle (cr, 0, 0, 0.7);
  meiro_draw_set (cr, MEIRO_CHALK, 0.3);
  cairo_fill_preserve (cr);
  meiro_draw_stroke (cr, MEIRO_CHALK, 1, 0.12);
}

static gboolean
has_shapes (const MeiroSession *session, int index)
{
  return ((const BricksSetup *) session->setup)->n_obstacles > 0;
}

static gboolean
is_falling (const MeiroSession *session, int sample)
{
  const BricksState *state = session->state;

  for (int i = 0; i < state->n_tokens; i++)
    if ((int) state->tokens[i].bonus == sample - BRICKS_N_CELLS)
      return TRUE;
  return FALSE;
}

#define BONUS(name) BRICKS_N_CELLS + BRICKS_BONUS_##name, .is_shown = is_falling

static const MeiroPiece pieces[] = {
  { 0, N_ ("Paddle"), N_ ("Return the ball with it, and catch the bonuses that fall"), paint_paddle },
  { 0, N_ ("Ball"), N_ ("Losing the last one costs a life. Your lives are shown below the field"),
    paint_ball },
  { BRICKS_RED, N_ ("Brick"), N_ ("Breaks at the first hit. The one at the lower right only marks the level"),
    .n_alike = BRICKS_PINK - BRICKS_RED },
  { BRICKS_STONE_1, N_ ("Stone"), N_ ("Takes up to three hits"), .n_alike = 2 },
  { BRICKS_HIDDEN },
  { BRICKS_HEALING_1, N_ ("Healing Brick"), .n_alike = 2 },
  { BRICKS_BOMB },
  { BRICKS_SPROUT },
  { BRICKS_WALL },
  { BRICKS_IRON },
  { BRICKS_CHAOS },
  { 0, N_ ("Shape"), N_ ("The ball bounces off its outline. It never breaks"), paint_shape, has_shapes },
  { BONUS (200), .heading = N_ ("Bonuses") },
  { BONUS (500) },
  { BONUS (1000) },
  { BONUS (2000) },
  { BONUS (5000) },
  { BONUS (10000) },
  { BONUS (LONG) },
  { BONUS (SHORT) },
  { BONUS (LIFE) },
  { BONUS (BALL) },
  { BONUS (STICKY) },
  { BONUS (FIREBALL) },
  { BONUS (FLOOR) },
  { BONUS (GUN) },
  { BONUS (FREEZE) },
  { BONUS (FAST) },
  { BONUS (SLOW) },
  { BONUS (BLAST) },
  { BONUS (SURPRISE) },
};

const MeiroGuide bricks_guide = {
  .goal = N_ ("Break all the bricks, and keep the ball in play."),
  .steering = N_ ("Move the paddle"),
  .action = N_ ("Launch, or fire the gun"),
  .pointer = N_ ("Move, and click to launch"),
  .pieces = pieces,
  .n_pieces = G_N_ELEMENTS (pieces),
};
