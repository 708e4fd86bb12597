#include "editor/canvas/canvas-overlay.h"

#include "core/level/findings.h"
#include "core/level/outline.h"
#include "editor/model/tools/family.h"

#define AXIS_COLOUR 0x7FE7FF
#define LINK_GAP 0.7
#define LARGEST_BOW 2

/* Past this many, marks are plain squares, which cost far less than outlines. */
#define MAX_OUTLINED_MARKS 600

static const guint32 severity_colours[] = { 0xFF5A66, 0xFFC53D, 0x7FE7FF };

static void
paint_marks (cairo_t *cr, const GArray *cells, guint32 colour, gboolean strong, const MeiroViewport *view)
{
  double scale = view->scale;
  MeiroRect visible = meiro_draw_visible_wide_cells (cr, (int) view->cell_width);
  gboolean outlined = cells->len <= MAX_OUTLINED_MARKS;
  /* A single mark must stay visible when zoomed out. */
  double radius = outlined ? MAX (0.44, 4 / scale) : 0.5;

  for (guint i = 0; i < cells->len;)
    {
      MeiroPoint cell = meiro_points_get (cells, i);
      guint run = 1;

      while (!outlined && i + run < cells->len
             && meiro_point_equal (meiro_points_get (cells, i + run),
                                   meiro_point_move (cell, MEIRO_RIGHT, (int) run)))
        run++;
      if (!meiro_rect_is_empty (meiro_rect_intersect (visible, (MeiroRect){ cell.x, cell.y, (int) run, 1 })))
        cairo_rectangle (cr, cell.x * view->cell_width + 0.5 - radius, cell.y + 0.5 - radius,
                         run * view->cell_width - 1 + 2 * radius, 2 * radius);
      i += run;
    }
  meiro_draw_set (cr, colour, strong ? 0.34 : 0.2);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_fill_preserve (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_DEFAULT);
  if (outlined)
    meiro_draw_stroke (cr, colour, strong ? 1 : 0.7, (strong ? 2 : 1) / scale);
  cairo_new_path (cr);
}

static void
stroke_dashed (cairo_t *cr, guint32 colour, double alpha, double scale)
{
  cairo_set_dash (cr, (double[]){ 5 / scale, 6 / scale }, 2, 0);
  meiro_draw_stroke (cr, colour, alpha, 1.5 / scale);
  cairo_set_dash (cr, NULL, 0, 0);
}

/* Each axis is a separate sprite, since one sprite for both would cover the whole level. */
static void
paint_axis (cairo_t *cr, MeiroVector from, MeiroVector to, double scale)
{
  if (!meiro_sprite_begin_clipped (cr, "axis %a %a %a %a", from.x, from.y, to.x, to.y))
    return;
  meiro_draw_line (cr, from.x, from.y, to.x, to.y);
  stroke_dashed (cr, AXIS_COLOUR, 0.6, scale);
  meiro_sprite_end (cr);
}

static void
paint_axes (cairo_t *cr, const MeiroLevel *level, MeiroMirror mirror, double scale)
{
  MeiroVector middle = { meiro_level_display_width (level) / 2.0, level->height / 2.0 };

  if (meiro_mirror_has (mirror, MEIRO_FLIP_X))
    paint_axis (cr, (MeiroVector){ middle.x, -0.6 }, (MeiroVector){ middle.x, level->height + 0.6 }, scale);
  if (meiro_mirror_has (mirror, MEIRO_FLIP_Y))
    paint_axis (cr, (MeiroVector){ -0.6, middle.y }, (MeiroVector){ 2 * middle.x + 0.6, middle.y }, scale);
  if (mirror == MEIRO_MIRROR_HALF_TURN && meiro_sprite_begin (cr, middle, "half turn"))
    {
      meiro_draw_circle (cr, 0, 0, 14 / scale);
      stroke_dashed (cr, AXIS_COLOUR, 0.6, scale);
      meiro_sprite_end (cr);
    }
}

