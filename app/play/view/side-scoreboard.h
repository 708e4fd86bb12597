/* The scoreboard as a column beside the level, so that it hides none of a game that scrolls upward. */
#pragma once

#include "app/play/view/scoreboard.h"

void meiro_side_scoreboard_paint (cairo_t *cr, const MeiroScene *scene, const MeiroViewport *viewport,
                                  const MeiroCaptions *captions, gboolean has_text_look);
