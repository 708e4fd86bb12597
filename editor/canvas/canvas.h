/* Shows a workbench's level as it will look in play. It emits "zoomed" when its viewport changes. */
#pragma once

#include "core/draw/board-cache.h"
#include "core/draw/lab-marks.h"
#include "editor/model/checker.h"
#include "editor/model/tools/tool-state.h"

#include <gtk/gtk.h>

#define MEIRO_TYPE_CANVAS (meiro_canvas_get_type ())
G_DECLARE_FINAL_TYPE (MeiroCanvas, meiro_canvas, MEIRO, CANVAS, GtkWidget)

/* Pixels to a cell at 100 percent. */
#define MEIRO_NATURAL_SCALE 24

/* A paused game, shown on the canvas while that is painted on. */
typedef struct
{
  void (*update_board) (MeiroLevel *board,
                        gpointer data); /* Changes a copy of the level, before it is drawn. */
  void (*paint) (cairo_t *cr, const MeiroFraming *framing,
                 gpointer data); /* Over it, in the widget's pixels. */
  gpointer data;
} MeiroGameOverlay;

/* Drawn over the level when there is no exhibit, with a cell's height as the unit. */
typedef struct
{
  void (*paint) (cairo_t *cr, gpointer data);
  gpointer data;
} MeiroAnnotation;

MeiroCanvas *meiro_canvas_new (MeiroToolState *tools, MeiroChecker *checker);

MeiroViewport meiro_canvas_get_viewport (MeiroCanvas *self);

/* Where a pixel of the widget lies, in shapes' units. */
MeiroPoint meiro_canvas_get_place (MeiroCanvas *self, MeiroVector pixel);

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

/* They are borrowed, and must be of the level as it is. */
void meiro_canvas_set_marks (MeiroCanvas *self, MeiroLabMarks marks);
MeiroLabMarks meiro_canvas_get_marks (MeiroCanvas *self);

/* NULL takes it away. */
void meiro_canvas_set_game_overlay (MeiroCanvas *self, const MeiroGameOverlay *game_overlay);
void meiro_canvas_set_annotation (MeiroCanvas *self, const MeiroAnnotation *annotation);

/* Whether the cursor is in use, and so previews what it would paint. */
void meiro_canvas_set_shows_pen (MeiroCanvas *self, gboolean shows_pen);
