/* Each border between solid and clear pixels is traced, and then simplified by the Douglas-Peucker method: a
 * run of points becomes one edge, unless a point is too far from it, when it is split at the furthest. */
#include "core/formats/image/silhouette.h"

#include "core/base/error.h"

#include <glib/gi18n.h>
#include <math.h>

/* In units. With the rounding, an outline is accurate to about half a unit. */
#define TOLERANCE 0.33
#define ROUNDING 0.25
#define SHORTEST_BORDER 6

typedef struct
{
  const MeiroSilhouette *image;
  guint8 *walked; /* The pixels whose top side has been passed. */
  double centre_x, centre_y;
  MeiroShape *shape;
  guint n_corners;
} Tracer;

static gboolean
is_solid (const MeiroSilhouette *image, MeiroPoint pixel)
{
  return image->solid[pixel.y * image->side + pixel.x] != 0;
}

static void
find_centre (Tracer *tracer)
{
  double mass = 0;

  for (MeiroPoint at = { 0, 0 }; at.y < tracer->image->side; at.y++)
    for (at.x = 0; at.x < tracer->image->side; at.x++)
      if (is_solid (tracer->image, at))
        {
          tracer->centre_x += at.x;
          tracer->centre_y += at.y;
          mass++;
        }
  tracer->centre_x /= MAX (mass, 1);
  tracer->centre_y /= MAX (mass, 1);
}

/* The middle of each pixel's side along a border, in half pixels. */
static GArray *
walk_border (Tracer *tracer, MeiroPoint start)
{
  GArray *border = meiro_points_new ();
  MeiroPoint pixel = start;
  MeiroDirection out = MEIRO_UP;

  do
    {
      MeiroDirection on = meiro_direction_clockwise (out);
      MeiroPoint ahead = meiro_point_move (pixel, on, 1);

      meiro_points_add (border, meiro_point_move ((MeiroPoint){ 2 * pixel.x, 2 * pixel.y }, out, 1));
      if (out == MEIRO_UP)
        tracer->walked[pixel.y * tracer->image->side + pixel.x] = TRUE;
      if (is_solid (tracer->image, meiro_point_move (ahead, out, 1)))
        {
          pixel = meiro_point_move (ahead, out, 1);
          out = meiro_direction_opposite (on);
        }
      else if (is_solid (tracer->image, ahead))
        pixel = ahead;
      else
        out = on;
    }
  while (out != MEIRO_UP || !meiro_point_equal (pixel, start));
  return border;
}

static MeiroPoint
point_at (const GArray *border, guint index)
{
  return meiro_points_get (border, index % border->len);
}

/* Of the points between two, the furthest from the edge that joins them. */
static guint
find_furthest (const GArray *border, guint first, guint last, double *deviation)
{
  MeiroPoint from = point_at (border, first);
  MeiroPoint to = point_at (border, last);
  guint furthest = first;

  *deviation = 0;
  for (guint i = first + 1; i < last; i++)
    {
      MeiroPoint point = point_at (border, i);
      double along = (double) ((point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y))
                     / MAX (meiro_point_distance_squared (from, to), 1);
      double share = CLAMP (along, 0, 1);
      double distance =
          hypot (from.x + share * (to.x - from.x) - point.x, from.y + share * (to.y - from.y) - point.y);

      if (distance > *deviation)
        {
          *deviation = distance;
          furthest = i;
        }
    }
  return furthest;
}

static int
to_steps (const Tracer *tracer, int half_pixels, double centre)
{
  double units = (half_pixels / 2.0 - centre) / tracer->image->pixels_per_unit;

  return (int) (round (units / ROUNDING) * ROUNDING * MEIRO_OUTLINE_STEPS);
}

/* Adds the corners from `first` up to but not including `last`. Two splits are forced, since a sliver would
 * otherwise be left with no area. */
static void
add_corners (Tracer *tracer, const GArray *border, guint first, guint last, int depth, GArray *loop)
{
  double deviation;

  if (tracer->n_corners + depth > 2 * MEIRO_MAX_SHAPE_CORNERS)
    {
      tracer->n_corners = 2 * MEIRO_MAX_SHAPE_CORNERS;
      return;
    }

  guint furthest = find_furthest (border, first, last, &deviation);

  if (furthest != first
      && (deviation > 2 * TOLERANCE * tracer->image->pixels_per_unit || (depth < 2 && deviation > 2)))
    {
      add_corners (tracer, border, first, furthest, depth + 1, loop);
      add_corners (tracer, border, furthest, last, depth + 1, loop);
      return;
    }

  MeiroPoint corner = { to_steps (tracer, point_at (border, first).x, tracer->centre_x),
                        to_steps (tracer, point_at (border, first).y, tracer->centre_y) };

  if (loop->len == 0 || !meiro_point_equal (corner, meiro_points_get (loop, loop->len - 1)))
    meiro_points_add (loop, corner);
  tracer->n_corners++;
}

static void
add_loop (Tracer *tracer, MeiroPoint start)
{
  g_autoptr (GArray) border = walk_border (tracer, start);
  g_autoptr (GArray) loop = meiro_points_new ();
  double deviation;

  if (border->len < (guint) (SHORTEST_BORDER * tracer->image->pixels_per_unit))
    return;

  /* The point that is furthest from any other is a true corner. */
  guint first = find_furthest (border, 0, border->len, &deviation);

  add_corners (tracer, border, first, first + border->len, 0, loop);
  if (loop->len >= 3)
    g_ptr_array_add (tracer->shape->loops, g_steal_pointer (&loop));
}

MeiroShape *
meiro_silhouette_trace (const MeiroSilhouette *silhouette, GError **error)
{
  int side = silhouette->side;
  g_autofree guint8 *walked = g_malloc0 ((gsize) side * side);
  g_autoptr (MeiroShape) shape = meiro_shape_new ();
  Tracer tracer = { silhouette, walked, .shape = shape };

  find_centre (&tracer);
  for (MeiroPoint at = { 0, 1 }; at.y < side && tracer.n_corners <= MEIRO_MAX_SHAPE_CORNERS; at.y++)
    for (at.x = 0; at.x < side; at.x++)
      if (is_solid (silhouette, at) && !is_solid (silhouette, meiro_point_move (at, MEIRO_UP, 1))
          && !walked[at.y * side + at.x])
        add_loop (&tracer, at);
  if (tracer.n_corners <= MEIRO_MAX_SHAPE_CORNERS)
    return g_steal_pointer (&shape);
  g_set_error (error, MEIRO_ERROR, MEIRO_ERROR_TOO_LARGE,
               _ ("The outline has more than the limit of %d corners."), MEIRO_MAX_SHAPE_CORNERS);
  return NULL;
}
