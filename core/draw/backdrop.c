/* The picture is kept in square tiles that are fixed to the level, so panning paints only what comes into
 * view, and memory follows the size of the window and not of the level. */
#include "core/draw/backdrop.h"

#include "core/level/shape-settings.h"

#define TILE_PIXELS 128

struct MeiroBackdrop
{
  GPtrArray *tiles;
  gint64 last_serial;

  /* What the tiles show. */
  MeiroLevel *level;
  GArray *figures;
  GPtrArray *shapes;
  MeiroFraming framing;
};

/* What they are to show next. */
typedef struct
{
  const MeiroLevel *level;
  GArray *figures;
  GPtrArray *shapes;
  GArray *stirred; /* The cells of figures that came or went. */
  MeiroRect swept; /* And those of such shapes. */
} Change;

MeiroBackdrop *
meiro_backdrop_new (void)
{
  MeiroBackdrop *backdrop = g_new0 (MeiroBackdrop, 1);

  backdrop->tiles = meiro_tiles_new ();
  backdrop->figures = meiro_figures_new ();
  backdrop->shapes = meiro_shapes_new ();
  return backdrop;
}

void
meiro_backdrop_free (MeiroBackdrop *backdrop)
{
  g_ptr_array_unref (backdrop->tiles);
  g_array_unref (backdrop->figures);
  g_ptr_array_unref (backdrop->shapes);
  g_clear_pointer (&backdrop->level, meiro_level_free);
  g_free (backdrop);
}

void
meiro_backdrop_forget (MeiroBackdrop *backdrop)
{
  g_ptr_array_set_size (backdrop->tiles, 0);
}

static gboolean
can_keep_tiles (const MeiroBackdrop *backdrop, const MeiroLevel *level, const MeiroFraming *framing)
{
  const MeiroLevel *old = backdrop->level;

  return old != NULL && old->type == level->type && old->width == level->width && old->height == level->height
         && (old->settings == level->settings
             || meiro_painter_level_colour (old) == meiro_painter_level_colour (level))
         && framing->look == backdrop->framing.look
         && framing->viewport.scale == backdrop->framing.viewport.scale
         && framing->scale_factor == backdrop->framing.scale_factor;
}

static gboolean
same_figure (const GArray *a, guint a_index, const GArray *b, guint b_index)
{
  const MeiroFigure *one = &g_array_index (a, MeiroFigure, a_index);
  const MeiroFigure *other = &g_array_index (b, MeiroFigure, b_index);

  return one->place.x == other->place.x && one->place.y == other->place.y && one->kind == other->kind
         && one->variant == other->variant;
}

/* All but those that the two lists begin and end with alike. */
static GArray *
stirred_cells (const GArray *before, const GArray *after, const MeiroLevelType *type)
{
  const GArray *lists[] = { before, after };
  guint shorter = MIN (before->len, after->len);
  GArray *cells = meiro_points_new ();
  guint head = 0;
  guint tail = 0;

  while (head < shorter && same_figure (before, head, after, head))
    head++;
  while (head + tail < shorter && same_figure (before, before->len - 1 - tail, after, after->len - 1 - tail))
    tail++;
  for (gsize list = 0; list < G_N_ELEMENTS (lists); list++)
    for (guint i = head; i + tail < lists[list]->len; i++)
      meiro_points_add (cells, meiro_figure_cell (&g_array_index (lists[list], MeiroFigure, i), type));
  return cells;
}

static MeiroRect
swept_cells (const GPtrArray *before, const GPtrArray *after, const MeiroLevelType *type)
{
  MeiroRect swept = { 0 };

  for (guint i = 0; i < MAX (before->len, after->len); i++)
    {
      if (i < MIN (before->len, after->len) && meiro_shape_equal (before->pdata[i], after->pdata[i]))
        continue;
      if (i < before->len)
        swept = meiro_rect_union (swept, meiro_shape_swept_cells (before->pdata[i], type));
      if (i < after->len)
        swept = meiro_rect_union (swept, meiro_shape_swept_cells (after->pdata[i], type));
    }
  return swept;
}

