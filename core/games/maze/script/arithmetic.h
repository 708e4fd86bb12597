/* Arithmetic on script values. Every value is a pair, x and y. A number is a pair with equal parts. */
#pragma once

#include "core/base/geometry.h"
#include "core/games/maze/script/words.h"

static inline MeiroPoint
maze_number (int number)
{
  return (MeiroPoint){ number, number };
}

static inline gboolean
maze_is_true (MeiroPoint value)
{
  return value.x != 0 || value.y != 0;
}

/* `word` must be arithmetic. The result is defined for all operands. */
MeiroPoint maze_calculate (MazeWord word, MeiroPoint a, MeiroPoint b);
