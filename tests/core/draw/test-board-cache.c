#include "core/draw/board-cache.h"
#include "core/games/bricks/rules/shapes.h"
#include "core/games/maze/cells.h"
#include "core/level/layer.h"
#include "core/level/shape-settings.h"
#include "tests/support/pictures.h"
#include "tests/support/random-maze.h"
#include "tests/support/support.h"

static const MeiroPoint size = { 560, 420 };

static cairo_surface_t *
paint (MeiroBoardCache *board_cache, const MeiroLevel *level, MeiroLook look, const MeiroViewport *viewport)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, size.x, size.y);
  g_autoptr (cairo_t) cr = cairo_create (image);
  g_autoptr (GPtrArray) shapes = meiro_shapes_read (level);

  meiro_viewport_apply (viewport, cr);
  meiro_board_cache_paint (board_cache, cr, level, look, look == MEIRO_LOOK_EDITING);
  meiro_painter_paint_shapes (cr, level, shapes, look);
  return image;
}

static int
channel_at (cairo_surface_t *image, int x, int y, int shift)
{
  return (int) (((const guint32 *) cairo_image_surface_get_data (image))[y * size.x + x] >> shift & 0xFF);
}

/* Cairo smooths a clipped edge a shade differently, but anything stale would differ far more. */
static void
test_repainting_changes_equals_painting_afresh (void)
{
  static const double scales[] = { 3, 9.7, 17, 41.3 };
  MeiroRandom random = { 3 };

  for (gsize i = 0; i < G_N_ELEMENTS (scales); i++)
    {
      g_autoptr (MeiroLevel) level = test_random_maze (&random);
      g_autoptr (MeiroBoardCache) kept = meiro_board_cache_new ();
      g_autoptr (MeiroBoardCache) fresh = meiro_board_cache_new ();
      MeiroViewport viewport = { scales[i], { 12, -7 }, 1 };

      for (int step = 0; step < 60; step++)
        {
          cairo_surface_destroy (paint (kept, level, MEIRO_LOOK_EDITING, &viewport));
          level->cells[meiro_random_below (&random, (int) meiro_level_area (level))] =
              step % 2 ? MAZE_WALL : meiro_random_below (&random, MAZE_N_CELLS);
          viewport.origin.x -= 0.4;
        }

      g_autoptr (cairo_surface_t) repainted = paint (kept, level, MEIRO_LOOK_EDITING, &viewport);
      g_autoptr (cairo_surface_t) afresh = paint (fresh, level, MEIRO_LOOK_EDITING, &viewport);

      g_assert_cmpint (test_largest_difference (repainted, afresh), <, 24);
    }
}

static void
test_bonuses_and_shapes_are_repainted (void)
{
  g_autoptr (MeiroLevel) level = meiro_level_new (&bricks_level_type, 16, 24);
  g_autoptr (MeiroLevel) model = test_level (
      "...\n...\n...\n[Level]\ngame=bricks\n[Shape 1]\ncentre=9,9\nspin=9\noutline=-90,0 90,9 0,60");
  g_autoptr (GPtrArray) shapes = meiro_shapes_read (model);
  g_autoptr (MeiroLevel) bonuses = meiro_layer_read (level);
  g_autoptr (MeiroBoardCache) kept = meiro_board_cache_new ();
  MeiroViewport viewport = { 17.3, { 3, 2 }, 2 };
  MeiroRandom random = { 5 };

  for (int step = 0; step < 18; step++)
    {
      g_autoptr (cairo_surface_t) before = paint (kept, level, MEIRO_LOOK_EDITING, &viewport);
      g_autoptr (MeiroBoardCache) fresh = meiro_board_cache_new ();
      int place = meiro_random_below (&random, (int) meiro_level_area (level));

      if (step % 3 == 0)
        level->cells[place] = step;
      else if (step % 3 == 1)
        bonuses->cells[place] = step;
      else
        ((MeiroShape *) shapes->pdata[0])->centre = (MeiroPoint){ place % 16 * 40, place / 16 * 20 };
      meiro_layer_store (level, bonuses);
      meiro_shapes_store (level, shapes);

      g_autoptr (cairo_surface_t) repainted = paint (kept, level, MEIRO_LOOK_EDITING, &viewport);
      g_autoptr (cairo_surface_t) afresh = paint (fresh, level, MEIRO_LOOK_EDITING, &viewport);

      g_assert_cmpint (test_largest_difference (before, afresh), >, 48);
      g_assert_cmpint (test_largest_difference (repainted, afresh), <, 24);
    }
}

static void
test_walls_are_joined_and_inset (void)
{
  g_autoptr (MeiroLevel) level = test_level (",,,,\n,##,\n,,,,\n[Level]\ncolour=FF0000");
  g_autoptr (MeiroBoardCache) board_cache = meiro_board_cache_new ();
  g_autoptr (cairo_surface_t) image =
      paint (board_cache, level, MEIRO_LOOK_PLAY, &(MeiroViewport){ 100, .cell_width = 1 });

  /* The outline crosses the seam of the two cells, with none along it, and leaves their corners bare. */
  g_assert_cmpint (channel_at (image, 200, 130, 16), ==, 0xFF);
  g_assert_cmpint (channel_at (image, 200, 150, 16), <, 0x80);
  g_assert_cmpint (channel_at (image, 102, 102, 16), ==, MEIRO_NIGHT >> 16);
}

static void
test_editing_marks_what_play_hides (void)
{
  static const MeiroCell hidden[] = { MAZE_HOME,  MAZE_TUNNEL, MAZE_PLAYER, MAZE_GHOST,
                                      MAZE_BONUS, MAZE_NO_UP,  MAZE_VOID };
  g_autoptr (MeiroBoardCache) board_cache = meiro_board_cache_new ();
  g_autoptr (MeiroLevel) floor = test_level (",,,\n,,,\n,,,\n");

  for (gsize i = 0; i < G_N_ELEMENTS (hidden); i++)
    for (MeiroLook look = MEIRO_LOOK_PLAY; look <= MEIRO_LOOK_EDITING; look += MEIRO_LOOK_EDITING)
      {
        g_autoptr (MeiroLevel) marked = meiro_level_copy (floor);

        marked->cells[4] = hidden[i];

        g_autoptr (cairo_surface_t) without =
            paint (board_cache, floor, look, &(MeiroViewport){ 40, .cell_width = 1 });
        g_autoptr (cairo_surface_t) with =
            paint (board_cache, marked, look, &(MeiroViewport){ 40, .cell_width = 1 });

        g_assert_cmpint (test_largest_difference (with, without) > 24, ==, look == MEIRO_LOOK_EDITING);
      }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/board-cache/repainting-changes-equals-painting-afresh",
                   test_repainting_changes_equals_painting_afresh);
  g_test_add_func ("/board-cache/bonuses-and-shapes-are-repainted", test_bonuses_and_shapes_are_repainted);
  g_test_add_func ("/board-cache/walls-are-joined-and-inset", test_walls_are_joined_and_inset);
  g_test_add_func ("/board-cache/editing-marks-what-play-hides", test_editing_marks_what_play_hides);
  return test_run ();
}
