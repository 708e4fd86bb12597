#include "editor/view/canvas-overlay.h"

#include "core/level/findings.h"
#include "core/level/outline.h"

#define AXIS_COLOUR 0x7FE7FF

/* Past this many, marks are plain squares, which cost far less than outlines. */
#define MOST_OUTLINED_MARKS 600

static const guint32 severity_colours[] = { 0xFF5A66, 0xFFC53D, 0x7FE7FF };

static void
paint_marks (cairo_t *cr, const GArray *cells, guint32 colour, gboolean strong, const MeiroViewport *view)
{
  double scale = view->scale;
  MeiroRect visible = meiro_ink_visible_wide_cells (cr, (int) view->cell_width);
  gboolean outlined = cells->len <= MOST_OUTLINED_MARKS;
  /* Even far out, a lone mark must be seen. */
  double reach = outlined ? MAX (0.44, 4 / scale) : 0.5;

  for (guint i = 0; i < cells->len;)
    {
      MeiroPoint cell = meiro_points_get (cells, i);
      guint run = 1;

      while (!outlined && i + run < cells->len
             && meiro_point_equal (meiro_points_get (cells, i + run),
                                   meiro_point_move (cell, MEIRO_RIGHT, (int) run)))
        run++;
      if (!meiro_rect_is_empty (meiro_rect_intersect (visible, (MeiroRect){ cell.x, cell.y, (int) run, 1 })))
        cairo_rectangle (cr, cell.x * view->cell_width + 0.5 - reach, cell.y + 0.5 - reach,
                         run * view->cell_width - 1 + 2 * reach, 2 * reach);
      i += run;
    }
  meiro_ink_set (cr, colour, strong ? 0.34 : 0.2);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_fill_preserve (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_DEFAULT);
  if (outlined)
    meiro_ink_stroke (cr, colour, strong ? 1 : 0.7, (strong ? 2 : 1) / scale);
  cairo_new_path (cr);
}

static void
stroke_dashed (cairo_t *cr, guint32 colour, double alpha, double scale)
{
  cairo_set_dash (cr, (double[]){ 5 / scale, 6 / scale }, 2, 0);
  meiro_ink_stroke (cr, colour, alpha, 1.5 / scale);
  cairo_set_dash (cr, NULL, 0, 0);
}

static void
paint_axes (cairo_t *cr, const MeiroLevel *level, MeiroMirror mirror, double scale)
{
  MeiroVector middle = { meiro_level_breadth (level) / 2.0, level->height / 2.0 };

  if (meiro_mirror_has (mirror, MEIRO_FLIP_X))
    meiro_ink_line (cr, middle.x, -0.6, middle.x, level->height + 0.6);
  if (meiro_mirror_has (mirror, MEIRO_FLIP_Y))
    meiro_ink_line (cr, -0.6, middle.y, meiro_level_breadth (level) + 0.6, middle.y);
  if (mirror == MEIRO_MIRROR_HALF_TURN)
    meiro_ink_circle (cr, middle.x, middle.y, 14 / scale);
  stroke_dashed (cr, AXIS_COLOUR, 0.6, scale);
}

static void
paint_pen (cairo_t *cr, const MeiroLevel *level, MeiroCell kind, MeiroPoint cell)
{
  int width = level->type->cell_width;

  cairo_save (cr);
  cairo_rectangle (cr, cell.x * width, cell.y, width, 1);
  cairo_clip (cr);
  cairo_push_group (cr);
  meiro_ink_set (cr, MEIRO_NIGHT, meiro_paint_is_in_layer (level->type, kind) ? 0 : 1);
  cairo_paint (cr);
  cairo_translate (cr, (cell.x + 0.5) * width, cell.y + 0.5);
  if (width == 1)
    cairo_scale (cr, 0.58, 0.58);
  meiro_painter_paint_sample (cr, level, kind);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, 0.75);
  cairo_restore (cr);
}

