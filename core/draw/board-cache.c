/* The picture is kept in square tiles that are fixed to the level, so panning paints only what comes into
 * view, and memory follows the size of the window and not of the level. All sizes are in device pixels. */
#include "core/draw/board-cache.h"

#define TILE_PITCH 256

/* Tiles overlap, so that they show no seam even while the widget is slid or scaled. */
#define TILE_SIDE (TILE_PITCH + 1)

typedef struct
{
  MeiroPoint place;       /* Counted in tiles. */
  cairo_surface_t *image; /* NULL until it is painted. */
} Tile;

/* Everything that the picture depends on. */
typedef struct
{
  MeiroLevel *level;
  GArray *figures;
  MeiroLook look;
  double scale;
} Content;

struct MeiroBoardCache
{
  GArray *tiles;
  Content shown;
};

static void
tile_clear (gpointer tile)
{
  cairo_surface_destroy (((Tile *) tile)->image);
}

static GArray *
tiles_new (void)
{
  GArray *tiles = g_array_new (FALSE, FALSE, sizeof (Tile));

  g_array_set_clear_func (tiles, tile_clear);
  return tiles;
}

MeiroBoardCache *
meiro_board_cache_new (void)
{
  return g_memdup2 (&(MeiroBoardCache){ tiles_new (), { .figures = meiro_figures_new () } },
                    sizeof (MeiroBoardCache));
}

static void
clear (MeiroBoardCache *cache)
{
  g_array_unref (cache->tiles);
  g_array_unref (cache->shown.figures);
  g_clear_pointer (&cache->shown.level, meiro_level_free);
}

void
meiro_board_cache_free (MeiroBoardCache *cache)
{
  clear (cache);
  g_free (cache);
}

static gboolean
can_keep_tiles (const Content *before, const Content *after)
{
  const MeiroLevel *old = before->level;
  const MeiroLevel *level = after->level;

  return old != NULL && old->type == level->type && old->width == level->width && old->height == level->height
         && (old->settings == level->settings
             || meiro_colours_equal (meiro_level_get_colours (old), meiro_level_get_colours (level)))
         && before->look == after->look && before->scale == after->scale;
}

static gboolean
same_figure (const GArray *a, guint a_index, const GArray *b, guint b_index)
{
  const MeiroFigure *one = &g_array_index (a, MeiroFigure, a_index);
  const MeiroFigure *other = &g_array_index (b, MeiroFigure, b_index);

  return one->place.x == other->place.x && one->place.y == other->place.y && one->kind == other->kind
         && one->variant == other->variant;
}

/* The cells of the figures that differ, found by skipping the lists' common prefix and suffix. */
static GArray *
changed_figure_cells (const GArray *before, const GArray *after, const MeiroLevelType *type)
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
touched_by_change (const MeiroLevel *level, MeiroPoint cell, MeiroCell was)
{
  const MeiroPainter *painter = meiro_painter_for (level->type);

  return meiro_rect_grow (meiro_rect_between (cell, cell), painter->reach_of_change != NULL
                                                               ? painter->reach_of_change (level, cell, was)
                                                               : MEIRO_PAINTER_REACH);
}

