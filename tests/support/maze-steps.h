/* Where a step leads, worked out from a maze's cells as the manual says it, with none of the engine's tables.
 */
#pragma once

#include "core/games/maze/cells.h"

/* Returns FALSE if the step is not open with these keys. Doors count as open only for a ghost. */
gboolean test_maze_step (const MeiroLevel *level, MeiroPoint from, MeiroDirection way, guint keys,
                         gboolean is_ghost, MeiroPoint *to);

/* Whether the cell is an arrow that points against the way. */
gboolean test_is_against (MeiroCell kind, MeiroDirection way);

gboolean test_is_shut (MeiroCell kind, guint keys);
