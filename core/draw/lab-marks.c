#include "core/draw/lab-marks.h"

#include "core/draw/painter.h"
#include "core/draw/suggestion-marks.h"

#include <math.h>

/* A trail keeps to its right by this much, so that going and coming back are two lines. */
#define LANE_OFFSET 0.17

#define CELLS_PER_NUMBER 12
#define MAX_NUMBERS 300
#define DEATH_COLOUR 0xFF5A66

static guint32
colour_along (const guint32 *stops, int n_stops, double share)
{
  int stop = MIN ((int) (share * (n_stops - 1)), n_stops - 2);

  return meiro_colour_mix (stops[stop], stops[stop + 1], share * (n_stops - 1) - stop);
}

/* It grows brighter all the way, so it also reads without its hues. */
guint32
meiro_lab_marks_heat_colour (double share)
{
  static const guint32 stops[] = { 0x5A2A9E, 0xC8327A, 0xF57D2A, 0xFFF2A0 };

  return colour_along (stops, G_N_ELEMENTS (stops), share);
}

static void
paint_heat (cairo_t *cr, const MeiroLevel *level, const MeiroHeatMap *heat)
{
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, level->width, level->height);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image);

  /* By the logarithm, or one hot spot would make all the rest look cold. */
  for (gsize i = 0; i < meiro_level_area (level); i++)
    if (heat->counts[i] > 0)
      {
        double share = 1
                       + log ((double) heat->counts[i] / (double) heat->n_games / heat->hottest)
                             / log (MEIRO_HEAT_RANGE);

        pixels[i] = 0xFF000000 | meiro_lab_marks_heat_colour (CLAMP (share, 0, 1));
      }
  cairo_surface_mark_dirty (image);

  cairo_rectangle (cr, 0, 0, meiro_level_display_width (level), level->height);
  meiro_draw_fill (cr, MEIRO_NIGHT, 0.35);
  meiro_painter_paint_cell_image (cr, image, level->type, (MeiroPoint){ 0, 0 }, CAIRO_FILTER_NEAREST, 0.8);
}

static const MeiroTrailPoint *
point_at (const GArray *trail, guint index)
{
  return &g_array_index (trail, MeiroTrailPoint, index);
}

/* Whether a point joins the next: not after a death, across a wrap, or beyond the trail's ends. */
static gboolean
joins_next (const GArray *trail, guint index)
{
  return index < trail->len - 1 && !point_at (trail, index)->is_death
         && meiro_point_distance_squared (point_at (trail, index)->cell, point_at (trail, index + 1)->cell)
                <= 2;
}

/* The offset from one point's cell to the next. */
static MeiroPoint
step_from (const GArray *trail, guint index)
{
  if (!joins_next (trail, index))
    return (MeiroPoint){ 0, 0 };

  MeiroPoint from = point_at (trail, index)->cell;
  MeiroPoint to = point_at (trail, index + 1)->cell;

  return (MeiroPoint){ to.x - from.x, to.y - from.y };
}

static MeiroVector
position_of (const MeiroTrailPoint *point, int cell_width)
{
  MeiroVector centre = meiro_draw_wide_centre (point->cell, cell_width);

  return (MeiroVector){ centre.x + point->offset.x / 100.0, centre.y + point->offset.y / 100.0 };
}

/* In a corridor it keeps to one side, so that the way there and the way back both show. */
static MeiroVector
lane_position_of (const GArray *trail, guint index, int cell_width)
{
  MeiroPoint in = step_from (trail, index - 1);
  MeiroPoint out = step_from (trail, index);
  MeiroVector centre = position_of (point_at (trail, index), cell_width);

  if (!meiro_point_equal (point_at (trail, index)->offset, (MeiroPoint){ 0, 0 }))
    return centre;
  return (MeiroVector){ centre.x - LANE_OFFSET * CLAMP (in.y + out.y, -1, 1),
                        centre.y + LANE_OFFSET * CLAMP (in.x + out.x, -1, 1) };
}

static guint32
route_colour (const GArray *trail, guint index)
{
  static const guint32 stops[] = { 0x7FF0C0, 0x7FD4FF, 0xD9A0FF, 0xFF9EB5, 0xFFD479 };

  return colour_along (stops, G_N_ELEMENTS (stops), (double) index / trail->len);
}

/* A route changes colour as it goes. A trail that was played is fainter the older it is. */
static void
paint_line (cairo_t *cr, const GArray *trail, int cell_width, gboolean is_route)
{
  MeiroRect visible = meiro_rect_grow (meiro_draw_visible_wide_cells (cr, cell_width), 2);

  for (guint i = 0; i + 1 < trail->len; i++)
    {
      MeiroPoint step = step_from (trail, i);
      MeiroVector from = lane_position_of (trail, i, cell_width);
      MeiroVector to = lane_position_of (trail, i + 1, cell_width);

      if (!joins_next (trail, i) || !meiro_rect_contains (visible, point_at (trail, i)->cell))
        continue;
      meiro_draw_line (cr, from.x, from.y, to.x, to.y);
      if (is_route && i % 4 == 2 && cell_width == 1)
        meiro_draw_chevron (cr, (MeiroVector){ (from.x + to.x) / 2, (from.y + to.y) / 2 },
                            step.x != 0 ? (step.x < 0 ? MEIRO_LEFT : MEIRO_RIGHT)
                                        : (step.y < 0 ? MEIRO_UP : MEIRO_DOWN),
                            0.2);
      meiro_draw_stroke (cr,
                         is_route
                             ? route_colour (trail, i)
                             : meiro_colour_mix (MEIRO_NIGHT, MEIRO_LAMPLIGHT, 0.45 + 0.5 * i / trail->len),
                         1, 0.11);
    }
}

