#include "editor/canvas/canvas.h"

#include "core/draw/suggestion-marks.h"
#include "core/level/layer.h"
#include "core/level/shape-settings.h"
#include "editor/canvas/canvas-input.h"
#include "editor/canvas/canvas-overlay.h"
#include "editor/toolkit/frame.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

#define SMALLEST_SCALE 0.5
#define LARGEST_SCALE 160.0

/* At least this much of the level stays in view. */
#define MIN_VISIBLE_PIXELS 60.0

struct _MeiroCanvas
{
  GtkWidget parent_instance;

  MeiroToolState *tools;
  MeiroChecker *checker;
  MeiroCompositor *compositor; /* This and the cache are NULL while unmapped. */
  MeiroBoardCache *board_cache;
  MeiroViewport viewport;
  gboolean fitted;
  MeiroOverlay overlay;
  MeiroGameOverlay game_overlay;
  GArray *annotations;
  MeiroUnderlay underlay;
};

G_DEFINE_FINAL_TYPE (MeiroCanvas, meiro_canvas, GTK_TYPE_WIDGET)

static guint zoomed_signal;
static guint suggestion_signal;

static const MeiroLevel *
level_of (MeiroCanvas *self)
{
  return meiro_document_get_level (meiro_tool_state_get_document (self->tools));
}

static const MeiroAnnotation *
get_annotation (MeiroCanvas *self, guint index)
{
  return &g_array_index (self->annotations, MeiroAnnotation, index);
}

static double
keep_in_view (double origin, double level_side, int view_side)
{
  double min_visible = MIN (MIN_VISIBLE_PIXELS, level_side);

  return fmin (fmax (origin, min_visible - level_side), view_side - min_visible);
}

static void
update_viewport (MeiroCanvas *self, MeiroViewport viewport)
{
  const MeiroLevel *level = level_of (self);
  MeiroPoint size = meiro_widget_get_size (self);
  double old_scale = self->viewport.scale;

  if (self->fitted)
    viewport = meiro_viewport_fit (level, size, meiro_widget_get_density (self));
  viewport.cell_width = level->type->cell_width;
  viewport.origin.x =
      keep_in_view (viewport.origin.x, meiro_level_display_width (level) * viewport.scale, size.x);
  viewport.origin.y = keep_in_view (viewport.origin.y, level->height * viewport.scale, size.y);
  self->viewport = viewport;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (viewport.scale != old_scale)
    g_signal_emit (self, zoomed_signal, 0);
}

static void
paint_level (MeiroCanvas *self, cairo_t *cr)
{
  const MeiroLevel *level = level_of (self);
  g_autoptr (GPtrArray) shapes = meiro_shapes_read (level);

  meiro_board_cache_paint (self->board_cache, cr, level, MEIRO_LOOK_EDITING, TRUE);
  meiro_painter_paint_shapes (cr, level, shapes, MEIRO_LOOK_EDITING);
  meiro_overlay_paint_links (cr, level, self->viewport.scale);
  meiro_overlay_paint_lab (&self->overlay, cr, level);
}

/* The game's actors are drawn instead of the level's figures and shapes. */
static void
paint_game_overlay (MeiroCanvas *self, cairo_t *cr)
{
  g_autoptr (MeiroLevel) board = meiro_level_copy (level_of (self));

  self->game_overlay.update_board (board, self->game_overlay.data);
  cairo_save (cr);
  meiro_viewport_apply (&self->viewport, cr);
  meiro_board_cache_paint (self->board_cache, cr, board, MEIRO_LOOK_EDITING, FALSE);
  meiro_overlay_paint_links (cr, board, self->viewport.scale);
  cairo_restore (cr);
  self->game_overlay.paint (cr, &(MeiroFraming){ self->viewport, meiro_widget_get_size (self) },
                            self->game_overlay.data);
}

/* The board is opaque, so the picture is blended over it, which looks the same as its showing through. */
static void
append_underlay (MeiroCanvas *self, GtkSnapshot *snapshot)
{
  graphene_rect_t area = self->underlay.area;
  MeiroVector from = meiro_viewport_pixel_at (&self->viewport, area.origin.x, area.origin.y);

  gtk_snapshot_push_opacity (snapshot, self->underlay.opacity);
  gtk_snapshot_append_texture (
      snapshot, self->underlay.texture,
      &GRAPHENE_RECT_INIT (from.x, from.y, area.size.width * self->viewport.scale * self->viewport.cell_width,
                           area.size.height * self->viewport.scale));
  gtk_snapshot_pop (snapshot);
}

