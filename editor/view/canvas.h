/* Shows a workbench's level as it will look in play. It emits "zoomed" when its viewport changes. */
#pragma once

#include "core/draw/viewport.h"
#include "editor/model/checker.h"
#include "editor/model/workbench.h"

#include <gtk/gtk.h>

#define MEIRO_TYPE_CANVAS (meiro_canvas_get_type ())
G_DECLARE_FINAL_TYPE (MeiroCanvas, meiro_canvas, MEIRO, CANVAS, GtkWidget)

/* Pixels to a cell at 100 percent. */
#define MEIRO_NATURAL_SCALE 24

MeiroCanvas *meiro_canvas_new (MeiroWorkbench *workbench, MeiroChecker *checker);

MeiroViewport meiro_canvas_get_viewport (MeiroCanvas *self);

/* Whether it shows the whole level, and goes on doing so as it is resized. Zooming or panning ends that. */
gboolean meiro_canvas_is_fitted (MeiroCanvas *self);
void meiro_canvas_fit (MeiroCanvas *self);

/* What is at `fixed`, in the widget's pixels, stays there. NULL is the middle. */
void meiro_canvas_zoom (MeiroCanvas *self, double factor, const MeiroVector *fixed);
void meiro_canvas_pan (MeiroCanvas *self, double dx, double dy);

/* Pans as little as it can to show the cell. */
void meiro_canvas_reveal (MeiroCanvas *self, MeiroPoint cell);

/* The cells of errors are always marked. This marks those of one more finding. NULL is none. */
void meiro_canvas_highlight (MeiroCanvas *self, const char *code);

/* Whether the cursor is in use, and so previews what it would paint. */
void meiro_canvas_set_shows_pen (MeiroCanvas *self, gboolean shows_pen);
