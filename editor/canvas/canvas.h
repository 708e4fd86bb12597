/* Shows the level being edited as it will look in play.
 *
 * It emits "zoomed" when its viewport changes, and "suggestion-clicked" with the index of one in its marks.
 */
#pragma once

#include "core/draw/board-cache.h"
#include "core/draw/lab-marks.h"
#include "editor/model/checker.h"
#include "editor/model/tools/tool-state.h"

#include <gtk/gtk.h>

#define MEIRO_TYPE_CANVAS (meiro_canvas_get_type ())
G_DECLARE_FINAL_TYPE (MeiroCanvas, meiro_canvas, MEIRO, CANVAS, GtkWidget)

/* Pixels per cell at 100 per cent. */
#define MEIRO_NATURAL_SCALE 24

/* Draws a paused game on the canvas while the level is edited. */
typedef struct
{
  void (*update_board) (MeiroLevel *board, gpointer data); /* Edits a copy of the level before drawing. */
  void (*paint) (cairo_t *cr, const MeiroFraming *framing, gpointer data); /* In widget pixels. */
  gpointer data;
} MeiroGameOverlay;

/* Drawn over the level when there is no game overlay. The unit is a cell's height. */
typedef struct
{
  void (*paint) (cairo_t *cr, gpointer data);
  gpointer data;

  /* If something of its own lies at the place, begins to drag it and returns TRUE. May be NULL. */
  gboolean (*grab) (MeiroVector place, gpointer data);
} MeiroAnnotation;

/* A picture that shows through the level, to be drawn over. */
typedef struct
{
  GdkTexture *texture;  /* NULL for none. */
  graphene_rect_t area; /* In cells. */
  double opacity;
} MeiroUnderlay;

MeiroCanvas *meiro_canvas_new (MeiroToolState *tools, MeiroChecker *checker);

MeiroViewport meiro_canvas_get_viewport (MeiroCanvas *self);

/* Converts widget pixels to shape units. */
MeiroPoint meiro_canvas_get_place (MeiroCanvas *self, MeiroVector pixel);

/* A fitted canvas keeps the whole level in view as it is resized. Zooming or panning ends that. */
gboolean meiro_canvas_is_fitted (MeiroCanvas *self);
void meiro_canvas_fit (MeiroCanvas *self);

/* Zooms about `fixed`, in widget pixels, or about the centre if that is NULL. */
void meiro_canvas_zoom (MeiroCanvas *self, double factor, const MeiroVector *fixed);
void meiro_canvas_pan (MeiroCanvas *self, double dx, double dy);

/* Pans just enough to show the cell. */
void meiro_canvas_reveal (MeiroCanvas *self, MeiroPoint cell);

/* Marks the cells of the finding with this code, or none for NULL. Errors are always marked. */
void meiro_canvas_highlight (MeiroCanvas *self, const char *code);

/* The marks are borrowed, and must match the current level. */
void meiro_canvas_set_marks (MeiroCanvas *self, MeiroLabMarks marks);
MeiroLabMarks meiro_canvas_get_marks (MeiroCanvas *self);

/* Returns FALSE if no suggestion lies at that pixel. */
gboolean meiro_canvas_click_suggestion (MeiroCanvas *self, MeiroVector pixel);

/* The texture is borrowed. */
void meiro_canvas_set_underlay (MeiroCanvas *self, MeiroUnderlay underlay);

/* NULL removes it. */
void meiro_canvas_set_game_overlay (MeiroCanvas *self, const MeiroGameOverlay *game_overlay);
void meiro_canvas_add_annotation (MeiroCanvas *self, MeiroAnnotation annotation);
void meiro_canvas_remove_annotation (MeiroCanvas *self, gpointer data);

/* Returns whether an annotation has begun a drag from that pixel. */
gboolean meiro_canvas_grab_annotation (MeiroCanvas *self, MeiroVector pixel);

/* Sets whether the cursor previews what the pen would paint. */
void meiro_canvas_set_shows_pen (MeiroCanvas *self, gboolean shows_pen);
