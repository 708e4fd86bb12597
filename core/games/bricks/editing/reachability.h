/* Which bricks of a level could ever be broken. */
#pragma once

#include "core/games/bricks/cells.h"

/* A byte for each cell, which is 0 where neither the ball nor a blast can get. */
guint8 *bricks_find_reach (const MeiroLevel *level);
