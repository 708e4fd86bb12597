/* Collision tests against everything in the field. */
#pragma once

#include "core/games/bricks/rules/state.h"

typedef enum
{
  BRICKS_HIT_NOTHING,
  BRICKS_HIT_WALL, /* Or the closed floor. */
  BRICKS_HIT_CELL,
  BRICKS_HIT_SHAPE,
  BRICKS_HIT_PADDLE,
} BricksHitKind;

typedef struct
{
  BricksHitKind kind;
  MeiroPoint cell;
  int shape;
} BricksHit;

#define BRICKS_NO_SHAPE (-1)

/* Shortens the sweep to the nearest hit on anything but the shape `ignored`. */
BricksHit bricks_field_sweep (const BricksSetup *setup, const BricksState *state, BricksSweep *sweep,
                              int ignored);

gboolean bricks_field_sweep_paddle (const BricksSetup *setup, const BricksPaddle *paddle, BricksSweep *sweep);

/* Whether a ball there would be clear of the walls, the cells and the shapes. */
gboolean bricks_field_has_room (const BricksSetup *setup, const BricksState *state, BricksVector place);

gboolean bricks_paddle_is_within (const BricksSetup *setup, const BricksPaddle *paddle, BricksVector place,
                                  int distance);

/* The heading after a plain bounce. */
BricksVector bricks_reflect (BricksVector heading, BricksVector normal);

/* The heading after a bounce off the top of the paddle, this far to the right of its middle. */
BricksVector bricks_rebound (const BricksSetup *setup, const BricksPaddle *paddle, BricksVector heading,
                             int offset);
