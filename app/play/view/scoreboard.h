/* The HUD: the score, the lives, and banners such as READY. */
#pragma once

#include "core/draw/board-cache.h"

/* Translated. Any may be NULL. */
typedef struct
{
  const char *pause_hint; /* Only while it is paused. */
  const char *over_hint;
  const char *footer;
  int best_score;    /* 0 for none. */
  const char *title; /* Shown as the level opens, */
  const char *place; /* over its place in its pack. */
  int level_number;  /* 0 to show its difficulty level. */
} MeiroCaptions;

/* The score, the lives and the footer, in the widget's pixels. */
void meiro_scoreboard_paint_bars (cairo_t *cr, const MeiroScene *scene, const MeiroViewport *viewport,
                                  MeiroPoint size, const MeiroCaptions *captions);

/* The overlays: a banner, and a twist's description. */
void meiro_scoreboard_paint_notices (cairo_t *cr, const MeiroScene *scene, const MeiroViewport *viewport,
                                     MeiroPoint size, const MeiroCaptions *captions);

/* Both the bars and the overlays, in the text look. */
void meiro_scoreboard_write (cairo_t *cr, const MeiroScene *scene, const MeiroViewport *viewport,
                             MeiroPoint size, const MeiroCaptions *captions);

/* The footer alone, under a cutscene. */
void meiro_scoreboard_paint_footer (cairo_t *cr, MeiroPoint size, const char *footer);
