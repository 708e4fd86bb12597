/* Draws a text grid as a colour CRT would show it. */
#pragma once

#include "core/draw/text/text-grid.h"

typedef struct MeiroCrtRenderer MeiroCrtRenderer;

/* In the widget's pixels. */
typedef struct
{
  MeiroPoint size;
  MeiroVector corner; /* Of the grid's first character. */
  double line_height;
  double seconds; /* The scan lines drift with it. */
} MeiroCrtView;

MeiroCrtRenderer *meiro_crt_renderer_new (void);
void meiro_crt_renderer_free (MeiroCrtRenderer *crt);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroCrtRenderer, meiro_crt_renderer_free)

/* Covers the whole widget. */
void meiro_crt_renderer_paint (MeiroCrtRenderer *crt, cairo_t *cr, const MeiroTextGrid *grid,
                               const MeiroCrtView *view);

/* Draws one line in any language, in the CRT's font. The arguments are those of meiro_draw_text(). */
void meiro_crt_renderer_write (cairo_t *cr, const char *text, double x, double y, double size, double anchor,
                               MeiroTextColour colour);
