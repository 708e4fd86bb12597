/* What is written round and over a game: the score, the lives, and banners such as READY. */
#pragma once

#include "core/draw/painter.h"
#include "core/draw/viewport.h"

/* Translated. Any may be NULL. */
typedef struct
{
  const char *pause_hint; /* Only while it is paused. */
  const char *over_hint;
  const char *footer;
  int best_score; /* 0 for none. */
} MeiroCaptions;

/* In the widget's pixels. */
void meiro_scoreboard_paint (cairo_t *cr, const MeiroScene *scene, const MeiroViewport *viewport,
                             MeiroPoint size, const MeiroCaptions *captions);

/* The same in the text look. */
void meiro_scoreboard_write (cairo_t *cr, const MeiroScene *scene, const MeiroViewport *viewport,
                             MeiroPoint size, const MeiroCaptions *captions);

/* With no banner. */
void meiro_scoreboard_paint_bars (cairo_t *cr, const MeiroScene *scene, const MeiroViewport *viewport,
                                  MeiroPoint size, const MeiroCaptions *captions);

/* The footer alone, for under a show. */
void meiro_scoreboard_paint_footer (cairo_t *cr, MeiroPoint size, const char *footer);
