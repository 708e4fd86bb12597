/* Turns pointer and keyboard events on a canvas into gestures on its tool state. */
#pragma once

#include "editor/canvas/canvas.h"

void meiro_canvas_input_attach (MeiroCanvas *canvas, MeiroToolState *tools);
