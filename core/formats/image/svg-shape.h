/* An SVG drawing as a shape: whatever it paints is solid. It may load no other file. */
#pragma once

#include "core/level/shape.h"

/* The drawing's longer side, in units, at a scale of 100. */
#define MEIRO_SVG_SHAPE_SIDE 120

#define MEIRO_MAX_SVG_MIB 1

/* The error names the file. */
MeiroShape *meiro_svg_shape_read (const char *path, GError **error);
