/* What the lab lays over a game. */
#include "core/draw/painter.h"
#include "core/engine/bot.h"
#include "core/registry/registry.h"
#include "tests/support/pictures.h"
#include "tests/support/support.h"

typedef struct
{
  const char *name;
  const char *game;
  int n_ticks;
  MeiroInsights insight;
} Case;

static const Case cases[] = {
  { "maze-targets", "maze", 200, MEIRO_INSIGHT_TARGETS },
  { "maze-paths", "maze", 200, MEIRO_INSIGHT_PATHS },
  { "maze-modes", "maze", 200, MEIRO_INSIGHT_MODES },
  { "bricks-paths", "bricks", 200, MEIRO_INSIGHT_PATHS },
  { "fuse-targets", "fuse", 1, MEIRO_INSIGHT_TARGETS },
  { "fuse-modes", "fuse", 1, MEIRO_INSIGHT_MODES },
};

static cairo_surface_t *
paint (const MeiroSession *session, MeiroInsights insights)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 500, 500);
  g_autoptr (cairo_t) cr = cairo_create (image);

  meiro_ink_go_to (cr, (MeiroVector){ 20, 20 }, 14);
  meiro_painter_for (session->level->type)
      ->paint_insights (
          cr, &(MeiroScene){ session, session->state, 1, MEIRO_STAGE_PLAYING, .insights = insights });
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
  g_autoptr (cairo_surface_t) with = paint (session, row->insight);

  g_assert_cmpint (test_largest_difference (with, without), >, 64);
  test_assert_state (session, before);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add_cases ("/insights", cases, check_it_shows_and_leaves_the_game_alone);
  return test_run ();
}