static void
snapshot_cursor (GtkSnapshot *snapshot, const MeiroViewport *view, MeiroWorkbench *workbench,
                 const MeiroLevel *level, gboolean shows_pen)
{
  MeiroPen pen = meiro_workbench_get_pen (workbench);
  gboolean uses_cell = meiro_tool_uses_cell (pen.tool);
  gboolean is_mirrored = shows_pen && pen.tool != MEIRO_TOOL_PICK
                         && !(uses_cell && meiro_paint_kind (level->type, pen.cell)->single);

  for (MeiroFlip flip = 0; flip < (is_mirrored ? MEIRO_N_FLIPS : 1); flip++)
    {
      MeiroPoint cell = meiro_flip_point (flip, level, meiro_workbench_get_cursor (workbench));
      MeiroVector corner = meiro_viewport_pixel_at (view, cell.x, cell.y);
      graphene_rect_t bounds =
          GRAPHENE_RECT_INIT (floor (corner.x) - 3, floor (corner.y) - 3,
                              ceil (view->scale * view->cell_width) + 7, ceil (view->scale) + 7);

      if (!meiro_mirror_has (pen.mirror, flip))
        continue;

      g_autoptr (cairo_t) cr = gtk_snapshot_append_cairo (snapshot, &bounds);

      meiro_viewport_apply (view, cr);
      if (shows_pen && uses_cell && !meiro_workbench_is_pressed (workbench))
        paint_pen (cr, level, pen.cell, cell);
      meiro_ink_rounded_box (cr, cell.x * view->cell_width, cell.y, view->cell_width, 1, 0.18);
      meiro_ink_stroke (cr, flip == 0 ? MEIRO_WHITE : AXIS_COLOUR, shows_pen ? 0.9 : 0.3, 1.5 / view->scale);
    }
}

/* Over the whole widget, with a cell's height as its unit. NULL when it need not be drawn again. */
static cairo_t *
show_film (MeiroFilm *film, GtkSnapshot *snapshot, const MeiroFraming *framing, GByteArray *key)
{
  g_byte_array_append (key, (const guint8 *) &framing->viewport, sizeof framing->viewport);

  cairo_t *cr = meiro_film_show (film, snapshot, GRAPHENE_RECT_INIT (0, 0, framing->size.x, framing->size.y),
                                 key->data, key->len);

  if (cr != NULL)
    meiro_viewport_apply (&framing->viewport, cr);
  return cr;
}

/* Round the selection or the chosen shape, in outline steps. */
static MeiroRect
frame_of (MeiroWorkbench *workbench, const MeiroLevel *level)
{
  g_autoptr (MeiroShape) shape = meiro_grip_get (meiro_workbench_get_grip (workbench));
  g_autoptr (GPtrArray) outline = shape != NULL ? meiro_outline_of_shape (shape) : NULL;
  MeiroPoint cell = meiro_outline_steps (meiro_shape_cell_size (level->type));
  MeiroRect area = meiro_workbench_get_selected (workbench);

  return outline != NULL
             ? meiro_rect_grow (meiro_outline_bounds (outline), cell.y / 5)
             : (MeiroRect){ area.x * cell.x, area.y * cell.y, area.width * cell.x, area.height * cell.y };
}

