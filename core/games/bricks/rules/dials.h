/* What a twist can change in Bricks. */
#pragma once

#include "core/engine/twist.h"

typedef enum
{
  BRICKS_DIAL_BALL_SPEED,
  BRICKS_DIAL_PADDLE_WIDTH,
  BRICKS_DIAL_PADDLE_SPEED,
  BRICKS_DIAL_PULL, /* Bends a falling ball's path toward the paddle. */
  BRICKS_N_DIALS
} BricksDial;

extern const MeiroTwistDials bricks_twist_dials;

gboolean bricks_check_twist (const char *text, GError **error);
