/* Shows a sheet of characters as a colour picture tube would. */
#pragma once

#include "core/draw/text/text-grid.h"

typedef struct MeiroCrtRenderer MeiroCrtRenderer;

/* In the widget's pixels. */
typedef struct
{
  MeiroPoint size;
  MeiroVector corner; /* Of the sheet's first character. */
  double line_height;
  double seconds; /* The scan lines drift with it. */
} MeiroCrtView;

MeiroCrtRenderer *meiro_crt_renderer_new (void);
void meiro_crt_renderer_free (MeiroCrtRenderer *crt);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroCrtRenderer, meiro_crt_renderer_free)

/* Covers the whole widget. */
void meiro_crt_renderer_paint (MeiroCrtRenderer *crt, cairo_t *cr, const MeiroTextGrid *grid,
                               const MeiroCrtView *view);

/* One line in any language, in the tube's own lettering. The arguments are those of meiro_draw_text(). */
void meiro_crt_renderer_write (cairo_t *cr, const char *text, double x, double y, double size, double anchor,
                               MeiroTextColour colour);
