/* Bricks in play. Most of these are the painter's members of the same names. */
#pragma once

#include "core/draw/painter.h"
#include "core/games/bricks/rules/state.h"

void bricks_paint_scene (cairo_t *cr, const MeiroScene *scene);
void bricks_paint_blips (cairo_t *cr, const MeiroScene *scene, double radius);
MeiroVector bricks_scene_focus (const MeiroScene *scene);

/* insights.c */
void bricks_paint_debug_overlay (cairo_t *cr, const MeiroScene *scene);
char *bricks_list_timers (const MeiroSession *session);

/* sparks.c */
void bricks_paint_sparks (cairo_t *cr, const MeiroScene *scene);

/* sketch.c */
void bricks_paint_text (MeiroTextGrid *grid, const MeiroLevel *board, const MeiroScene *scene);

/* introduction.c */
extern const MeiroCutscene bricks_introduction;

/* In cairo's unit. */
static inline double
bricks_measure (int distance)
{
  return (double) distance / (BRICKS_CELL_HEIGHT * BRICKS_ONE);
}

static inline MeiroVector
bricks_place_of (BricksVector place)
{
  return (MeiroVector){ bricks_measure (place.x), bricks_measure (place.y) };
}

/* In seconds. The rules stop at the end, and the match's count takes over. */
static inline double
bricks_age_of (const MeiroScene *scene, const BricksTrace *trace)
{
  const BricksState *state = scene->session->state;
  int overtime = state->result != MEIRO_RESULT_UNDECIDED ? scene->stage_ticks : 0;

  return (state->tick - trace->tick + overtime + scene->blend) * meiro_ticks_to_seconds (1);
}

/* A bonus as a sprite. */
void bricks_show_bonus (cairo_t *cr, MeiroVector place, int bonus, double scale, double radians);