static void
meiro_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MeiroCanvas *self = MEIRO_CANVAS (widget);
  gboolean has_game_overlay = self->game_overlay.update_board != NULL;
  cairo_t *cr = meiro_frame_begin (widget, self->compositor);

  if (has_game_overlay)
    paint_game_overlay (self, cr);
  meiro_viewport_apply (&self->viewport, cr);
  if (!has_game_overlay)
    paint_level (self, cr);
  meiro_overlay_paint (&self->overlay, cr, &self->viewport, self->tools,
                       meiro_checker_get_findings (self->checker));
  for (guint i = 0; i < self->annotations->len; i++)
    /* Over a paused game, only what can be dragged is shown. */
    if (!has_game_overlay || get_annotation (self, i)->grab != NULL)
      get_annotation (self, i)->paint (cr, get_annotation (self, i)->data);
  meiro_frame_end (widget, self->compositor, snapshot);
  if (self->underlay.texture != NULL && !has_game_overlay)
    append_underlay (self, snapshot);
}

static void
on_checked (MeiroCanvas *self)
{
  self->overlay.findings_serial++;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* A screen reader announces the focused widget's name whenever it changes. */
static void
announce_cursor (MeiroCanvas *self)
{
  const MeiroLevel *level = level_of (self);
  MeiroPoint cursor = meiro_tool_state_get_cursor (self->tools);
  g_autoptr (MeiroLevel) layer = meiro_layer_read (level);
  g_autoptr (MeiroShape) shape =
      meiro_shape_selection_get (meiro_tool_state_get_shape_selection (self->tools));
  g_autofree char *kind = g_strjoin (" + ", _ (level->type->cells[meiro_level_get (level, cursor)].label),
                                     layer != NULL && !meiro_level_has (layer, cursor, layer->type->blank)
                                         ? _ (layer->type->cells[meiro_level_get (layer, cursor)].label)
                                         : NULL,
                                     NULL);

  if (shape != NULL)
    cursor = meiro_shape_cell (shape, level);

  /* Translators: a kind of cell, and where it is. */
  g_autofree char *name =
      g_strdup_printf (_ ("%s, column %d, row %d"), shape != NULL ? _ ("Shape") : kind, cursor.x, cursor.y);

  meiro_widget_set_label (self, name);
}

static void
refresh (MeiroCanvas *self)
{
  update_viewport (self, self->viewport);
}

static void
meiro_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  refresh (MEIRO_CANVAS (widget));
}

static void
meiro_canvas_map (GtkWidget *widget)
{
  MEIRO_CANVAS (widget)->compositor = meiro_compositor_new ();
  MEIRO_CANVAS (widget)->board_cache = meiro_board_cache_new ();
  GTK_WIDGET_CLASS (meiro_canvas_parent_class)->map (widget);
}

/* Frees the cached pixels, which a hidden tab does not need. */
static void
meiro_canvas_unmap (GtkWidget *widget)
{
  MeiroCanvas *self = MEIRO_CANVAS (widget);

  g_clear_pointer (&self->compositor, meiro_compositor_free);
  g_clear_pointer (&self->board_cache, meiro_board_cache_free);
  GTK_WIDGET_CLASS (meiro_canvas_parent_class)->unmap (widget);
}

static void
meiro_canvas_finalize (GObject *object)
{
  MeiroCanvas *self = MEIRO_CANVAS (object);

  g_object_unref (self->tools);
  g_object_unref (self->checker);
  g_array_unref (self->annotations);
  G_OBJECT_CLASS (meiro_canvas_parent_class)->finalize (object);
}

static void
meiro_canvas_class_init (MeiroCanvasClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = meiro_canvas_finalize;
  widget_class->snapshot = meiro_canvas_snapshot;
  widget_class->size_allocate = meiro_canvas_size_allocate;
  widget_class->map = meiro_canvas_map;
  widget_class->unmap = meiro_canvas_unmap;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  zoomed_signal =
      g_signal_new ("zoomed", MEIRO_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  suggestion_signal = g_signal_new ("suggestion-clicked", MEIRO_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  /* A toast would take the key before it reached the window. */
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "editor.cancel", NULL);
}

static void
meiro_canvas_init (MeiroCanvas *self)
{
  meiro_widget_follow_density (GTK_WIDGET (self));
  self->viewport.scale = MEIRO_NATURAL_SCALE;
  self->fitted = TRUE;
  self->annotations = g_array_new (FALSE, FALSE, sizeof (MeiroAnnotation));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "crosshair");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _ ("The canvas. Arrows move the cursor, and Enter paints"), -1);
}

