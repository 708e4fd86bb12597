#include "core/games/bricks/cells.h"
#include "core/level/layer.h"

#include <glib/gi18n.h>

#define POINTS N_ ("Adds to the score")

static const MeiroCellKind kinds[BRICKS_N_BONUSES] = {
  [BRICKS_NO_BONUS] = { "none", N_ ("No Bonus"), N_ ("Takes the bonus out of a brick") },
  [BRICKS_BONUS_200] = { "200", N_ ("200 Points"), POINTS },
  [BRICKS_BONUS_500] = { "500", N_ ("500 Points"), POINTS },
  [BRICKS_BONUS_1000] = { "1000", N_ ("1,000 Points"), POINTS },
  [BRICKS_BONUS_2000] = { "2000", N_ ("2,000 Points"), POINTS },
  [BRICKS_BONUS_5000] = { "5000", N_ ("5,000 Points"), POINTS },
  [BRICKS_BONUS_10000] = { "10000", N_ ("10,000 Points"), POINTS },
  [BRICKS_BONUS_LONG] = { "long", N_ ("Long Paddle"), N_ ("Makes the paddle longer") },
  [BRICKS_BONUS_SHORT] = { "short", N_ ("Short Paddle"), N_ ("Makes the paddle shorter") },
  [BRICKS_BONUS_LIFE] = { "life", N_ ("Extra Life"), N_ ("Gives one more life") },
  [BRICKS_BONUS_BALL] = { "ball", N_ ("Extra Ball"), N_ ("Puts one more ball in play") },
  [BRICKS_BONUS_STICKY] = { "sticky", N_ ("Sticky Paddle"), N_ ("The paddle catches the ball") },
  [BRICKS_BONUS_FIREBALL] = { "fireball", N_ ("Fireball"), N_ ("The ball passes through bricks") },
  [BRICKS_BONUS_FLOOR] = { "floor", N_ ("Safety Floor"), N_ ("Closes the foot of the field for a while") },
  [BRICKS_BONUS_GUN] = { "gun", N_ ("Gun"), N_ ("The paddle can shoot") },
  [BRICKS_BONUS_FREEZE] = { "freeze", N_ ("Freeze"), N_ ("Stops the paddle for a moment") },
  [BRICKS_BONUS_FAST] = { "fast", N_ ("Fast Ball"), N_ ("Speeds the ball up") },
  [BRICKS_BONUS_SLOW] = { "slow", N_ ("Slow Ball"), N_ ("Slows the ball down") },
  [BRICKS_BONUS_BLAST] = { "blast", N_ ("Blast"), N_ ("The ball makes every brick a bomb") },
  [BRICKS_BONUS_SURPRISE] = { "surprise", N_ ("Surprise"), N_ ("Any of the other bonuses") },
};

static const MeiroLevelType grid_type = {
  .cells = kinds,
  .n_cells = BRICKS_N_BONUSES,
  .player = MEIRO_NO_CELL,
};

const MeiroLayer bricks_bonus_layer = {
  "Bonuses",
  N_ ("Bonuses"),
  &grid_type,
  bricks_can_hold_bonus,
  N_ ("The level was resized from %d × %d cells. Its bonuses and shapes have followed the bricks."),
};

guint8 *
bricks_read_bonuses (const MeiroLevel *level)
{
  g_autoptr (MeiroLevel) layer = meiro_layer_read (level);

  return g_steal_pointer (&layer->cells);
}
