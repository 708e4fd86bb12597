/* The cells of a Fuse stage. The top row is the finish, and the tide rises from the bottom. */
#pragma once

#include "core/level/level.h"

typedef enum
{
  FUSE_DEBRIS,
  FUSE_ROCK,
  FUSE_BOMB,
  FUSE_FLOOR,
  FUSE_EMBER,
  FUSE_MOON,
  FUSE_BONUS,
  FUSE_PLAYER,
  FUSE_N_CELLS,

  /* These arise only in play. */
  FUSE_FIRE = FUSE_N_CELLS,
  FUSE_LIT_BOMB,
  FUSE_BLAST,
} FuseCell;

extern const MeiroLevelType fuse_level_type;

/* Whether the cell must be lit to clear the stage. */
static inline gboolean
fuse_is_fuel (MeiroCell cell)
{
  return cell == FUSE_DEBRIS || cell == FUSE_BOMB;
}

static inline gboolean
fuse_is_item (MeiroCell cell)
{
  return cell == FUSE_EMBER || cell == FUSE_MOON || cell == FUSE_BONUS;
}

/* The square that extends `reach` cells each way from `cell`. */
static inline MeiroRect
fuse_square_round (MeiroPoint cell, int reach)
{
  return meiro_rect_grow (meiro_rect_between (cell, cell), reach);
}

/* The first player cell. FALSE when there is none. */
gboolean fuse_find_start (const MeiroLevel *level, MeiroPoint *start);

/* The highest row that is under water when the stage begins. */
int fuse_first_tide (const MeiroLevel *level);
