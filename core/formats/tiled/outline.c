#include "core/formats/tiled/outline.h"

#include <math.h>

#define FARTHEST 100000000

int
meiro_outline_whole (double number)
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
tidy (double ratio)
{
  return round (ratio * 1e9) / 1e9;
}

/* An object turns clockwise about its position, on which a tile usually stands. */
MeiroOutline
meiro_outline_of (JsonObject *object, JsonObject *tileset, double tile_width, double tile_height)
{
  gboolean has_tile = json_object_has_member (object, "gid");
  const char *alignment = tileset != NULL ? meiro_tree_text (tileset, "objectalignment") : "";
  double angle = fmod (meiro_tree_number (object, "rotation", 0), 360) * G_PI / 180;
  MeiroOutline outline = { .width = meiro_tree_number (object, "width", has_tile ? tile_width : 0),
                           .height = meiro_tree_number (object, "height", has_tile ? tile_height : 0),
                           .sine = tidy (sin (angle)),
                           .cosine = tidy (cos (angle)),
                           .tile_width = tile_width,
                           .tile_height = tile_height };
  double across = outline.width * (0.5 - share_before (alignment, "left", "right", 0));
  double down = outline.height * (0.5 - share_before (alignment, "top", "bottom", has_tile));
  double columns = outline.width / tile_width;
  double rows = outline.height / tile_height;

  outline.x = meiro_tree_number (object, "x", 0) + across * outline.cosine - down * outline.sine;
  outline.y = meiro_tree_number (object, "y", 0) + across * outline.sine + down * outline.cosine;
  /* An actor's tile is often larger than the cell that it is in. */
  outline.is_figure = (has_tile && columns == rows && rows <= 2) || fmax (columns, rows) <= 1;
  return outline;
}

/* The cells whose centres a stretch covers, as the first and their number; or else the one at its middle. */
static MeiroPoint
span (double middle, double length)
{
  int first = meiro_outline_whole (ceil (middle - length / 2 - 0.5));
  int count = meiro_outline_whole (ceil (middle + length / 2 - 0.5)) - first;

  return count < 1 ? (MeiroPoint){ meiro_outline_whole (middle), 1 } : (MeiroPoint){ first, count };
}

MeiroRect
meiro_outline_get_bounds (const MeiroOutline *outline)
{
  double width = outline->width * fabs (outline->cosine) + outline->height * fabs (outline->sine);
  double height = outline->width * fabs (outline->sine) + outline->height * fabs (outline->cosine);
  MeiroPoint across =
      span (outline->x / outline->tile_width, outline->is_figure ? 0 : width / outline->tile_width);
  MeiroPoint down =
      span (outline->y / outline->tile_height, outline->is_figure ? 0 : height / outline->tile_height);

  return (MeiroRect){ across.x, down.x, across.y, down.y };
}

gboolean
meiro_outline_is_slanted (const MeiroOutline *outline)
{
  return !outline->is_figure && outline->sine != 0 && outline->cosine != 0;
}

/* A thin one counts as a cell thick, so that it leaves no gaps. */
gboolean
meiro_outline_covers (const MeiroOutline *outline, MeiroPoint cell)
{
  double x = (cell.x + 0.5) * outline->tile_width - outline->x;
  double y = (cell.y + 0.5) * outline->tile_height - outline->y;

  return 2 * fabs (x * outline->cosine + y * outline->sine) <= fmax (outline->width, outline->tile_width)
         && 2 * fabs (y * outline->cosine - x * outline->sine)
                <= fmax (outline->height, outline->tile_height);
}
