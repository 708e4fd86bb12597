/* A cut scene: a picture that depends on nothing but the time. */
#pragma once

#include "core/draw/compositor.h"

/* The stage, in cells. */
#define MEIRO_SHOW_WIDTH 32
#define MEIRO_SHOW_HEIGHT 20

typedef struct
{
  const char *tune;
  double seconds;
  /* A unit is a cell. When `calm`, nothing may flash. */
  void (*paint) (cairo_t *cr, double seconds, gboolean calm);
} MeiroShow;

/* Covers a widget of this size in pixels: plain night, with the stage fitted in the middle and clipped. Fades
 * in and out at the ends. */
void meiro_show_paint (const MeiroShow *show, cairo_t *cr, MeiroPoint size, double seconds, gboolean calm);

typedef struct
{
  double size;
  double room;   /* A translation that would be wider than this is made smaller. */
  double anchor; /* As for meiro_ink_text(). */
  guint32 colour;
} MeiroLettering;

void meiro_show_write (cairo_t *cr, const char *text, MeiroVector place, MeiroLettering lettering,
                       double alpha);
