/* Reads a picture of a level, such as a screenshot, as a grid of keys. */
#pragma once

#include "core/formats/legend/source-grid.h"

/* Its keys are colours if every cell is plain, and otherwise looks. The placement's size must be a level's.
 */
MeiroSourceGrid *meiro_trace (GdkPixbuf *photo, MeiroPlacement placement, const MeiroLevelType *type);
