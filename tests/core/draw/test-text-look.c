#include "core/draw/painter.h"
#include "core/draw/text/crossings.h"
#include "core/draw/text/crt-renderer.h"
#include "tests/support/pictures.h"
#include "tests/support/support.h"

static void
assert_reads (const MeiroTextGrid *grid, const char *expected)
{
  g_autofree char *text = test_take_text (meiro_text_grid_to_text (grid));

  g_assert_cmpstr (text, ==, expected);
}

static void
test_every_crossing_shows (void)
{
  g_assert_cmpint (meiro_crossings_to_character (0), ==, ' ');
  for (int crossings = 1; crossings < 256; crossings++)
    g_assert_true (g_ascii_isgraph (meiro_crossings_to_character (crossings)));
}

static void
test_an_outline_becomes_characters (void)
{
  g_autoptr (MeiroTextGrid) grid = meiro_text_grid_new ((MeiroRect){ 10, 20, 3, 3 }, 1, 1);
  const MeiroVector box[] = { { 10.2, 20.2 }, { 12.8, 20.2 }, { 12.8, 22.8 }, { 10.2, 22.8 } };

  for (int i = 0; i < 4; i++)
    meiro_text_grid_line (grid, box[i], box[(i + 1) % 4], MEIRO_TEXT_COLOUR_RED);
  meiro_text_grid_put (grid, (MeiroVector){ 11.5, 21.5 }, "hi", MEIRO_TEXT_COLOUR_GREEN);
  meiro_text_grid_line (grid, (MeiroVector){ -500, -500 }, (MeiroVector){ 500, -400 }, MEIRO_TEXT_COLOUR_RED);
  assert_reads (grid, "F----7\n"
                      "( hi )\n"
                      "L____J\n");
  g_assert_cmpint (meiro_text_grid_get (grid, (MeiroPoint){ 2, 1 }).colour, ==, MEIRO_TEXT_COLOUR_GREEN);
}

static void
test_a_maze_in_play (void)
{
  g_autoptr (MeiroSession) session = test_session ("########\n#o...P.#\n########\n");
  g_autoptr (MeiroLevel) board = meiro_level_copy (session->level);

  test_play (session, "1:left", 17);
  meiro_painter_for (board->type)->update_board (board, session);

  g_autoptr (MeiroTextGrid) grid =
      meiro_painter_paint_text (board, &(MeiroScene){ session, session->state }, meiro_level_bounds (board));

  assert_reads (grid, "F+============+7\n"
                      "()**.  >@ $$. ()\n"
                      "L+============+J\n");
}

/* The mean column of one gun's light, which must be there. */
static double
find_light (cairo_surface_t *image, int shift)
{
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (image);
  int sum = 0;
  int count = 0;

  for (int i = 0; i < 200 * 100; i++)
    if ((pixels[i] >> shift & 0xFF) > 0x80)
      {
        sum += i % 200;
        count++;
      }
  g_assert_cmpint (count, >, 100);
  return (double) sum / count;
}

static cairo_surface_t *
photograph (MeiroCrtRenderer *crt, const MeiroTextGrid *grid, const MeiroCrtView *view)
{
  cairo_surface_t *image = meiro_image_new (view->size);
  g_autoptr (cairo_t) cr = cairo_create (image);

  meiro_crt_renderer_paint (crt, cr, grid, view);
  cairo_surface_flush (image);
  return image;
}

static void
test_a_kept_picture_equals_a_fresh_one (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (MeiroTextGrid) grid = meiro_text_grid_new ((MeiroRect){ 0, 0, 16, 12 }, 1, 1);
  g_autoptr (MeiroCrtRenderer) kept = meiro_crt_renderer_new ();
  g_autoptr (MeiroCompositor) compositor = meiro_compositor_new ();
  MeiroCrtView view = { { 300, 200 }, { -20, -20 }, 24 };

  for (int frame = 1; frame <= 60; frame++)
    {
      meiro_text_grid_put (
          grid, (MeiroVector){ g_rand_double_range (random, 0, 16), g_rand_double_range (random, 0, 12) },
          frame % 2 ? "#@" : "W", g_rand_int_range (random, 1, MEIRO_N_TEXT_COLOURS));
      view.seconds += frame % 4 == 0 ? 0.1 : 0;
      view.corner.x += frame % 7 == 0 ? 3.5 : 0;
      view.line_height += frame % 13 == 0 ? 0.5 : 0;
      view.size.x += frame % 17 == 0 ? 50 : 0;

      double density = frame < 50 ? 1 : 1.25;
      g_autoptr (MeiroCrtRenderer) fresh = meiro_crt_renderer_new ();
      g_autoptr (cairo_t) cr = test_begin_picture (view.size, density);

      meiro_crt_renderer_paint (fresh, cr, grid, &view);
      meiro_crt_renderer_paint (kept, meiro_compositor_begin (compositor, view.size, density), grid, &view);
      g_assert_cmpint (test_compare_frame (meiro_compositor_end (compositor), cr, 2), ==, 0);
    }
}

/* The scan lines and the bulge are the same all along the middle of the screen, so a character must be too.
 */
static void
test_a_character_is_whole_anywhere (void)
{
  g_autoptr (MeiroTextGrid) grid = meiro_text_grid_new ((MeiroRect){ 0, 0, 1, 1 }, 1, 1);
  g_autoptr (MeiroCrtRenderer) crt = meiro_crt_renderer_new ();

  meiro_text_grid_put (grid, (MeiroVector){ 0.25, 0.5 }, "H", MEIRO_TEXT_COLOUR_WHITE);
  for (int left = 100; left < 132; left++)
    {
      g_autoptr (cairo_surface_t) image =
          photograph (crt, grid, &(MeiroCrtView){ { 200, 100 }, { left, 50 }, 48 });

      g_assert_cmpfloat_with_epsilon (find_light (image, 16), left + 10, 1);
      g_assert_cmpfloat_with_epsilon (find_light (image, 0), left + 14, 1);
    }
}

static void
test_the_crt_parts_red_from_blue (void)
{
  g_autoptr (MeiroTextGrid) grid = meiro_text_grid_new ((MeiroRect){ 0, 0, 9, 1 }, 1, 1);
  g_autoptr (MeiroCrtRenderer) crt = meiro_crt_renderer_new ();

  /* The second is beyond the widget. */
  meiro_text_grid_put (grid, (MeiroVector){ 2, 0.5 }, "H", MEIRO_TEXT_COLOUR_WHITE);
  meiro_text_grid_put (grid, (MeiroVector){ 8, 0.5 }, "H", MEIRO_TEXT_COLOUR_WHITE);
  g_autoptr (cairo_surface_t) image = photograph (crt, grid, &(MeiroCrtView){ { 200, 100 }, { 0, 25 }, 48 });
  g_assert_cmpfloat_with_epsilon (find_light (image, 8), 108, 3);
  g_assert_cmpfloat_with_epsilon (find_light (image, 0) - find_light (image, 16), 4, 0.5);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/text-look/every-crossing-shows", test_every_crossing_shows);
  g_test_add_func ("/text-look/an-outline-becomes-characters", test_an_outline_becomes_characters);
  g_test_add_func ("/text-look/a-maze-in-play", test_a_maze_in_play);
  g_test_add_func ("/text-look/the-crt-parts-red-from-blue", test_the_crt_parts_red_from_blue);
  g_test_add_func ("/text-look/a-kept-picture-equals-a-fresh-one", test_a_kept_picture_equals_a_fresh_one);
  g_test_add_func ("/text-look/a-character-is-whole-anywhere", test_a_character_is_whole_anywhere);
  return test_run ();
}
