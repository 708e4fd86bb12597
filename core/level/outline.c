#include "core/level/outline.h"

#include <math.h>

GPtrArray *
meiro_outline_of_shape (const MeiroShape *shape)
{
  g_autoptr (MeiroShape) copy = meiro_shape_copy (shape);
  MeiroPoint centre = meiro_outline_steps (shape->centre);
  double sine = sin (shape->angle * G_PI / 180);
  double cosine = cos (shape->angle * G_PI / 180);

  meiro_shape_apply_scale (copy);
  for (guint i = 0; i < copy->loops->len; i++)
    {
      GArray *loop = copy->loops->pdata[i];

      for (guint j = 0; j < loop->len; j++)
        {
          MeiroPoint *corner = &g_array_index (loop, MeiroPoint, j);

          *corner = (MeiroPoint){ centre.x + (int) lround (corner->x * cosine - corner->y * sine),
                                  centre.y + (int) lround (corner->x * sine + corner->y * cosine) };
        }
    }
  return g_ptr_array_ref (copy->loops);
}

typedef struct
{
  const GPtrArray *outline;
  guint loop, corner;
  MeiroPoint from, to;
} Edge;

static gboolean
next_edge (Edge *edge)
{
  if (edge->loop == edge->outline->len)
    return FALSE;

  const GArray *loop = edge->outline->pdata[edge->loop];

  edge->from = meiro_points_get (loop, edge->corner);
  edge->corner = (edge->corner + 1) % loop->len;
  edge->to = meiro_points_get (loop, edge->corner);
  edge->loop += edge->corner == 0;
  return TRUE;
}

MeiroRect
meiro_outline_bounds (const GPtrArray *outline)
{
  MeiroRect cover = { 0 };

  for (Edge edge = { outline }; next_edge (&edge);)
    cover = meiro_rect_union (cover, meiro_rect_between (edge.from, edge.from));
  return (MeiroRect){ cover.x, cover.y, cover.width - 1, cover.height - 1 };
}

gboolean
meiro_outline_contains (const GPtrArray *outline, MeiroPoint place)
{
  gboolean is_inside = FALSE;

  for (Edge edge = { outline }; next_edge (&edge);)
    if ((edge.from.y > place.y) != (edge.to.y > place.y))
      is_inside ^= place.x < edge.from.x
                                 + (double) (edge.to.x - edge.from.x) * (place.y - edge.from.y)
                                       / (edge.to.y - edge.from.y);
  return is_inside;
}

static double
length_of (double x, double y)
{
  return sqrt (x * x + y * y);
}

static double
distance (MeiroPoint a, MeiroPoint b)
{
  return length_of (a.x - b.x, a.y - b.y);
}

static MeiroBand
band_between (double nearest, double furthest)
{
  return (MeiroBand){ (int) floor (nearest), (int) ceil (furthest) };
}

static MeiroBand
sweep_edge (const Edge *edge, MeiroPoint centre)
{
  double run = edge->to.x - edge->from.x;
  double rise = edge->to.y - edge->from.y;
  double along =
      ((centre.x - edge->from.x) * run + (centre.y - edge->from.y) * rise) / MAX (run * run + rise * rise, 1);

  along = CLAMP (along, 0, 1);
  return band_between (
      length_of (edge->from.x + along * run - centre.x, edge->from.y + along * rise - centre.y),
      fmax (distance (edge->from, centre), distance (edge->to, centre)));
}

static gboolean
overlap (MeiroBand a, MeiroBand b)
{
  return a.inner < b.outer && b.inner < a.outer;
}

MeiroBand
meiro_outline_sweep (const GPtrArray *outline, MeiroPoint centre)
{
  MeiroBand sweep = { meiro_outline_contains (outline, centre) ? 0 : G_MAXINT, 0 };

  for (Edge edge = { outline }; next_edge (&edge);)
    {
      MeiroBand band = sweep_edge (&edge, centre);

      sweep = (MeiroBand){ MIN (sweep.inner, band.inner), MAX (sweep.outer, band.outer) };
    }
  return sweep;
}

gboolean
meiro_outline_meets_band (const GPtrArray *outline, MeiroPoint centre, MeiroBand band)
{
  for (Edge edge = { outline }; next_edge (&edge);)
    if (overlap (sweep_edge (&edge, centre), band))
      return TRUE;
  /* No edge crosses the band, so the band is entirely inside or entirely outside. */
  return meiro_outline_contains (outline, (MeiroPoint){ centre.x + band.outer - 1, centre.y });
}

gboolean
meiro_box_meets_band (MeiroRect box, MeiroPoint centre, MeiroBand band)
{
  MeiroPoint nearest = { CLAMP (centre.x, box.x, box.x + box.width),
                         CLAMP (centre.y, box.y, box.y + box.height) };
  MeiroPoint furthest = { 2 * (centre.x - box.x) > box.width ? box.x : box.x + box.width,
                          2 * (centre.y - box.y) > box.height ? box.y : box.y + box.height };

  return overlap (band_between (distance (nearest, centre), distance (furthest, centre)), band);
}

gboolean
meiro_bands_meet (MeiroPoint centre, MeiroBand band, MeiroPoint other_centre, MeiroBand other)
{
  double apart = distance (centre, other_centre);

  return overlap (
      band_between (fmax (0, fmax (apart - other.outer, other.inner - apart)), apart + other.outer), band);
}