static MeiroRect
changed_cells (const MeiroLevel *before, const Change *change, MeiroRect near)
{
  const MeiroLevel *after = change->level;
  MeiroRect within = meiro_rect_intersect (near, meiro_level_bounds (after));
  MeiroRect changed = meiro_rect_intersect (near, change->swept);

  for (int y = within.y; within.width > 0 && y < within.y + within.height; y++)
    {
      int start = meiro_level_index (after, (MeiroPoint){ within.x, y });

      if (memcmp (before->cells + start, after->cells + start, within.width) == 0)
        continue;
      for (int x = 0; x < within.width; x++)
        if (before->cells[start + x] != after->cells[start + x])
          changed = meiro_rect_union (changed, (MeiroRect){ within.x + x, y, 1, 1 });
    }
  for (guint i = 0; i < change->stirred->len; i++)
    {
      MeiroPoint cell = meiro_points_get (change->stirred, i);

      if (meiro_rect_contains (near, cell))
        changed = meiro_rect_union (changed, meiro_rect_between (cell, cell));
    }
  return changed;
}

/* On whole pixels, or the repainted part would leave a seam. */
static void
clip_to_cells (cairo_t *cr, MeiroRect cells, const MeiroViewport *view)
{
  double scale = view->scale;
  double left = floor (cells.x * view->cell_width * scale);
  double right = ceil ((cells.x + cells.width) * view->cell_width * scale);
  double top = floor (cells.y * scale);
  double bottom = ceil ((cells.y + cells.height) * scale);

  cairo_rectangle (cr, left / scale, top / scale, (right - left) / scale, (bottom - top) / scale);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_clip (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_DEFAULT);
}

/* Of an image whose top left corner is that of the tile at `place`. */
static MeiroViewport
view_from (const MeiroBackdrop *backdrop, MeiroPoint place)
{
  MeiroViewport view = backdrop->framing.viewport;

  view.origin = (MeiroVector){ -place.x * TILE_PIXELS, -place.y * TILE_PIXELS };
  return view;
}

static void
paint (cairo_t *cr, const MeiroFraming *framing, const Change *change)
{
  meiro_painter_paint_field (cr, change->level, framing->look,
                             framing->viewport.scale * framing->scale_factor);
  meiro_painter_paint_shapes (cr, change->level, change->shapes, framing->look);
  meiro_painter_paint_figures (cr, change->level->type, change->figures);
}

static void
refresh_tile (MeiroBackdrop *backdrop, MeiroTile *tile, const Change *change)
{
  MeiroViewport view = view_from (backdrop, tile->place);
  MeiroRect cells = meiro_rect_between (meiro_viewport_cell_at (&view, 0, 0),
                                        meiro_viewport_cell_at (&view, TILE_PIXELS, TILE_PIXELS));
  MeiroRect changed = changed_cells (backdrop->level, change, meiro_rect_grow (cells, MEIRO_PAINTER_REACH));

  if (meiro_rect_is_empty (changed))
    return;

  g_autoptr (cairo_t) cr = cairo_create (tile->image);

  meiro_viewport_apply (&view, cr);
  clip_to_cells (cr, meiro_rect_grow (changed, MEIRO_PAINTER_REACH), &view);
  paint (cr, &backdrop->framing, change);
  tile->serial = ++backdrop->last_serial;
}

/* `tiles` are those of `places`, row by row. */
static MeiroTile *
tile_at (const GPtrArray *tiles, MeiroRect places, int x, int y)
{
  return tiles->pdata[(y - places.y) * places.width + x - places.x];
}

/* As far right from a blank tile as they are blank, and then as far down. */
static MeiroRect
blank_block (const GPtrArray *tiles, MeiroRect places, MeiroPoint first)
{
  MeiroRect block = { first.x, first.y, 1, 1 };

  while (block.x + block.width < places.x + places.width
         && tile_at (tiles, places, block.x + block.width, block.y)->image == NULL)
    block.width++;
  for (; block.y + block.height < places.y + places.height; block.height++)
    for (int x = block.x; x < block.x + block.width; x++)
      if (tile_at (tiles, places, x, block.y + block.height)->image != NULL)
        return block;
  return block;
}

/* As one picture, since each tile by itself would paint its surroundings too. */
static void
paint_block (MeiroBackdrop *backdrop, const GPtrArray *tiles, MeiroRect places, MeiroRect block,
             const Change *change)
{
  int factor = backdrop->framing.scale_factor;
  MeiroViewport view = view_from (backdrop, (MeiroPoint){ block.x, block.y });
  g_autoptr (cairo_surface_t) picture = meiro_tile_image_new (CAIRO_FORMAT_RGB24, block.width * TILE_PIXELS,
                                                              block.height * TILE_PIXELS, factor);
  g_autoptr (cairo_t) cr = cairo_create (picture);

  meiro_viewport_apply (&view, cr);
  paint (cr, &backdrop->framing, change);
  for (int y = 0; y < block.height; y++)
    for (int x = 0; x < block.width; x++)
      {
        MeiroTile *tile = tile_at (tiles, places, block.x + x, block.y + y);

        tile->image = meiro_tile_image_new (CAIRO_FORMAT_RGB24, TILE_PIXELS, TILE_PIXELS, factor);
        tile->serial = ++backdrop->last_serial;

        g_autoptr (cairo_t) cut = cairo_create (tile->image);

        cairo_set_source_surface (cut, picture, -x * TILE_PIXELS, -y * TILE_PIXELS);
        cairo_paint (cut);
      }
}

