#include "editor/model/tools/stroke.h"

#include "core/level/layer.h"
#include "editor/model/tools/family.h"

/* A corridor turns once the pointer is this many cells from its line. Less is treated as jitter. */
#define TURNING_DISTANCE 2

#define SMALLEST_HOME 3

static MeiroPoint
first_of (const GArray *points)
{
  return meiro_points_get (points, 0);
}

static MeiroPoint
last_of (const GArray *points)
{
  return meiro_points_get (points, points->len - 1);
}

MeiroStroke *
meiro_stroke_new (MeiroPen pen, MeiroPoint start)
{
  MeiroStroke *stroke = g_new (MeiroStroke, 1);

  *stroke = (MeiroStroke){ pen, meiro_points_new () };
  meiro_points_add (stroke->points, start);
  return stroke;
}

void
meiro_stroke_free (MeiroStroke *stroke)
{
  g_array_unref (stroke->points);
  g_free (stroke);
}

/* The corner of an L-shaped path between two cells, which takes the longer segment first. */
static MeiroPoint
elbow (MeiroPoint from, MeiroPoint to)
{
  return ABS (to.x - from.x) >= ABS (to.y - from.y) ? (MeiroPoint){ to.x, from.y }
                                                    : (MeiroPoint){ from.x, to.y };
}

/* A corridor's points are its fixed corners, and then the pointer, which the last segment follows. */
static void
extend_corridor (GArray *points, MeiroPoint cell)
{
  MeiroPoint previous = last_of (points);

  if (points->len > 1)
    g_array_set_size (points, points->len - 1);

  MeiroPoint corner = last_of (points);
  MeiroPoint turn = elbow (corner, previous);
  int deviation = turn.y == corner.y ? ABS (cell.y - corner.y) : ABS (cell.x - corner.x);

  if (deviation >= TURNING_DISTANCE
      && meiro_point_distance_squared (corner, turn) >= TURNING_DISTANCE * TURNING_DISTANCE)
    meiro_points_add (points, turn);
  meiro_points_add (points, cell);
}

void
meiro_stroke_move (MeiroStroke *stroke, MeiroPoint cell, gboolean exact)
{
  if (stroke->pen.tool == MEIRO_TOOL_CORRIDOR && !exact)
    extend_corridor (stroke->points, cell);
  else
    meiro_points_add (stroke->points, cell);
}

/* Each cell shares a side with the one before, since neither walls nor corridors join at a corner. */
static void
extend_path (GArray *path, MeiroPoint to)
{
  MeiroPoint from = last_of (path);
  int width = ABS (to.x - from.x);
  int height = ABS (to.y - from.y);

  for (int x = 0, y = 0; x < width || y < height;)
    {
      if ((2 * x + 1) * height < (2 * y + 1) * width)
        x++;
      else
        y++;
      meiro_points_add (path,
                        (MeiroPoint){ from.x + (to.x > from.x ? x : -x), from.y + (to.y > from.y ? y : -y) });
    }
}

static GArray *
trace_path (const MeiroStroke *stroke)
{
  MeiroPoint first = first_of (stroke->points);
  MeiroPoint last = last_of (stroke->points);
  GArray *path = meiro_points_new ();

  meiro_points_add (path, first);
  if (stroke->pen.tool == MEIRO_TOOL_LINE)
    extend_path (path, last);
  else if (stroke->pen.tool == MEIRO_TOOL_OUTLINE)
    {
      extend_path (path, (MeiroPoint){ last.x, first.y });
      extend_path (path, last);
      extend_path (path, (MeiroPoint){ first.x, last.y });
      extend_path (path, first);
    }
  else
    for (guint i = 1; i < stroke->points->len; i++)
      {
        if (stroke->pen.tool == MEIRO_TOOL_CORRIDOR)
          extend_path (path, elbow (last_of (path), meiro_points_get (stroke->points, i)));
        extend_path (path, meiro_points_get (stroke->points, i));
      }
  return path;
}

static void
paint_cell (MeiroLevel *level, MeiroPoint cell, MeiroCell kind)
{
  meiro_level_set (level, cell, kind);
  if (level->type->edit_tools != NULL)
    level->type->edit_tools->add_partner (level, cell);
}