static void
paint_pen (cairo_t *cr, const MeiroLevel *level, MeiroCell kind, MeiroPoint cell)
{
  int width = level->type->cell_width;

  cairo_save (cr);
  cairo_rectangle (cr, cell.x * width, cell.y, width, 1);
  cairo_clip (cr);
  cairo_push_group (cr);
  meiro_draw_set (cr, meiro_level_get_colours (level).of[MEIRO_COLOUR_FIELD],
                  meiro_paint_is_in_layer (level->type, kind) ? 0 : 1);
  cairo_paint (cr);
  cairo_translate (cr, (cell.x + 0.5) * width, cell.y + 0.5);
  if (width == 1)
    cairo_scale (cr, 0.58, 0.58);
  meiro_painter_paint_sample (cr, level, kind);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, 0.75);
  cairo_restore (cr);
}

/* After a click the pen holds the next kind of the family, which must not hide what was just painted. */
static gboolean
holds_partner (const MeiroLevel *level, MeiroPoint cell, int paint)
{
  return (meiro_cell_has_form (level->type, paint, MEIRO_FAMILY_TWINS)
          || meiro_cell_has_form (level->type, paint, MEIRO_FAMILY_PAIRS))
         && meiro_level_contains (level, cell)
         && level->type->cells[meiro_level_get (level, cell)].family == level->type->cells[paint].family;
}

static void
paint_cursor (cairo_t *cr, const MeiroViewport *view, MeiroToolState *tools, const MeiroLevel *level,
              gboolean shows_pen)
{
  MeiroPen pen = meiro_tool_state_get_pen (tools);
  gboolean uses_cell = meiro_tool_uses_cell (pen.tool);
  gboolean is_mirrored = shows_pen && pen.tool != MEIRO_TOOL_PICK
                         && !(uses_cell && meiro_paint_kind (level->type, pen.cell)->single);

  for (MeiroFlip flip = 0; flip < (is_mirrored ? MEIRO_N_FLIPS : 1); flip++)
    {
      MeiroPoint cell = meiro_flip_point (flip, level, meiro_tool_state_get_cursor (tools));

      if (!meiro_mirror_has (pen.mirror, flip))
        continue;
      if (shows_pen && uses_cell && !meiro_tool_state_is_pressed (tools)
          && !holds_partner (level, cell, pen.cell))
        paint_pen (cr, level,
                   meiro_paint_is_in_layer (level->type, pen.cell)
                       ? pen.cell
                       : meiro_cell_flip (level->type, pen.cell, flip),
                   cell);
      meiro_draw_rounded_box (cr, cell.x * view->cell_width, cell.y, view->cell_width, 1, 0.18);
      meiro_draw_stroke (cr, flip == 0 ? MEIRO_WHITE : AXIS_COLOUR, shows_pen ? 0.9 : 0.3, 1.5 / view->scale);
      meiro_sprite_split (cr);
    }
}

/* The bounds of the selection or the selected shape, in outline steps. */
static MeiroRect
selection_bounds (MeiroToolState *tools, const MeiroLevel *level)
{
  g_autoptr (MeiroShape) shape = meiro_shape_selection_get (meiro_tool_state_get_shape_selection (tools));
  g_autoptr (GPtrArray) outline = shape != NULL ? meiro_outline_of_shape (shape) : NULL;
  MeiroPoint cell = meiro_outline_steps (meiro_shape_cell_size (level->type));
  MeiroRect area = meiro_tool_state_get_selected (tools);

  return outline != NULL
             ? meiro_rect_grow (meiro_outline_bounds (outline), cell.y / 5)
             : (MeiroRect){ area.x * cell.x, area.y * cell.y, area.width * cell.x, area.height * cell.y };
}

static void
paint_selection (cairo_t *cr, MeiroRect selected, double scale)
{
  const double step = 1.0 / (MEIRO_SHAPE_UNITS * MEIRO_OUTLINE_STEPS);

  if (meiro_rect_is_empty (selected)
      || !meiro_sprite_begin_clipped (cr, "selection %d %d %d %d", selected.x, selected.y, selected.width,
                                      selected.height))
    return;
  cairo_rectangle (cr, selected.x * step, selected.y * step, selected.width * step, selected.height * step);
  meiro_draw_set (cr, MEIRO_WHITE, 0.1);
  cairo_fill_preserve (cr);
  stroke_dashed (cr, MEIRO_WHITE, 1, scale);
  meiro_sprite_end (cr);
}