static void
refresh (MeiroBackdrop *backdrop, const GPtrArray *tiles, MeiroRect places, const Change *change)
{
  for (guint i = 0; i < tiles->len; i++)
    if (((MeiroTile *) tiles->pdata[i])->image != NULL)
      refresh_tile (backdrop, tiles->pdata[i], change);
  for (guint i = 0; i < tiles->len; i++)
    {
      const MeiroTile *tile = tiles->pdata[i];

      if (tile->image == NULL)
        paint_block (backdrop, tiles, places, blank_block (tiles, places, tile->place), change);
    }
}

/* Takes the tile out of the backdrop, or makes a blank one. */
static MeiroTile *
take_tile (MeiroBackdrop *backdrop, MeiroPoint place)
{
  for (guint i = 0; i < backdrop->tiles->len; i++)
    if (meiro_point_equal (((MeiroTile *) backdrop->tiles->pdata[i])->place, place))
      return g_ptr_array_steal_index (backdrop->tiles, i);

  return g_memdup2 (&(MeiroTile){ .place = place }, sizeof (MeiroTile));
}

/* Figures reach a little beyond the level's edges. */
static MeiroRect
visible_tiles (const MeiroLevel *level, const MeiroFraming *framing, MeiroPoint origin)
{
  MeiroViewport tiling = { TILE_PIXELS, { origin.x, origin.y }, 1 };
  double scale = framing->viewport.scale;
  double reach = MEIRO_PAINTER_REACH * scale;
  MeiroPoint first = meiro_viewport_cell_at (&tiling, origin.x - reach, origin.y - reach);
  MeiroPoint last = meiro_viewport_cell_at (&tiling, origin.x + meiro_level_breadth (level) * scale + reach,
                                            origin.y + level->height * scale + reach);

  return meiro_rect_intersect (
      meiro_rect_between (first, last),
      meiro_rect_between (meiro_viewport_cell_at (&tiling, 0, 0),
                          meiro_viewport_cell_at (&tiling, framing->size.x - 1, framing->size.y - 1)));
}

const GPtrArray *
meiro_backdrop_update (MeiroBackdrop *backdrop, const MeiroLevel *level, const MeiroFraming *framing)
{
  MeiroPoint origin = { (int) lround (framing->viewport.origin.x),
                        (int) lround (framing->viewport.origin.y) };
  MeiroRect places = visible_tiles (level, framing, origin);
  GPtrArray *shown = meiro_tiles_new ();
  gboolean is_peopled = framing->look == MEIRO_LOOK_EDITING && !framing->is_vacated;
  GArray *figures = is_peopled ? meiro_painter_for (level->type)->list_figures (level) : meiro_figures_new ();
  GPtrArray *shapes = is_peopled ? meiro_shapes_read (level) : meiro_shapes_new ();

  if (framing->look == MEIRO_LOOK_EDITING)
    meiro_painter_list_tokens (level, figures);

  g_autoptr (GArray) stirred = stirred_cells (backdrop->figures, figures, level->type);
  Change change = { level, figures, shapes, stirred, swept_cells (backdrop->shapes, shapes, level->type) };

  if (!can_keep_tiles (backdrop, level, framing))
    meiro_backdrop_forget (backdrop);
  backdrop->framing = *framing;

  for (int y = places.y; y < places.y + places.height; y++)
    for (int x = places.x; x < places.x + places.width; x++)
      {
        MeiroTile *tile = take_tile (backdrop, (MeiroPoint){ x, y });

        tile->area =
            (MeiroRect){ origin.x + x * TILE_PIXELS, origin.y + y * TILE_PIXELS, TILE_PIXELS, TILE_PIXELS };
        g_ptr_array_add (shown, tile);
      }
  refresh (backdrop, shown, places, &change);

  g_ptr_array_unref (backdrop->tiles);
  g_array_unref (backdrop->figures);
  g_ptr_array_unref (backdrop->shapes);
  g_clear_pointer (&backdrop->level, meiro_level_free);
  backdrop->tiles = shown;
  backdrop->figures = figures;
  backdrop->shapes = shapes;
  backdrop->level = meiro_level_copy (level);
  return shown;
}
