/* What the lab lays over a game. */
#include "core/draw/painter.h"
#include "core/level/game-module.h"
#include "tests/support/pictures.h"
#include "tests/support/support.h"

static const TestOverlay cases[] = {
  { "maze-targets", "maze", 200, MEIRO_DEBUG_TARGETS },
  { "maze-paths", "maze", 200, MEIRO_DEBUG_PATHS },
  { "maze-modes", "maze", 200, MEIRO_DEBUG_MODES },
  { "bricks-paths", "bricks", 200, MEIRO_DEBUG_PATHS },
};

static gboolean
shows_modes (const MeiroSession *session, int stage_ticks)
{
  cairo_surface_t *record = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
  cairo_t *cr = cairo_create (record);
  cairo_rectangle_t ink;

  cairo_scale (cr, 20, 20);
  meiro_painter_for (session->level->type)
      ->paint_debug_overlay (cr, &(MeiroScene){ .session = session,
                                                .stage = MEIRO_STAGE_OVER,
                                                .stage_ticks = stage_ticks,
                                                .debug_flags = MEIRO_DEBUG_MODES });
  cairo_recording_surface_ink_extents (record, &ink.x, &ink.y, &ink.width, &ink.height);
  cairo_destroy (cr);
  cairo_surface_destroy (record);
  return ink.width > 0;
}

static void
test_labels_go_with_their_ghosts (void)
{
  g_autoptr (MeiroSession) session = test_session ("########\n#.G...P#\n########\n[Rules]\nlives=1\n");

  test_play (session, "1:left", 1000);
  g_assert_true (shows_modes (session, 0));
  g_assert_false (shows_modes (session, 200));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add_cases ("/debug-overlay", cases, test_check_overlay);
  g_test_add_func ("/debug-overlay/labels-go-with-their-ghosts", test_labels_go_with_their_ghosts);
  return test_run ();
}
