/* Play in the real window at 1920 × 1080: how soon it begins, and what a frame costs. */
#include "app/application.h"
#include "core/engine/bot.h"
#include "core/registry/registry.h"
#include "tests/bench/gauges.h"
#include "tests/ui/driver.h"

#include <stdio.h>
#include <time.h>

#define N_STARTS 9
#define N_FRAMES 300

typedef struct
{
  const char *name;
  int game;
  int side; /* Of a generated maze, or 0 for the game's usual level. */
  gboolean has_text_look;
} Case;

static const Case cases[] = {
  { "maze", 0 },
  { "maze-512x512", 0, MEIRO_MAX_SIDE },
  { "maze-text-look", 0, 0, TRUE },
  { "bricks", 1 },
  { "noughts", 2 },
  { "fuse", 3 },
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
  if (bench->game == 0)
    return bench->side > 0 ? bench_maze (bench->side, bench->side) : bench_usual_maze ();

  g_autoptr (GPtrArray) bundled = meiro_registry_bundled_levels (meiro_games[bench->game]);

  return g_ptr_array_steal_index (bundled, 0);
}

/* Until the X server has drawn the frame. */
static double
time_start (void)
{
  test_linger (300);

  gint64 start = g_get_monotonic_time ();

  gtk_widget_activate_action (GTK_WIDGET (ui_window ()), "page.play", NULL);
  do
    wait_for_frame ();
  while (ui_play_view () == NULL || gtk_widget_get_width (GTK_WIDGET (ui_play_view ())) == 0);
  gdk_display_sync (gdk_display_get_default ());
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
time_frames (const char *name)
{
  double times[N_FRAMES];

  test_wait_until (meiro_play_view_get_match (ui_play_view ())->stage == MEIRO_STAGE_PLAYING);

  clock_t process_start = clock ();
  gint64 wall_start = g_get_monotonic_time ();

  for (int frame = 0; frame < N_FRAMES; frame++)
    {
      double start = bench_busy_milliseconds ();

      steer (frame);
      wait_for_frame ();
      times[frame] = bench_busy_milliseconds () - start;
    }
  printf ("# a frame of %s: %.1f ms on all threads, target 5 ms; ", name,
          1000.0 * (double) (clock () - process_start) / CLOCKS_PER_SEC / N_FRAMES);
  printf ("95th percentile on the UI thread %.1f ms; %.0f frames a second\n",
          bench_percentile (times, N_FRAMES, 95), N_FRAMES / bench_seconds_since (wall_start));
}

static void
measure (gconstpointer data)
{
  const Case *bench = data;
  g_autoptr (MeiroLevel) level = level_for (bench);
  double starts[N_STARTS];

  if (!ui_open (bench_save (level, "played.maze")))
    return;
  g_settings_set_boolean (meiro_preferences (), "text-look", bench->has_text_look);
  ui_send ("getwindowfocus windowsize 1920 1080");
  test_wait_until (gtk_widget_get_width (GTK_WIDGET (ui_window ())) > 1900);
  g_signal_connect (gtk_widget_get_frame_clock (GTK_WIDGET (ui_window ())), "after-paint", count_frame, NULL);

  for (int i = 0; i < N_STARTS; i++)
    {
      if (i > 0)
        ui_key ("Escape");
      test_wait_until (ui_play_view () == NULL);
      starts[i] = time_start ();
    }
  printf ("# F5 to the first frame of %s: the first time %.0f ms, ", bench->name, starts[0]);
  printf ("median %.0f ms, target 50 ms\n", bench_percentile (starts, N_STARTS, 50));
  time_frames (bench->name);
  ui_close ();
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add_cases ("/play", cases, measure);
  return test_run ();
}