static void
paint_cells (MeiroLevel *level, const GArray *cells, MeiroCell kind)
{
  for (guint i = 0; i < cells->len; i++)
    paint_cell (level, meiro_points_get (cells, i), kind);
}

/* The way in which `to` lies furthest from `from`, or `usual` if they are one. */
static MeiroDirection
find_way (MeiroPoint from, MeiroPoint to, MeiroDirection usual)
{
  for (MeiroDirection way = 0; way < MEIRO_N_DIRECTIONS; way++)
    if (meiro_point_lead (from, to, way) > meiro_point_lead (from, to, usual))
      usual = way;
  return usual;
}

/* An arrow points to the next cell, and the last goes on as the one before it. */
static void
paint_along (MeiroLevel *level, const GArray *path, MeiroCell kind)
{
  gboolean is_loop = path->len > 1 && meiro_point_equal (first_of (path), last_of (path));

  for (guint i = 0; i < path->len - is_loop; i++)
    {
      MeiroPoint next = meiro_points_get (path, MIN (i + 1, path->len - 1));

      kind = meiro_cell_point (level->type, kind,
                               find_way (meiro_points_get (path, i), next, level->type->cells[kind].way));
      paint_cell (level, meiro_points_get (path, i), kind);
    }
}

static void
paint_path (const MeiroStroke *stroke, MeiroFlip flip, MeiroLevel *level)
{
  g_autoptr (GArray) path = trace_path (stroke);

  for (guint i = 0; i < path->len; i++)
    g_array_index (path, MeiroPoint, i) = meiro_flip_point (flip, level, meiro_points_get (path, i));
  if (stroke->pen.tool == MEIRO_TOOL_CORRIDOR)
    level->type->edit_tools->carve (level, path);
  else if (stroke->pen.tool == MEIRO_TOOL_ERASE)
    paint_cells (level, path, level->type->blank);
  else
    paint_along (level, path, meiro_cell_flip (level->type, stroke->pen.cell, flip));
}

static void
paint_rectangle (MeiroLevel *level, MeiroRect area, MeiroCell kind)
{
  area = meiro_rect_intersect (area, meiro_level_bounds (level));
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      paint_cell (level, (MeiroPoint){ x, y }, kind);
}

static void
paint_flood (MeiroLevel *level, const MeiroLevel *before, MeiroPoint start, MeiroCell kind)
{
  if (!meiro_level_contains (before, start))
    return;

  g_autofree guint8 *seen = g_malloc0 (meiro_level_area (before));
  g_autoptr (GArray) cells = meiro_level_flood (before, start, seen);

  paint_cells (level, cells, kind);
}

/* A click gives a home of the default size. A home that touches its mirror image merges with it. */
static MeiroRect
home_area (const MeiroStroke *stroke, const MeiroLevel *level)
{
  MeiroRect area = meiro_rect_between (first_of (stroke->points), last_of (stroke->points));
  MeiroPoint usual = level->type->edit_tools->usual_home_size;

  if (area.width == 1 && area.height == 1)
    area = (MeiroRect){ area.x - (usual.x - 1) / 2, area.y - (usual.y - 1) / 2, usual.x, usual.y };
  area = meiro_rect_intersect (area, meiro_level_bounds (level));
  area.width = MAX (area.width, SMALLEST_HOME);
  area.height = MAX (area.height, SMALLEST_HOME);
  area.x = MIN (area.x, level->width - area.width);
  area.y = MIN (area.y, level->height - area.height);

  for (MeiroFlip flip = 1; flip < MEIRO_N_FLIPS; flip++)
    {
      MeiroRect image = meiro_flip_rect (flip, level, area);

      if (meiro_mirror_has (stroke->pen.mirror, flip)
          && !meiro_rect_is_empty (meiro_rect_intersect (meiro_rect_grow (area, 1), image)))
        area = meiro_rect_union (area, image);
    }
  return area;
}

static void
paint_home (const MeiroStroke *stroke, MeiroFlip flip, MeiroLevel *level)
{
  MeiroRect area = home_area (stroke, level);
  MeiroRect image = meiro_flip_rect (flip, level, area);

  if (flip == 0 || image.x != area.x || image.y != area.y)
    level->type->edit_tools->build_home (level, image,
                                         flip & MEIRO_FLIP_Y && image.y != area.y ? MEIRO_DOWN : MEIRO_UP);
}

