/* Sums on a script's values. Every value is a pair, x and y, and a number is a pair of two the same. */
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

/* For a word that is arithmetic. It has an answer for all operands. */
MeiroPoint maze_calculate (MazeWord word, MeiroPoint a, MeiroPoint b);
