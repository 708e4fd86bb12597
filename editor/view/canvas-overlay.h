/* What the canvas draws over the level: marks, the mirror's axes, the selection and the cursor. */
#pragma once

#include "core/draw/viewport.h"
#include "editor/model/workbench.h"

/* Cairo's unit is a cell in both. `scale` is pixels to a cell, so that lines keep their width. */
void meiro_overlay_paint_marks (cairo_t *cr, const GArray *cells, guint32 colour, gboolean strong,
                                double scale);
void meiro_overlay_paint_tools (cairo_t *cr, MeiroWorkbench *workbench, gboolean shows_pen, double scale);