static gboolean
is_crowded (const GArray *numbered, MeiroPoint cell)
{
  for (guint i = 0; i < numbered->len; i++)
    if (meiro_point_distance_squared (meiro_points_get (numbered, i), cell) <= 2)
      return TRUE;
  return FALSE;
}

/* A number that would overlap another moves on to the next free cell. */
static void
paint_numbers (cairo_t *cr, const MeiroLevel *level, const GArray *route)
{
  g_autoptr (GArray) numbered = meiro_points_new ();
  guint spacing = MAX (CELLS_PER_NUMBER, route->len / MAX_NUMBERS);

  for (guint i = 0; i < route->len; i++)
    {
      MeiroPoint cell = point_at (route, i)->cell;
      MeiroVector place = position_of (point_at (route, i), level->type->cell_width);

      if (!meiro_level_contains (level, cell) || is_crowded (numbered, cell))
        continue;

      g_autofree char *number = g_strdup_printf ("%u", numbered->len + 1);

      meiro_draw_circle (cr, place.x, place.y, 0.56);
      meiro_draw_fill (cr, route_colour (route, i), 1);
      meiro_draw_set (cr, MEIRO_NIGHT, 1);
      meiro_draw_text (cr, number, place.x, place.y, strlen (number) > 2 ? 0.5 : 0.68, 0.5);
      cairo_new_path (cr);
      meiro_points_add (numbered, cell);
      i += spacing - 1;
    }
}

static void
paint_deaths (cairo_t *cr, const GArray *trail, int cell_width)
{
  for (guint i = 0; i < trail->len; i++)
    {
      MeiroVector place = meiro_draw_wide_centre (point_at (trail, i)->cell, cell_width);

      if (!point_at (trail, i)->is_death)
        continue;
      meiro_draw_circle (cr, place.x, place.y, 0.62);
      meiro_draw_fill (cr, DEATH_COLOUR, 1);
      meiro_draw_line (cr, place.x - 0.24, place.y - 0.24, place.x + 0.24, place.y + 0.24);
      meiro_draw_line (cr, place.x + 0.24, place.y - 0.24, place.x - 0.24, place.y + 0.24);
      meiro_draw_stroke (cr, MEIRO_WHITE, 1, 0.15);
    }
}

gboolean
meiro_lab_marks_equal (const MeiroLabMarks *a, const MeiroLabMarks *b)
{
  gboolean is_equal = a->heat.counts == b->heat.counts && a->route == b->route && a->trail == b->trail
                      && a->suggestions.length == b->suggestions.length;

  for (int i = 0; is_equal && i < a->suggestions.length; i++)
    is_equal = meiro_edit_equal (&a->suggestions.items[i].edit, &b->suggestions.items[i].edit);
  return is_equal;
}

void
meiro_lab_marks_paint (cairo_t *cr, const MeiroLevel *level, const MeiroLabMarks *marks)
{
  if (marks->heat.counts != NULL)
    paint_heat (cr, level, &marks->heat);
  if (marks->trail != NULL)
    {
      paint_line (cr, marks->trail, level->type->cell_width, FALSE);
      paint_deaths (cr, marks->trail, level->type->cell_width);
    }
  if (marks->route != NULL)
    {
      cairo_rectangle (cr, 0, 0, meiro_level_display_width (level), level->height);
      meiro_draw_fill (cr, MEIRO_NIGHT, 0.45);
      paint_line (cr, marks->route, level->type->cell_width, TRUE);
      paint_numbers (cr, level, marks->route);
      paint_deaths (cr, marks->route, level->type->cell_width);
    }
  meiro_suggestion_marks_paint (cr, level, &marks->suggestions);
}

void
meiro_lab_marks_paint_count (cairo_t *cr, const MeiroLevel *level, const MeiroHeatMap *heat, MeiroPoint cell,
                             double scale)
{
  g_autofree char *text =
      g_strdup_printf ("%'" G_GUINT64_FORMAT, heat->counts[meiro_level_index (level, cell)]);
  MeiroVector centre = meiro_draw_wide_centre (cell, level->type->cell_width);

  meiro_draw_push_transform (cr, (MeiroVector){ centre.x, centre.y - 0.5 }, 1 / scale);

  double width = meiro_draw_text_width (cr, text, 13) + 14;

  meiro_draw_rounded_box (cr, -width / 2, -24, width, 20, 10);
  meiro_draw_fill (cr, MEIRO_WHITE, 1);
  meiro_draw_set (cr, MEIRO_NIGHT, 1);
  meiro_draw_text (cr, text, 0, -14, 13, 0.5);
  cairo_new_path (cr);
  cairo_restore (cr);
}
