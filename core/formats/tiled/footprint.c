#include "core/formats/tiled/footprint.h"

#include <math.h>

#define FARTHEST 100000000

int
meiro_footprint_whole (double number)
{
  return (int) floor (fmin (fmax (number, -FARTHEST), FARTHEST));
}

/* What share of an object lies before its position, by an alignment such as "topleft" or "center". */
static double
share_before (const char *alignment, const char *start, const char *end, double usual)
{
  if (alignment[0] == '\0' || g_str_equal (alignment, "unspecified"))
    return usual;
  return strstr (alignment, start) != NULL ? 0 : strstr (alignment, end) != NULL ? 1 : 0.5;
}

/* So that a quarter turn is exact. */
static double
round_ratio (double ratio)
{
  return round (ratio * 1e9) / 1e9;
}

/* An object rotates clockwise about its position, which for a tile is usually its bottom left corner. */
MeiroFootprint
meiro_footprint_of (JsonObject *object, JsonObject *tileset, double tile_width, double tile_height)
{
  gboolean has_tile = json_object_has_member (object, "gid");
  const char *alignment = tileset != NULL ? meiro_tree_text (tileset, "objectalignment") : "";
  double angle = fmod (meiro_tree_number (object, "rotation", 0), 360) * G_PI / 180;
  MeiroFootprint footprint = { .width = meiro_tree_number (object, "width", has_tile ? tile_width : 0),
                               .height = meiro_tree_number (object, "height", has_tile ? tile_height : 0),
                               .sine = round_ratio (sin (angle)),
                               .cosine = round_ratio (cos (angle)),
                               .tile_width = tile_width,
                               .tile_height = tile_height,
                               .is_ellipse = meiro_tree_flag (object, "ellipse", FALSE) };
  double across = footprint.width * (0.5 - share_before (alignment, "left", "right", 0));
  double down = footprint.height * (0.5 - share_before (alignment, "top", "bottom", has_tile));
  double columns = footprint.width / tile_width;
  double rows = footprint.height / tile_height;

  footprint.x = meiro_tree_number (object, "x", 0) + across * footprint.cosine - down * footprint.sine;
  footprint.y = meiro_tree_number (object, "y", 0) + across * footprint.sine + down * footprint.cosine;
  /* An actor's tile is often larger than the cell that it is in. */
  footprint.is_figure = (has_tile && columns == rows && rows <= 2) || fmax (columns, rows) <= 1;
  return footprint;
}

/* The first cell and the count of cells whose centres a span covers. If none, the cell at its middle. */
static MeiroPoint
span (double middle, double length)
{
  int first = meiro_footprint_whole (ceil (middle - length / 2 - 0.5));
  int count = meiro_footprint_whole (ceil (middle + length / 2 - 0.5)) - first;

  return count < 1 ? (MeiroPoint){ meiro_footprint_whole (middle), 1 } : (MeiroPoint){ first, count };
}

MeiroRect
meiro_footprint_get_bounds (const MeiroFootprint *footprint)
{
  double width = footprint->width * fabs (footprint->cosine) + footprint->height * fabs (footprint->sine);
  double height = footprint->width * fabs (footprint->sine) + footprint->height * fabs (footprint->cosine);
  MeiroPoint across =
      span (footprint->x / footprint->tile_width, footprint->is_figure ? 0 : width / footprint->tile_width);
  MeiroPoint down = span (footprint->y / footprint->tile_height,
                          footprint->is_figure ? 0 : height / footprint->tile_height);

  return (MeiroRect){ across.x, down.x, across.y, down.y };
}

gboolean
meiro_footprint_fills_bounds (const MeiroFootprint *footprint)
{
  return footprint->is_figure || (!footprint->is_ellipse && (footprint->sine == 0 || footprint->cosine == 0));
}

/* A thin object counts as one cell thick, so that it leaves no gaps. */
gboolean
meiro_footprint_covers (const MeiroFootprint *footprint, MeiroPoint cell)
{
  double x = (cell.x + 0.5) * footprint->tile_width - footprint->x;
  double y = (cell.y + 0.5) * footprint->tile_height - footprint->y;
  /* Along its own axes, as shares of the way from its middle to its edge. */
  double across =
      2 * (x * footprint->cosine + y * footprint->sine) / fmax (footprint->width, footprint->tile_width);
  double down =
      2 * (y * footprint->cosine - x * footprint->sine) / fmax (footprint->height, footprint->tile_height);
  MeiroPoint middle = { meiro_footprint_whole (footprint->x / footprint->tile_width),
                        meiro_footprint_whole (footprint->y / footprint->tile_height) };

  if (footprint->is_ellipse)
    return hypot (across, down) <= 1 || meiro_point_equal (cell, middle);
  return fmax (fabs (across), fabs (down)) <= 1;
}
