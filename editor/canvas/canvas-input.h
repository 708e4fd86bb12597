/* Turns the pointer and the keyboard on a canvas into gestures on its workbench. */
#pragma once

#include "editor/canvas/canvas.h"

void meiro_canvas_input_attach (MeiroCanvas *canvas, MeiroToolState *tools);
