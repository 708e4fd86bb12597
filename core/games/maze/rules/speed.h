/* Speeds. The arcade's speed is a mask with a bit for each of 32 half-ticks, where a 1 is a step. The other
 * rulebooks use a pace: the fraction of a pixel that accumulates each half-tick. */
#pragma once

#include <glib.h>

#define MAZE_PERCENT_PER_BIT 5
#define MAZE_TOP_PERCENT (32 * MAZE_PERCENT_PER_BIT)

/* The pace of one pixel every half-tick. It is large enough for half of any speed to be a whole number. */
#define MAZE_FULL_PACE 320
#define MAZE_PACE_PER_PERCENT (MAZE_FULL_PACE / MAZE_TOP_PERCENT)

/* 100 percent is 1.25 pixels a tick. */
guint32 maze_speed_mask (int percent);

/* Rotates the mask by one half-tick. Returns whether to take a step. */
static inline gboolean
maze_speed_turn (guint32 *mask)
{
  *mask = *mask << 1 | *mask >> 31;
  return (*mask & 1) != 0;
}

/* Accumulates one half-tick of pace. Returns whether to take a step. */
static inline gboolean
maze_pace_turn (guint32 *earned, int pace)
{
  *earned += pace;
  if (*earned < MAZE_FULL_PACE)
    return FALSE;
  *earned -= MAZE_FULL_PACE;
  return TRUE;
}
