/* Finds where a level's cells lie in a picture, and how many they are. */
#pragma once

#include "core/formats/image/photo.h"

/* Returns FALSE if it sees no grid, and then gives a placement to start from. `n_cells` is zero, or says how
 * many there are, and then it always succeeds. */
gboolean meiro_placing_find (const GdkPixbuf *photo, MeiroPoint n_cells, MeiroPlacement *placement);