static void
paint_image (const MeiroStroke *stroke, MeiroFlip flip, MeiroLevel *level, const MeiroLevel *before)
{
  MeiroPoint first = meiro_flip_point (flip, level, first_of (stroke->points));
  MeiroPoint last = meiro_flip_point (flip, level, last_of (stroke->points));
  MeiroCell kind =
      meiro_tool_uses_cell (stroke->pen.tool) ? meiro_cell_flip (level->type, stroke->pen.cell, flip) : 0;

  switch (stroke->pen.tool)
    {
    case MEIRO_TOOL_RECTANGLE:
      paint_rectangle (
          level, meiro_rect_between (first, last),
          meiro_cell_point (level->type, kind, find_way (first, last, level->type->cells[kind].way)));
      break;
    case MEIRO_TOOL_FILL:
      paint_flood (level, before, first, kind);
      break;
    case MEIRO_TOOL_HOME:
      paint_home (stroke, flip, level);
      break;
    default:
      paint_path (stroke, flip, level);
    }
}

/* Moves a single cell to the pointer. A drag over two cells, or a click beside the axis, straddles both. */
static void
place_single (const MeiroStroke *stroke, MeiroLevel *level)
{
  MeiroPoint cell = last_of (stroke->points);
  MeiroPoint second = first_of (stroke->points);

  if (!meiro_level_contains (level, cell))
    return;
  for (MeiroFlip flip = 1; flip < MEIRO_N_FLIPS && meiro_point_distance_squared (cell, second) != 1; flip++)
    if (meiro_mirror_has (stroke->pen.mirror, flip))
      second = meiro_flip_point (flip, level, cell);

  meiro_level_replace (level, stroke->pen.cell, level->type->blank);
  meiro_level_set (level, cell, stroke->pen.cell);
  if (meiro_point_distance_squared (cell, second) == 1)
    meiro_level_set (level, second, stroke->pen.cell);
}

/* `grid` is a copy of the level or of its layer. In both cases a fill is bounded by the level's cells. */
static void
paint_grid (const MeiroStroke *stroke, MeiroLevel *grid, const MeiroLevel *level)
{
  MeiroPen pen = stroke->pen;
  gboolean uses_cell = meiro_tool_uses_cell (pen.tool);

  if (uses_cell && grid->type->cells[pen.cell].single)
    place_single (stroke, grid);
  else if (uses_cell && meiro_cell_has_form (grid->type, pen.cell, MEIRO_FAMILY_TWINS))
    meiro_twins_paint (grid, last_of (stroke->points), pen.cell, pen.mirror);
  else
    for (MeiroFlip flip = 0; flip < MEIRO_N_FLIPS; flip++)
      if (meiro_mirror_has (pen.mirror, flip))
        paint_image (stroke, flip, grid, level);

  /* Where arrows cross their own image, the drag says which way they go. */
  if (uses_cell && pen.mirror != MEIRO_MIRROR_OFF
      && meiro_cell_has_form (grid->type, pen.cell, MEIRO_FAMILY_ARROWS))
    paint_image (stroke, 0, grid, level);
}

MeiroLevel *
meiro_stroke_paint (const MeiroStroke *stroke, const MeiroLevel *level)
{
  MeiroLevel *painted = meiro_level_copy (level);
  g_autoptr (MeiroLevel) old_layer = meiro_layer_read (level);
  g_autoptr (MeiroLevel) layer = old_layer != NULL ? meiro_level_copy (old_layer) : NULL;

  if (layer != NULL && meiro_tool_uses_cell (stroke->pen.tool)
      && meiro_paint_is_in_layer (level->type, stroke->pen.cell))
    {
      MeiroStroke under = *stroke;

      under.pen.cell -= level->type->n_cells;
      paint_grid (&under, layer, level);
    }
  else
    paint_grid (stroke, painted, level);
  meiro_level_follow_edit (painted, level, NULL, NULL);
  if (layer == NULL)
    return painted;

  /* Clear the layer under any changed cell that cannot have one. */
  for (gsize i = 0; i < meiro_level_area (level); i++)
    if ((painted->cells[i] != level->cells[i] || layer->cells[i] != old_layer->cells[i])
        && !level->type->layer->fits_under (painted->cells[i]))
      layer->cells[i] = layer->type->blank;
  meiro_layer_store (painted, layer);
  return painted;
}