static void
snapshot_guides (MeiroOverlay *overlay, GtkSnapshot *snapshot, const MeiroFraming *framing,
                 MeiroWorkbench *workbench, const MeiroLevel *level)
{
  const double step = 1.0 / (MEIRO_SHAPE_UNITS * MEIRO_OUTLINE_STEPS);
  MeiroRect selected = frame_of (workbench, level);
  MeiroMirror mirror = meiro_workbench_get_pen (workbench).mirror;
  const int facts[] = { mirror,     level->width,   level->height,  selected.x,
                        selected.y, selected.width, selected.height };
  g_autoptr (GByteArray) key =
      g_byte_array_append (g_byte_array_new (), (const guint8 *) facts, sizeof facts);
  g_autoptr (cairo_t) cr = show_film (&overlay->guides, snapshot, framing, key);

  if (cr == NULL)
    return;
  paint_axes (cr, level, mirror, framing->viewport.scale);
  if (meiro_rect_is_empty (selected))
    return;
  cairo_rectangle (cr, selected.x * step, selected.y * step, selected.width * step, selected.height * step);
  meiro_ink_set (cr, MEIRO_WHITE, 0.1);
  cairo_fill_preserve (cr);
  stroke_dashed (cr, MEIRO_WHITE, 1, framing->viewport.scale);
}

static void
snapshot_marks (MeiroOverlay *overlay, GtkSnapshot *snapshot, const MeiroFraming *framing,
                const GPtrArray *findings)
{
  g_autoptr (GPtrArray) marked = g_ptr_array_new ();
  g_autoptr (GByteArray) key = g_byte_array_new ();

  for (guint i = 0; i < findings->len; i++)
    {
      MeiroFinding *finding = findings->pdata[i];
      const guint8 style[] = { finding->severity, g_strcmp0 (finding->code, overlay->highlighted_code) == 0 };

      if (finding->cells->len == 0 || (finding->severity != MEIRO_SEVERITY_ERROR && !style[1]))
        continue;
      g_ptr_array_add (marked, finding);
      g_byte_array_append (key, style, sizeof style);
      g_byte_array_append (key, (const guint8 *) finding->cells->data,
                           finding->cells->len * sizeof (MeiroPoint));
    }

  g_autoptr (cairo_t) cr = show_film (&overlay->marks, snapshot, framing, key);

  for (guint i = 0; cr != NULL && i < marked->len; i++)
    {
      const MeiroFinding *finding = marked->pdata[i];

      paint_marks (cr, finding->cells, severity_colours[finding->severity],
                   g_strcmp0 (finding->code, overlay->highlighted_code) == 0, &framing->viewport);
    }
}

void
meiro_overlay_snapshot (MeiroOverlay *overlay, GtkSnapshot *snapshot, const MeiroFraming *framing,
                        MeiroWorkbench *workbench, const GPtrArray *findings)
{
  const MeiroLevel *level = meiro_document_get_level (meiro_workbench_get_document (workbench));

  snapshot_marks (overlay, snapshot, framing, findings);
  snapshot_guides (overlay, snapshot, framing, workbench, level);
  snapshot_cursor (snapshot, &framing->viewport, workbench, level, overlay->shows_pen);
}

/* Through an image, since a route is thousands of strokes, and every move of the cursor would repeat them. */
void
meiro_overlay_snapshot_lab (MeiroOverlay *overlay, GtkSnapshot *snapshot, const MeiroFraming *framing,
                            const MeiroLevel *level)
{
  const MeiroMarks *marks = &overlay->lab_marks;

  if (marks->heat == NULL && marks->route == NULL && marks->trail == NULL)
    return;

  g_autoptr (cairo_t) cr =
      meiro_film_show (&overlay->lab, snapshot, GRAPHENE_RECT_INIT (0, 0, framing->size.x, framing->size.y),
                       &framing->viewport, sizeof framing->viewport);

  if (cr == NULL)
    return;

  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, framing->size.x * framing->scale_factor, framing->size.y * framing->scale_factor);

  cairo_surface_set_device_scale (image, framing->scale_factor, framing->scale_factor);

  g_autoptr (cairo_t) image_cr = cairo_create (image);

  meiro_viewport_apply (&framing->viewport, image_cr);
  meiro_marks_paint (image_cr, level, marks);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
}

void
meiro_overlay_forget (MeiroOverlay *overlay)
{
  meiro_film_clear (&overlay->lab);
  meiro_film_clear (&overlay->marks);
  meiro_film_clear (&overlay->guides);
}
