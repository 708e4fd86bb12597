/* The levels of pacman4console: 29 rows of 28 numbers, and then the level's own number. */
#pragma once

#include "core/formats/export.h"
#include "core/formats/legend/source-grid.h"
#include "core/games/maze/formats/ghost-numbers.h"

#define MAZE_DAT_WIDTH 28
#define MAZE_DAT_HEIGHT 29
#define MAZE_DAT_FIRST_GHOST '5'
#define MAZE_DAT_USUAL_LEVEL_NUMBER 1

MeiroSourceGrid *maze_dat_read_grid (const MeiroSource *source, GError **error);
gboolean maze_dat_export (MeiroExport *export, GError **error);
