/* A cutscene: an animation that depends only on the time. */
#pragma once

#include "core/draw/compositor.h"

/* The stage, in cells. */
#define MEIRO_CUTSCENE_WIDTH 32
#define MEIRO_CUTSCENE_HEIGHT 20

typedef struct
{
  const char *tune;
  double seconds;
  /* A unit is a cell. When `reduce_motion`, nothing may flash. */
  void (*paint) (cairo_t *cr, double seconds, gboolean reduce_motion);
} MeiroCutscene;

/* Fills a widget of `size` pixels: the background, and the stage centred and clipped. Fades in and out. */
void meiro_cutscene_paint (const MeiroCutscene *cutscene, cairo_t *cr, MeiroPoint size, double seconds,
                           gboolean reduce_motion);

typedef struct
{
  double size;
  double max_width; /* A translation that would be wider than this is made smaller. */
  double anchor;    /* As for meiro_draw_text(). */
  guint32 colour;
} MeiroTextStyle;

void meiro_cutscene_write (cairo_t *cr, const char *text, MeiroVector place, MeiroTextStyle style,
                           double alpha);
