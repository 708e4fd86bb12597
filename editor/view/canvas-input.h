/* Turns the pointer and the keyboard on a canvas into gestures on its workbench. */
#pragma once

#include "editor/view/canvas.h"

void meiro_canvas_input_attach (MeiroCanvas *canvas, MeiroWorkbench *workbench);
