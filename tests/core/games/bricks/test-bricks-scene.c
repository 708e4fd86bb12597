#include "core/draw/painter.h"
#include "core/engine/bot.h"
#include "core/engine/pack.h"
#include "core/games/bricks/module.h"
#include "tests/support/bricks-play.h"

#define SCALE 5
#define ALL_DEBUG_FLAGS (MEIRO_DEBUG_TARGETS | MEIRO_DEBUG_PATHS | MEIRO_DEBUG_MODES | MEIRO_DEBUG_TIMERS)

static GBytes *
paint (const MeiroScene *scene)
{
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 32 * SCALE, 24 * SCALE);
  g_autoptr (cairo_t) cr = cairo_create (image);

  cairo_scale (cr, SCALE, SCALE);
  bricks_painter.paint_scene (cr, scene);
  bricks_painter.paint_debug_overlay (cr, scene);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush (image);
  return g_bytes_new (cairo_image_surface_get_data (image), sizeof (guint32) * 32 * SCALE * 24 * SCALE);
}

/* At a place in the field's units. */
static gboolean
is_painted (GBytes *frame, int x, int y)
{
  return ((const guint32 *) g_bytes_get_data (frame, NULL))[y * SCALE / 20 * 32 * SCALE + x * SCALE / 20]
         != 0;
}

static void
test_a_scene_depends_on_the_state_alone (void)
{
  g_autoptr (GPtrArray) levels = meiro_bundled_levels (&bricks_game);
  g_autoptr (MeiroSession) session = test_begin (levels->pdata[levels->len - 1]);
  g_autoptr (MeiroBot) bot = meiro_bot_new (&bricks_game, session->setup, MEIRO_GRADE_GOOD, 1);
  g_autoptr (GBytes) earlier = g_bytes_new (NULL, 0);

  for (int tick = 0; meiro_session_is_running (session, 3000); tick++)
    {
      g_autofree void *previous = g_memdup2 (session->state, session->state_size);
      MeiroScene scene = { session, previous, 0.5, MEIRO_STAGE_PLAYING, .debug_flags = ALL_DEBUG_FLAGS };

      meiro_session_step (session, meiro_bot_decide (bot, session->state), NULL);
      if (tick % 37 != 0)
        continue;

      g_autoptr (GBytes) frame = paint (&scene);
      g_autoptr (GBytes) again = paint (&scene);

      g_assert_true (g_bytes_equal (frame, again));
      g_assert_false (g_bytes_equal (frame, earlier));
      g_bytes_unref (earlier);
      earlier = g_bytes_ref (frame);
    }
}

static void
test_the_path_shows_the_bounce_to_come (void)
{
  g_autoptr (MeiroSession) session = test_bricks_session ("R", "");
  MeiroScene scene = { session, session->state, .stage = MEIRO_STAGE_PLAYING };

  test_throw_ball (session, 534, 100, 135);

  g_autoptr (GBytes) plain = paint (&scene);

  scene.debug_flags = MEIRO_DEBUG_PATHS;

  g_autoptr (GBytes) shown = paint (&scene);

  g_assert_false (is_painted (plain, 533, 301));
  g_assert_true (is_painted (shown, 533, 301));
}

static void
test_the_text_look (void)
{
  g_autoptr (MeiroSession) session =
      test_session ("....\n.R2.\n....\n....\n....\n....\n[Level]\ngame=bricks\n");
  g_autoptr (MeiroTextGrid) sheet =
      meiro_painter_paint_text (session->level, NULL, meiro_level_bounds (session->level));
  g_autofree char *text = test_take_text (meiro_text_grid_to_text (sheet));

  test_assert_contains (text, "(   [__][22]   )\n"
                              "(              )\n"
                              "(        O     )\n"
                              "(   (======)   )\n");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/bricks/scene/a-scene-depends-on-the-state-alone",
                   test_a_scene_depends_on_the_state_alone);
  g_test_add_func ("/bricks/scene/the-path-shows-the-bounce-to-come", test_the_path_shows_the_bounce_to_come);
  g_test_add_func ("/bricks/scene/the-text-look", test_the_text_look);
  return test_run ();
}
