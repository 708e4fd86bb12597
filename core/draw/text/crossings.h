/* Chooses a character for an outline, from where the outline crosses the character's borders. */
#pragma once

#include <glib.h>

enum
{
  MEIRO_CROSSING_TOP_LEFT = 1 << 0,
  MEIRO_CROSSING_TOP_RIGHT = 1 << 1,
  MEIRO_CROSSING_BOTTOM_LEFT = 1 << 2,
  MEIRO_CROSSING_BOTTOM_RIGHT = 1 << 3,
  MEIRO_CROSSING_LEFT_UPPER = 1 << 4,
  MEIRO_CROSSING_LEFT_LOWER = 1 << 5,
  MEIRO_CROSSING_RIGHT_UPPER = 1 << 6,
  MEIRO_CROSSING_RIGHT_LOWER = 1 << 7,
};

/* A space for no crossings, and a visible character for any others. */
char meiro_crossings_to_character (guint8 crossings);
