/* What people usually mean by a character, a word or a colour in a maze. */
#pragma once

#include "core/formats/legend/source-grid.h"

/* The name of the cell that a character or a tile suggests, or NULL. */
const char *maze_convention_for (const MeiroSourceGrid *grid, const MeiroKey *key);

/* The distance from a colour to the nearest traditional ghost colour. */
int maze_convention_distance_to_ghosts (guint32 colour);
