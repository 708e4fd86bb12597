/* Where a ball will go, as far as one can tell by looking. */
#pragma once

#include "core/games/bricks/rules/physics/field.h"

typedef struct
{
  int x;     /* At the top of the paddle. */
  int ticks; /* Until then. */
  BricksVector heading;
} BricksLanding;

/* Of a ball that is coming down, if it meets nothing but the side walls. */
BricksLanding bricks_forecast_landing (const BricksSetup *setup, const BricksBall *ball, int speed);

/* How many bounces it takes a ball to hit a brick that must go, if the shapes stand still. `most` when it
 * takes as many or more, or comes down first. */
int bricks_forecast_shot (const BricksSetup *setup, const BricksState *state, BricksVector from,
                          BricksVector heading, int most);

/* The ball that will be down first, or else the lowest. When there is none, the one that fell last. */
const BricksBall *bricks_leading_ball (const BricksSetup *setup, const BricksState *state);

static inline gboolean
bricks_ball_is_coming (const BricksSetup *setup, const BricksBall *ball)
{
  return !bricks_ball_is_held (ball) && ball->heading.y > 0 && ball->place.y < setup->paddle_y;
}
