/* A pack of 1,000 levels in the real window, and a GIF of twenty seconds. */
#include "core/formats/native/pack-text.h"
#include "core/lab/generator.h"
#include "tests/bench/measuring.h"
#include "tests/support/commands.h"
#include "tests/support/ui/driver.h"

#include <glib/gstdio.h>
#include <stdio.h>

#define N_FRAMES 400
#define PIXELS_PER_FRAME 60

static const char *
save_pack (void)
{
  g_autoptr (GPtrArray) levels = meiro_levels_new ();

  for (int seed = 1; seed <= MEIRO_MAX_PACK_LEVELS; seed++)
    g_ptr_array_add (levels, meiro_generate (&(MeiroGenerateRequest){ meiro_game_default (),
                                                                      .size = { 28, 31 }, .seed = seed },
                                             NULL));

  g_autoptr (MeiroPackFile) pack = meiro_pack_file_new_of_levels (levels, NULL);

  g_bytes_unref (meiro_pack_text_save (pack, test_path ("large.meiro"), NULL));
  return test_path ("large.meiro");
}

static void
wait_for_frame (void)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (ui_window ()));
  gint64 frame = gdk_frame_clock_get_frame_counter (clock);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_PAINT);
  while (gdk_frame_clock_get_frame_counter (clock) == frame)
    g_main_context_iteration (NULL, TRUE);
}

static void
measure_scrolling (void)
{
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (
      GTK_SCROLLABLE (gtk_widget_get_ancestor (ui_find_text ("1 · "), GTK_TYPE_LIST_VIEW)));
  double times[N_FRAMES];

  for (int frame = 0; frame < N_FRAMES; frame++)
    {
      double start = bench_busy_milliseconds ();

      gtk_adjustment_set_value (scroll, gtk_adjustment_get_value (scroll) + PIXELS_PER_FRAME);
      wait_for_frame ();
      times[frame] = bench_busy_milliseconds () - start;
    }
  printf ("# scrolling past %.0f pixels: a frame takes %.1f ms", gtk_adjustment_get_value (scroll),
          bench_percentile (times, N_FRAMES, 50));
  printf (", and at the 99th percentile %.1f ms\n", bench_percentile (times, N_FRAMES, 99));
}

static void
measure_pack (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (save_pack ());

  if (!ui_open (NULL))
    return;
  test_linger (1000);

  gint64 start = g_get_monotonic_time ();

  meiro_window_launch (ui_window (), file);
  test_wait_until (ui_find_text ("Not reached") != NULL);
  wait_for_frame ();
  printf ("# until its page shows: %.2f s, target 1\n", bench_seconds_since (start));

  start = g_get_monotonic_time ();
  meiro_window_open (ui_window (), file);
  test_wait_until (ui_find_text ("Share…") != NULL && ui_find_text ("1 · ") != NULL);
  wait_for_frame ();
  printf ("# until the editor shows it: %.2f s, target 1\n", bench_seconds_since (start));
  measure_scrolling ();
  ui_close ();
}

static void
measure_gif (void)
{
  g_autoptr (MeiroLevel) level = bench_usual_maze ();
  GStatBuf file;

  test_save (level, "usual.maze");

  gint64 start = g_get_monotonic_time ();

  g_assert_cmpint (test_meiro ("render usual.maze play.gif --bot expert --to 1212"), ==, 0);
  g_assert_no_errno (g_stat (test_path ("play.gif"), &file));
  printf ("# a GIF of 20 s: %.2f s, target 4; %.2f MB, target 3\n", bench_seconds_since (start),
          (double) file.st_size / 1e6);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/packs/a-thousand-levels", measure_pack);
  g_test_add_func ("/packs/gif", measure_gif);
  return test_run ();
}
