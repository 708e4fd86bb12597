#include "app/play/view/minimap.h"
#include "app/play/view/camera.h"

#define LONGEST_SIDE 170.0
#define MARGIN 14
#define BLIP_PIXELS 3
#define FADING_CELLS 3

void
meiro_minimap_clear (MeiroMinimap *minimap)
{
  g_clear_pointer (&minimap->image, cairo_surface_destroy);
}

static void
refresh (MeiroMinimap *minimap, const MeiroLevel *board, double scale, int food_left)
{
  /* Less than a pixel's worth of food would not show. */
  if (minimap->image != NULL && minimap->scale == scale
      && abs (minimap->food_left - food_left) * scale * scale < 1)
    return;
  meiro_minimap_clear (minimap);
  *minimap = (MeiroMinimap){ cairo_image_surface_create (
                                 CAIRO_FORMAT_RGB24, (int) ceil (meiro_level_display_width (board) * scale),
                                 (int) ceil (board->height * scale)),
                             scale, food_left, minimap->serial + 1 };

  g_autoptr (cairo_surface_t) cells = meiro_painter_to_cell_image (board, meiro_level_bounds (board));
  g_autoptr (cairo_t) cr = cairo_create (minimap->image);

  cairo_scale (cr, scale, scale);
  meiro_painter_paint_cell_image (cr, cells, board->type, (MeiroPoint){ 0, 0 },
                                  scale >= 2 ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD, 1);
}

/* The minimap fades as the player comes near, or it would hide that corner of the maze. */
static double
opacity_of (const MeiroScene *scene, const MeiroViewport *view, MeiroVector lower_left)
{
  MeiroVector player = meiro_painter_for (scene->session->level->type)->focus (scene);
  double cells = fmax ((lower_left.x - view->origin.x) / view->scale - player.x,
                       player.y - (lower_left.y - view->origin.y) / view->scale);

  return CLAMP (cells / FADING_CELLS - 1, 0.12, 1);
}

/* The origin is the picture's corner, and `size` is in the widget's pixels. */
static void
paint_background (const MeiroMinimap *minimap, cairo_t *cr, MeiroVector size, double opacity)
{
  if (!meiro_sprite_begin (cr, (MeiroVector){ 0, 0 }, "minimap %u %a", minimap->serial, opacity))
    return;
  meiro_draw_rounded_box (cr, -5, -5, size.x + 10, size.y + 10, 7);
  meiro_draw_set (cr, MEIRO_NIGHT, 0.92 * opacity);
  cairo_fill_preserve (cr);
  meiro_draw_stroke (cr, 0x98A2D4, 0.6 * opacity, 1);
  meiro_sprite_clip (cr, 0, 0, size.x, size.y);
  meiro_draw_push_transform (cr, (MeiroVector){ 0, 0 }, 1 / meiro_draw_pixels_to_unit (cr));
  cairo_set_source_surface (cr, minimap->image, 0, 0);
  cairo_paint_with_alpha (cr, 0.6 * opacity);
  cairo_restore (cr);
  meiro_sprite_end (cr);
}

void
meiro_minimap_paint (MeiroMinimap *minimap, cairo_t *cr, const MeiroLevel *board, const MeiroScene *scene,
                     const MeiroFraming *framing)
{
  const MeiroViewport *view = &framing->viewport;
  double density = meiro_draw_pixels_to_unit (cr);
  int breadth = meiro_level_display_width (board);
  int bar = meiro_camera_get_bar (board, framing->size);
  MeiroVector seen = { framing->size.x / view->scale, (framing->size.y - 2 * bar) / view->scale };
  double scale = fmin (LONGEST_SIDE, framing->size.y / 3.5) / MAX (breadth, board->height);

  if (seen.x >= breadth && seen.y >= board->height)
    return;
  refresh (minimap, board, scale * density, meiro_session_status (scene->session).food_left);

  MeiroVector corner = { meiro_whole_pixels (framing->size.x - MARGIN - breadth * scale, density),
                         meiro_whole_pixels (MEIRO_VIEWPORT_BAR + MARGIN / 2.0, density) };
  MeiroVector size = { breadth * scale, board->height * scale };
  double opacity =
      meiro_sprite_quantise (opacity_of (scene, view, (MeiroVector){ corner.x, corner.y + size.y }), 16);

  meiro_draw_push_transform (cr, corner, 1);
  paint_background (minimap, cr, size, opacity);
  meiro_sprite_clip (cr, 0, 0, size.x, size.y);
  cairo_push_group (cr);
  cairo_scale (cr, scale, scale);
  cairo_rectangle (cr, -view->origin.x / view->scale, (bar - view->origin.y) / view->scale, seen.x, seen.y);
  meiro_draw_stroke (cr, MEIRO_WHITE, 0.85, 1.5 / scale);
  if (meiro_painter_for (board->type)->paint_blips != NULL)
    meiro_painter_for (board->type)->paint_blips (cr, scene, BLIP_PIXELS / scale);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, opacity);
  cairo_restore (cr);
  meiro_sprite_split (cr);
}
