/* Speeds, as the arcade counts them: a mask with a bit for each of 32 half-ticks, where a 1 is a step. */
#pragma once

#include <glib.h>

#define MAZE_PERCENT_PER_BIT 5
#define MAZE_TOP_PERCENT (32 * MAZE_PERCENT_PER_BIT)

/* 100 percent is 1.25 pixels a tick. */
guint32 maze_speed_mask (int percent);

/* Turns the mask on by one half-tick, and says whether that one is a step. */
static inline gboolean
maze_speed_turn (guint32 *mask)
{
  *mask = *mask << 1 | *mask >> 31;
  return (*mask & 1) != 0;
}