MeiroCanvas *
meiro_canvas_new (MeiroToolState *tools, MeiroChecker *checker)
{
  MeiroCanvas *self = g_object_new (MEIRO_TYPE_CANVAS, NULL);

  self->tools = g_object_ref (tools);
  self->checker = g_object_ref (checker);
  g_signal_connect_object (tools, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (checker, "changed", G_CALLBACK (on_checked), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (tools, "changed", G_CALLBACK (announce_cursor), self, G_CONNECT_SWAPPED);
  announce_cursor (self);
  self->viewport.cell_width = level_of (self)->type->cell_width;
  meiro_canvas_input_attach (self, tools);
  return self;
}

MeiroViewport
meiro_canvas_get_viewport (MeiroCanvas *self)
{
  return self->viewport;
}

MeiroPoint
meiro_canvas_get_place (MeiroCanvas *self, MeiroVector pixel)
{
  MeiroVector place = meiro_viewport_place_at (&self->viewport, pixel.x, pixel.y);
  MeiroPoint cell = meiro_shape_cell_size (level_of (self)->type);

  return (MeiroPoint){ (int) floor (place.x * cell.x), (int) floor (place.y * cell.y) };
}

gboolean
meiro_canvas_is_fitted (MeiroCanvas *self)
{
  return self->fitted;
}

void
meiro_canvas_fit (MeiroCanvas *self)
{
  self->fitted = TRUE;
  refresh (self);
}

void
meiro_canvas_zoom (MeiroCanvas *self, double factor, const MeiroVector *fixed)
{
  MeiroVector at = fixed != NULL ? *fixed
                                 : (MeiroVector){ meiro_widget_get_size (self).x / 2.0,
                                                  meiro_widget_get_size (self).y / 2.0 };
  MeiroViewport old = self->viewport;
  double scale = CLAMP (old.scale * factor, SMALLEST_SCALE, LARGEST_SCALE);

  factor = scale / old.scale;
  self->fitted = FALSE;
  update_viewport (
      self, (MeiroViewport){
                scale, { at.x - (at.x - old.origin.x) * factor, at.y - (at.y - old.origin.y) * factor } });
}

void
meiro_canvas_pan (MeiroCanvas *self, double dx, double dy)
{
  MeiroViewport old = self->viewport;

  if (dx == 0 && dy == 0)
    return;
  self->fitted = FALSE;
  update_viewport (self, (MeiroViewport){ old.scale, { old.origin.x + dx, old.origin.y + dy } });
}

static double
shift_into_view (double start, double length, int view_side)
{
  if (start < 0)
    return length - start;
  return start + length > view_side ? view_side - start - 2 * length : 0;
}

void
meiro_canvas_reveal (MeiroCanvas *self, MeiroPoint cell)
{
  MeiroViewport view = self->viewport;
  MeiroVector corner = meiro_viewport_pixel_at (&view, cell.x, cell.y);

  meiro_canvas_pan (self,
                    shift_into_view (corner.x, view.scale * view.cell_width, meiro_widget_get_size (self).x),
                    shift_into_view (corner.y, view.scale, meiro_widget_get_size (self).y));
}

void
meiro_canvas_highlight (MeiroCanvas *self, const char *code)
{
  self->overlay.highlighted_code = code;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
meiro_canvas_set_marks (MeiroCanvas *self, MeiroLabMarks marks)
{
  if (meiro_lab_marks_equal (&marks, &self->overlay.lab_marks))
    return;
  self->overlay.lab_marks = marks;
  self->overlay.lab_serial++;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

gboolean
meiro_canvas_click_suggestion (MeiroCanvas *self, MeiroVector pixel)
{
  int index = meiro_suggestion_marks_find (level_of (self), &self->overlay.lab_marks.suggestions,
                                           meiro_viewport_place_at (&self->viewport, pixel.x, pixel.y));

  if (index >= 0)
    g_signal_emit (self, suggestion_signal, 0, index);
  return index >= 0;
}

MeiroLabMarks
meiro_canvas_get_marks (MeiroCanvas *self)
{
  return self->overlay.lab_marks;
}

void
meiro_canvas_set_underlay (MeiroCanvas *self, MeiroUnderlay underlay)
{
  self->underlay = underlay;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
meiro_canvas_set_game_overlay (MeiroCanvas *self, const MeiroGameOverlay *game_overlay)
{
  self->game_overlay = game_overlay != NULL ? *game_overlay : (MeiroGameOverlay){ NULL };
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
meiro_canvas_add_annotation (MeiroCanvas *self, MeiroAnnotation annotation)
{
  g_array_append_val (self->annotations, annotation);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
meiro_canvas_remove_annotation (MeiroCanvas *self, gpointer data)
{
  for (guint i = self->annotations->len; i-- > 0;)
    if (get_annotation (self, i)->data == data)
      g_array_remove_index (self->annotations, i);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

gboolean
meiro_canvas_grab_annotation (MeiroCanvas *self, MeiroVector pixel)
{
  MeiroVector place = meiro_viewport_place_at (&self->viewport, pixel.x, pixel.y);

  for (guint i = 0; i < self->annotations->len; i++)
    if (get_annotation (self, i)->grab != NULL
        && get_annotation (self, i)->grab (place, get_annotation (self, i)->data))
      return TRUE;
  return FALSE;
}

void
meiro_canvas_set_shows_pen (MeiroCanvas *self, gboolean shows_pen)
{
  if (shows_pen == self->overlay.shows_pen)
    return;
  self->overlay.shows_pen = shows_pen;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