static void
paint_findings (const MeiroOverlay *overlay, cairo_t *cr, const MeiroViewport *view,
                const GPtrArray *findings)
{
  if (!meiro_sprite_begin_clipped (cr, "findings %u %s", overlay->findings_serial,
                                   overlay->highlighted_code != NULL ? overlay->highlighted_code : ""))
    return;
  for (guint i = 0; i < findings->len; i++)
    {
      const MeiroFinding *finding = findings->pdata[i];
      gboolean is_highlighted = g_strcmp0 (finding->code, overlay->highlighted_code) == 0;

      if (finding->severity == MEIRO_SEVERITY_ERROR || is_highlighted)
        paint_marks (cr, finding->cells, severity_colours[finding->severity], is_highlighted, view);
    }
  meiro_sprite_end (cr);
}

void
meiro_overlay_paint (const MeiroOverlay *overlay, cairo_t *cr, const MeiroViewport *view,
                     MeiroToolState *tools, const GPtrArray *findings)
{
  const MeiroLevel *level = meiro_document_get_level (meiro_tool_state_get_document (tools));

  paint_findings (overlay, cr, view, findings);
  paint_axes (cr, level, meiro_tool_state_get_pen (tools).mirror, view->scale);
  paint_selection (cr, selection_bounds (tools, level), view->scale);
  paint_cursor (cr, view, tools, level, overlay->shows_pen);
  if (overlay->shows_pen && overlay->lab_marks.heat.counts != NULL)
    meiro_lab_marks_paint_count (cr, level, &overlay->lab_marks.heat, meiro_tool_state_get_cursor (tools),
                                 view->scale);
}

void
meiro_overlay_paint_lab (const MeiroOverlay *overlay, cairo_t *cr, const MeiroLevel *level)
{
  if (!meiro_sprite_begin_clipped (cr, "lab %u", overlay->lab_serial))
    return;
  meiro_lab_marks_paint (cr, level, &overlay->lab_marks);
  meiro_sprite_end (cr);
}

/* A bowed line, so that it is not taken for part of the grid. It stops short of the cells that it joins. */
static void
paint_link (cairo_t *cr, const MeiroLink *link, double scale)
{
  MeiroVector from = meiro_draw_centre (link->from);
  MeiroVector to = meiro_draw_centre (link->to);
  double length = hypot (to.x - from.x, to.y - from.y);
  double bow = MIN (length / 8, LARGEST_BOW);

  if (length < 2 * LINK_GAP)
    return;
  cairo_save (cr);
  cairo_translate (cr, from.x, from.y);
  cairo_rotate (cr, atan2 (to.y - from.y, to.x - from.x));
  cairo_move_to (cr, LINK_GAP, -0.2);
  cairo_curve_to (cr, length / 3, -bow, 2 * length / 3, -bow, length - LINK_GAP, -0.2);
  cairo_restore (cr);
  stroke_dashed (cr, link->colour, 0.7, scale);
}

void
meiro_overlay_paint_links (cairo_t *cr, const MeiroLevel *level, double scale)
{
  const MeiroPainter *painter = meiro_painter_for (level->type);
  g_autoptr (GArray) links = painter->list_links != NULL ? painter->list_links (level) : NULL;

  if (links == NULL || links->len == 0)
    return;

  g_autofree char *digest = g_compute_checksum_for_data (G_CHECKSUM_MD5, (const guchar *) links->data,
                                                         links->len * sizeof (MeiroLink));

  if (!meiro_sprite_begin_clipped (cr, "links %s", digest))
    return;
  for (guint i = 0; i < links->len; i++)
    paint_link (cr, &g_array_index (links, MeiroLink, i), scale);
  meiro_sprite_end (cr);
}