/* The part of `cells` whose picture may have changed. */
static MeiroRect
stale_cells (const MeiroLevel *before, const MeiroLevel *after, const GArray *figure_cells, MeiroRect cells)
{
  MeiroRect near =
      meiro_rect_intersect (meiro_rect_grow (cells, MEIRO_PAINTER_REACH), meiro_level_bounds (after));
  MeiroRect stale = { 0 };

  for (int y = near.y; near.width > 0 && y < near.y + near.height; y++)
    {
      int start = meiro_level_index (after, (MeiroPoint){ near.x, y });

      if (memcmp (before->cells + start, after->cells + start, near.width) == 0)
        continue;
      for (int x = 0; x < near.width; x++)
        if (before->cells[start + x] != after->cells[start + x])
          stale = meiro_rect_union (
              stale, meiro_rect_intersect (cells, touched_by_change (after, (MeiroPoint){ near.x + x, y },
                                                                     before->cells[start + x])));
    }
  for (guint i = 0; i < figure_cells->len; i++)
    {
      MeiroPoint cell = meiro_points_get (figure_cells, i);

      stale = meiro_rect_union (stale,
                                meiro_rect_intersect (cells, meiro_rect_grow (meiro_rect_between (cell, cell),
                                                                              MEIRO_PAINTER_REACH)));
    }
  return stale;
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

/* The viewport for an image whose top left corner is that of the tile at `place`. */
static MeiroViewport
view_from (const Content *content, MeiroPoint place)
{
  return (MeiroViewport){ content->scale,
                          { -place.x * TILE_PITCH, -place.y * TILE_PITCH },
                          content->level->type->cell_width };
}

static void
paint (cairo_t *cr, const Content *content)
{
  meiro_painter_paint_field (cr, content->level, content->look, content->scale);
  meiro_painter_paint_figures (cr, content->level->type, content->figures);
}

static cairo_surface_t *
copy_tile (cairo_surface_t *picture, MeiroPoint corner)
{
  cairo_surface_t *image = meiro_image_new ((MeiroPoint){ TILE_SIDE, TILE_SIDE });
  g_autoptr (cairo_t) cr = cairo_create (image);

  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  cairo_set_source_surface (cr, picture, -corner.x, -corner.y);
  cairo_paint (cr);
  return image;
}

static void
refresh_tile (Tile *tile, const MeiroLevel *before, const Content *content, const GArray *figure_cells)
{
  MeiroViewport view = view_from (content, tile->place);
  MeiroRect cells = meiro_rect_between (meiro_viewport_cell_at (&view, 0, 0),
                                        meiro_viewport_cell_at (&view, TILE_SIDE, TILE_SIDE));
  MeiroRect stale = stale_cells (before, content->level, figure_cells, cells);

  if (meiro_rect_is_empty (stale))
    return;

  /* The old image may be a texture by now, which must never change. */
  g_autoptr (cairo_surface_t) old = tile->image;

  tile->image = copy_tile (old, (MeiroPoint){ 0, 0 });

  g_autoptr (cairo_t) cr = cairo_create (tile->image);

  meiro_viewport_apply (&view, cr);
  clip_to_cells (cr, stale, &view);
  paint (cr, content);
}

/* `tiles` are those of `places`, row by row. */
static Tile *
tile_at (const GArray *tiles, MeiroRect places, int x, int y)
{
  return &g_array_index (tiles, Tile, (y - places.y) * places.width + x - places.x);
}

/* Grows a block of unpainted tiles from `first`: to the right, and then down. */
static MeiroRect
blank_block (const GArray *tiles, MeiroRect places, MeiroPoint first)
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

/* Paints the block as one picture, since separate tiles would each paint their surroundings too. */
static void
paint_block (const GArray *tiles, MeiroRect places, MeiroRect block, const Content *content)
{
  MeiroViewport view = view_from (content, (MeiroPoint){ block.x, block.y });
  g_autoptr (cairo_surface_t) picture = meiro_image_new ((MeiroPoint){
      (block.width - 1) * TILE_PITCH + TILE_SIDE, (block.height - 1) * TILE_PITCH + TILE_SIDE });
  g_autoptr (cairo_t) cr = cairo_create (picture);

  meiro_viewport_apply (&view, cr);
  paint (cr, content);
  for (int y = 0; y < block.height; y++)
    for (int x = 0; x < block.width; x++)
      tile_at (tiles, places, block.x + x, block.y + y)->image =
          copy_tile (picture, (MeiroPoint){ x * TILE_PITCH, y * TILE_PITCH });
}

/* Steals a tile's image from the cache. NULL if there is none. */
static cairo_surface_t *
take_image (MeiroBoardCache *cache, MeiroPoint place)
{
  for (guint i = 0; i < cache->tiles->len; i++)
    if (meiro_point_equal (g_array_index (cache->tiles, Tile, i).place, place))
      return g_steal_pointer (&g_array_index (cache->tiles, Tile, i).image);
  return NULL;
}

/* Figures reach a little beyond the level's edges. In cairo's units. */
static MeiroRect
extent_of (const MeiroLevel *level)
{
  return meiro_rect_grow ((MeiroRect){ 0, 0, meiro_level_display_width (level), level->height },
                          MEIRO_PAINTER_REACH);
}

static MeiroRect
visible_tiles (cairo_t *cr, const Content *content)
{
  MeiroViewport tiling = { TILE_PITCH / content->scale, .cell_width = 1 };
  MeiroRect reach = extent_of (content->level);
  double left;
  double top;
  double right;
  double bottom;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  return meiro_rect_intersect (
      meiro_rect_between (meiro_viewport_cell_at (&tiling, reach.x, reach.y),
                          meiro_viewport_cell_at (&tiling, reach.x + reach.width, reach.y + reach.height)),
      meiro_rect_between (meiro_viewport_cell_at (&tiling, left, top),
                          meiro_viewport_cell_at (&tiling, right, bottom)));
}

static GArray *
update_tiles (MeiroBoardCache *cache, const Content *content, MeiroRect places)
{
  gboolean can_keep = can_keep_tiles (&cache->shown, content);
  g_autoptr (GArray) figure_cells =
      changed_figure_cells (cache->shown.figures, content->figures, content->level->type);
  GArray *tiles = tiles_new ();

  for (Tile tile = { { 0, places.y } }; tile.place.y < places.y + places.height; tile.place.y++)
    for (tile.place.x = places.x; tile.place.x < places.x + places.width; tile.place.x++)
      {
        tile.image = can_keep ? take_image (cache, tile.place) : NULL;
        if (tile.image != NULL)
          refresh_tile (&tile, cache->shown.level, content, figure_cells);
        g_array_append_val (tiles, tile);
      }
  for (guint i = 0; i < tiles->len; i++)
    if (g_array_index (tiles, Tile, i).image == NULL)
      paint_block (tiles, places, blank_block (tiles, places, g_array_index (tiles, Tile, i).place), content);
  return tiles;
}

void
meiro_board_cache_paint (MeiroBoardCache *cache, cairo_t *cr, const MeiroLevel *level, MeiroLook look,
                         gboolean has_figures)
{
  cairo_matrix_t view;

  cairo_get_matrix (cr, &view);

  Content content = { meiro_level_copy (level),
                      has_figures ? meiro_painter_for (level->type)->list_figures (level)
                                  : meiro_figures_new (),
                      look, view.xx };

  if (look == MEIRO_LOOK_EDITING)
    meiro_painter_list_tokens (level, content.figures);

  GArray *tiles = update_tiles (cache, &content, visible_tiles (cr, &content));
  MeiroRect extent = extent_of (level);

  clear (cache);
  *cache = (MeiroBoardCache){ tiles, content };
  meiro_sprite_tint (cr, MEIRO_NIGHT, 1);
  cairo_save (cr);
  meiro_sprite_clip (cr, extent.x, extent.y, extent.width, extent.height);
  for (guint i = 0; i < tiles->len; i++)
    {
      const Tile *tile = &g_array_index (tiles, Tile, i);

      meiro_sprite_image (cr, tile->image,
                          (MeiroPoint){ (int) view.x0 + tile->place.x * TILE_PITCH,
                                        (int) view.y0 + tile->place.y * TILE_PITCH });
    }
  cairo_restore (cr);
}
