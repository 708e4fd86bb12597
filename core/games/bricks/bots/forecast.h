/* Predicts where a ball will go, without running the rules. */
#pragma once

#include "core/games/bricks/rules/physics/field.h"

typedef struct
{
  int x;     /* At the top of the paddle. */
  int ticks; /* Until then. */
  BricksVector heading;
} BricksLanding;

/* Where a falling ball lands, if it hits nothing but the side walls. */
BricksLanding bricks_forecast_landing (const BricksSetup *setup, const BricksBall *ball, int speed);

/* How many bounces a ball takes to hit a breakable brick, if the shapes stand still. Returns `most` if it
 * takes that many or more, or lands first. */
int bricks_forecast_shot (const BricksSetup *setup, const BricksState *state, BricksVector from,
                          BricksVector heading, int most);

/* The ball that will land first, or else the lowest. With no ball in play, the one that was lost last. */
const BricksBall *bricks_leading_ball (const BricksSetup *setup, const BricksState *state);

static inline gboolean
bricks_ball_is_coming (const BricksSetup *setup, const BricksBall *ball)
{
  return !bricks_ball_is_held (ball) && ball->heading.y > 0 && ball->place.y < setup->paddle_y;
}
