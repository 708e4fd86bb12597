/* Paints a game of Bricks in progress. Most of these are MeiroPainter functions. */
#pragma once

#include "core/draw/painter.h"
#include "core/games/bricks/rules/state.h"

void bricks_paint_scene (cairo_t *cr, const MeiroScene *scene);
void bricks_paint_rival (cairo_t *cr, const MeiroScene *scene);
void bricks_paint_blips (cairo_t *cr, const MeiroScene *scene, double radius);
MeiroVector bricks_scene_focus (const MeiroScene *scene);

/* debug-overlay.c */
void bricks_paint_debug_overlay (cairo_t *cr, const MeiroScene *scene);
char *bricks_list_timers (const MeiroSession *session);

/* sparks.c */
void bricks_paint_sparks (cairo_t *cr, const MeiroScene *scene);

/* text-look.c */
void bricks_paint_text (MeiroTextGrid *grid, const MeiroLevel *board, const MeiroScene *scene);

/* introduction.c */
extern const MeiroCutscene bricks_introduction;

/* Converts a fixed-point distance to drawing units. */
static inline double
bricks_to_cairo (int distance)
{
  return (double) distance / (BRICKS_CELL_HEIGHT * BRICKS_ONE);
}

static inline MeiroVector
bricks_place_of (BricksVector place)
{
  return (MeiroVector){ bricks_to_cairo (place.x), bricks_to_cairo (place.y) };
}

/* In seconds. The state's tick stops when the game ends, so the scene's stage ticks are added. */
static inline double
bricks_age_of (const MeiroScene *scene, const BricksTrace *trace)
{
  const BricksState *state = scene->session->state;
  int overtime = state->result != MEIRO_RESULT_UNDECIDED ? scene->stage_ticks : 0;

  return (state->tick - trace->tick + overtime + scene->blend) * meiro_ticks_to_seconds (1);
}

/* Paints a bonus as a cached sprite. */
void bricks_show_bonus (cairo_t *cr, MeiroVector place, int bonus, double scale, double radians);
