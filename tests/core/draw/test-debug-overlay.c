/* What the lab lays over a game. */
#include "core/draw/painter.h"
#include "core/engine/bot.h"
#include "core/level/game-module.h"
#include "tests/support/pictures.h"
#include "tests/support/support.h"

typedef struct
{
  const char *name;
  const char *game;
  int n_ticks;
  MeiroDebugFlags debug_flag;
} Case;

static const Case cases[] = {
  { "maze-targets", "maze", 200, MEIRO_DEBUG_TARGETS }, { "maze-paths", "maze", 200, MEIRO_DEBUG_PATHS },
  { "maze-modes", "maze", 200, MEIRO_DEBUG_MODES },     { "bricks-paths", "bricks", 200, MEIRO_DEBUG_PATHS },
  { "fuse-targets", "fuse", 1, MEIRO_DEBUG_TARGETS },   { "fuse-modes", "fuse", 1, MEIRO_DEBUG_MODES },
};

static cairo_surface_t *
paint (const MeiroSession *session, MeiroDebugFlags debug_flags)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 500, 500);
  g_autoptr (cairo_t) cr = cairo_create (image);

  meiro_draw_push_transform (cr, (MeiroVector){ 20, 20 }, 14);
  meiro_painter_for (session->level->type)
      ->paint_debug_overlay (
          cr, &(MeiroScene){ session, session->state, 1, MEIRO_STAGE_PLAYING, .debug_flags = debug_flags });
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  return image;
}

/* Some look ahead by playing on, which must happen on a copy. */
static void
check_it_shows_and_leaves_the_game_alone (gconstpointer data)
{
  const Case *row = data;
  g_autoptr (MeiroSession) session = test_bundled_session (meiro_game_named (row->game));

  meiro_bot_play (session, MEIRO_GRADE_EXPERT, row->n_ticks, NULL, NULL);

  g_autofree void *before = g_memdup2 (session->state, session->state_size);
  g_autoptr (cairo_surface_t) without = paint (session, 0);
  g_autoptr (cairo_surface_t) with = paint (session, row->debug_flag);

  g_assert_cmpint (test_largest_difference (with, without), >, 64);
  test_assert_state (session, before);
}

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
  test_add_cases ("/debug-overlay", cases, check_it_shows_and_leaves_the_game_alone);
  g_test_add_func ("/debug-overlay/labels-go-with-their-ghosts", test_labels_go_with_their_ghosts);
  return test_run ();
}
