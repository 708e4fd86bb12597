/* Imports a picture in which each corridor is drawn as its centre line, one pixel wide. */
#pragma once

#include "core/level/level.h"

/* `pixels` has a cell for each pixel, and may be larger than any level. */
MeiroLevel *maze_line_map_reduce (const MeiroLevel *pixels, GError **error);
