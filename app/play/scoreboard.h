/* The words and numbers round a game. Cairo's unit is a pixel of the widget. */
#pragma once

#include "core/draw/painter.h"
#include "core/draw/viewport.h"

/* The score, the lives, and READY, the pause or the ending where they apply. */
void meiro_scoreboard_paint (cairo_t *cr, const MeiroScene *scene, const MeiroViewport *viewport,
                             MeiroPoint size, gboolean paused);
