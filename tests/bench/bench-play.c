/* Play in the real window under sway: how soon it begins, and what a frame costs. */
#include "app/window/application.h"
#include "core/engine/bot.h"
#include "core/engine/pack.h"
#include "core/level/findings.h"
#include "tests/bench/measuring.h"
#include "tests/support/bricks-play.h"
#include "tests/support/ui/driver.h"
#include "tests/support/ui/sway.h"

#include <stdio.h>

#define N_STARTS 9
#define N_FRAMES 300

static MeiroLevel *
largest_maze (void)
{
  return bench_maze (MEIRO_MAX_SIDE, MEIRO_MAX_SIDE);
}

static MeiroLevel *
most_shapes (void)
{
  return test_level_of_most_shapes (40);
}

static MeiroLevel *
largest_shapes (void)
{
  return test_level_of_most_shapes (600);
}

typedef struct
{
  const char *name;
  const char *game;
  int per_cent;
  double target;                    /* Times the floor. */
  MeiroLevel *(*make_level) (void); /* NULL for the game's usual one. */
  gboolean has_text_look;
} Case;

static const Case cases[] = {
  { "maze-100", "maze", 100, 1.5 },
  { "maze-125", "maze", 125, 1.5 },
  { "maze-150", "maze", 150, 1.5 },
  { "maze-200", "maze", 200, 1.5 },
  { "maze-512x512", "maze", 125, 2, largest_maze },
  { "maze-text-look", "maze", 125, 2, NULL, TRUE },
  { "bricks-64-shapes", "bricks", 125, 2, most_shapes },
  { "bricks-64-largest-shapes", "bricks", 125, 2, largest_shapes },
};

static int n_frames;

static void
count_frame (void)
{
  n_frames++;
}

static void
wait_for_frame (void)
{
  for (int before = n_frames; n_frames == before;)
    g_main_context_iteration (NULL, TRUE);
}

static MeiroLevel *
level_for (const Case *bench)
{
  if (bench->make_level != NULL)
    return bench->make_level ();
  if (g_str_equal (bench->game, "maze"))
    return bench_usual_maze ();

  g_autoptr (GPtrArray) bundled = meiro_bundled_levels (meiro_game_named (bench->game));

  return g_ptr_array_steal_index (bundled, 0);
}

/* By the clock, until the compositor has the frame. `busy` leaves out the wait for the renderer's threads. */
static double
time_start (double *busy)
{
  test_linger (300);

  gint64 start = g_get_monotonic_time ();
  double busy_start = bench_busy_milliseconds ();

  gtk_widget_activate_action (GTK_WIDGET (ui_window ()), "page.play", NULL);
  do
    wait_for_frame ();
  while (ui_play_view () == NULL || gtk_widget_get_width (GTK_WIDGET (ui_play_view ())) == 0);
  gdk_display_sync (gdk_display_get_default ());
  *busy = bench_busy_milliseconds () - busy_start;
  return 1000 * bench_seconds_since (start);
}

/* A new direction three times a second keeps the player on the move. */
static void
steer (int frame)
{
  static MeiroControl held;

  if (frame % 20 != 0)
    return;
  meiro_play_view_release (ui_play_view (), held, 0);
  held = g_test_rand_int_range (0, MEIRO_CONTROL_ACTION + 1);
  meiro_play_view_press (ui_play_view (), held, 0);
}

static void
time_frames (const Case *bench, double floor)
{
  test_wait_until (meiro_play_view_get_match (ui_play_view ())->stage == MEIRO_STAGE_PLAYING);

  double start = bench_busy_milliseconds ();
  gint64 wall_start = g_get_monotonic_time ();

  for (int frame = 0; frame < N_FRAMES; frame++)
    {
      steer (frame);
      wait_for_frame ();
    }

  double mean = (bench_busy_milliseconds () - start) / N_FRAMES;

  printf ("# a frame of %s: %.1f ms against %.1f ms, %.2f times, target %.1f; %.0f frames a second\n",
          bench->name, mean, floor, mean / floor, bench->target, N_FRAMES / bench_seconds_since (wall_start));
}

static void
measure (gconstpointer data)
{
  const Case *bench = data;
  g_autoptr (MeiroLevel) level = level_for (bench);
  double starts[N_STARTS];
  double busy[N_STARTS];

  sway_set_scale (bench->per_cent);

  double floor = bench_frame_floor ();

  g_assert_true (meiro_findings_require_playable (level, NULL));
  if (!ui_open (test_save (level, "played.maze")))
    return;
  g_settings_set_boolean (ui_services ()->preferences, "text-look", bench->has_text_look);
  g_signal_connect (gtk_widget_get_frame_clock (GTK_WIDGET (ui_window ())), "after-paint", count_frame, NULL);

  for (int i = 0; i < N_STARTS; i++)
    {
      if (i > 0)
        gtk_widget_activate_action (GTK_WIDGET (ui_window ()), "page.stop", NULL);
      test_wait_until (ui_play_view () == NULL);
      starts[i] = time_start (&busy[i]);
    }
  printf ("# F5 to the first frame of %s: the first time %.0f ms, ", bench->name, starts[0]);
  printf ("median %.0f ms, of which %.0f on the main thread; target 3 frames, or 50 ms\n",
          bench_percentile (starts, N_STARTS, 50), bench_percentile (busy, N_STARTS, 50));
  time_frames (bench, floor);
  ui_close ();
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add_cases ("/play", cases, measure);
  for (const MeiroGameModule *const *game = meiro_games; *game != NULL; game++)
    if (*game != meiro_game_default ())
      {
        const char *name = (*game)->level_type->name;

        test_add_case ("/play", name, g_memdup2 (&(Case){ name, name, 125, 2 }, sizeof (Case)), measure);
      }
  return test_run ();
}
