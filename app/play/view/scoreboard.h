/* The HUD: the score, the lives, and banners such as READY. */
#pragma once

#include "core/draw/board-cache.h"

/* Translated. Any may be NULL. */
typedef struct
{
  const char *pause_hint; /* Only while it is paused. */
  const char *over_hint;
  const char *footer;
  int best_score;     /* 0 for none. */
  const char *title;  /* Shown as the level opens, */
  const char *place;  /* over its place in its pack. */
  gboolean is_played; /* By the person who is looking. */
  gboolean has_card;  /* A widget says that the game is over, so no banner does. */
  int level_number;   /* 0 to show its difficulty level. */
} MeiroCaptions;

#define MEIRO_SCOREBOARD_DIM 0x98A2D4

static inline int
meiro_captions_get_level (const MeiroCaptions *captions, const MeiroSession *session)
{
  return captions->level_number > 0 ? captions->level_number : session->options.difficulty;
}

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

/* As meiro_session_announce(), but to the player if there is one. */
const char *meiro_scoreboard_announce (const MeiroSession *session, const MeiroCaptions *captions);
