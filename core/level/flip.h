/* Mirror images of a level's cells. */
#pragma once

#include "core/level/level.h"

/* A mask of flipped axes, which identifies one mirror image. 0 is the original. */
typedef enum
{
  MEIRO_FLIP_X = 1,
  MEIRO_FLIP_Y = 2,
  MEIRO_N_FLIPS = 4
} MeiroFlip;

static inline MeiroPoint
meiro_flip_point (MeiroFlip flip, const MeiroLevel *level, MeiroPoint cell)
{
  return (MeiroPoint){ flip & MEIRO_FLIP_X ? level->width - 1 - cell.x : cell.x,
                       flip & MEIRO_FLIP_Y ? level->height - 1 - cell.y : cell.y };
}

static inline MeiroDirection
meiro_flip_direction (MeiroFlip flip, MeiroDirection way)
{
  return flip & (meiro_direction_is_vertical (way) ? MEIRO_FLIP_Y : MEIRO_FLIP_X)
             ? meiro_direction_opposite (way)
             : way;
}
