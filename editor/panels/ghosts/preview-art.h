/* Draws a script preview on the canvas. */
#pragma once

#include "core/games/maze/script/preview.h"

#include <cairo.h>

/* The player, the ghost, its path and its target, over a dimmed maze. Cairo's unit is a cell. */
void maze_script_preview_paint (cairo_t *cr, const MazeScriptPreview *preview);
