/* What a twist can change in a maze. */
#pragma once

#include "core/engine/twist.h"

typedef enum
{
  MAZE_DIAL_PLAYER_SPEED,
  MAZE_DIAL_GHOST_SPEED,
  MAZE_DIAL_COURAGE,  /* The chance that a hunting ghost turns toward its target, and not from the player. */
  MAZE_DIAL_SOLIDITY, /* The chance that meeting one is deadly. */
  MAZE_N_DIALS
} MazeDial;

extern const MeiroTwistDials maze_twist_dials;

gboolean maze_check_twist (const char *text, GError **error);
