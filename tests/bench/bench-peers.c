/* The real program beside Tiled and tmxrasterizer, taking turns with each. */
#include "tests/bench/measuring.h"

#include <X11/Xutil.h>
#include <stdio.h>

#define N_RUNS 5
#define IDLE_MILLISECONDS 6000

static Display *display;
static const char *meiro;

static guint32
colour_on_screen (void)
{
  XImage *image = XGetImage (display, DefaultRootWindow (display), 300, 110, 1, 1, AllPlanes, ZPixmap);
  guint32 colour = XGetPixel (image, 0, 0) & 0xFFFFFF;

  XDestroyImage (image);
  return colour;
}

/* With no window on it, the screen is black. */
static GSubprocess *
open_window (const char *const *words)
{
  GSubprocess *program = test_spawn (words, test_path ("output"));
  gint64 start = g_get_monotonic_time ();

  while (colour_on_screen () == 0)
    {
      g_assert_cmpfloat (bench_seconds_since (start), <, 30);
      g_usleep (1000);
    }
  return program;
}

static void
close_window (GSubprocess *program)
{
  g_subprocess_force_exit (program);
  g_subprocess_wait (program, NULL, NULL);
  g_object_unref (program);
  test_wait_until (colour_on_screen () == 0);
}

static double
time_command (const char *const *words)
{
  gint64 start = g_get_monotonic_time ();
  g_autoptr (GSubprocess) program = test_spawn (words, test_path ("output"));

  g_assert_true (g_subprocess_wait_check (program, NULL, NULL));
  return bench_seconds_since (start);
}

static double
idle_megabytes (const char *const *words)
{
  GSubprocess *program = open_window (words);

  test_linger (IDLE_MILLISECONDS);

  double megabytes = bench_megabytes (g_subprocess_get_identifier (program), "VmRSS");

  close_window (program);
  return megabytes;
}

static void
test_memory (void)
{
  g_autoptr (MeiroLevel) level = bench_usual_maze ();
  const char *map = test_save (level, "usual.tmx");

  /* Tiled would otherwise call home. */
  g_mkdir_with_parents (test_path ("config/mapeditor.org"), 0700);
  test_write ("config/mapeditor.org/tiled.conf", "[Install]\nCheckForUpdates=false\nDisplayNews=false\n");

  double ours = idle_megabytes (WORDS (meiro, map));

  printf ("# idle with a maze open: %.0f MB against Tiled's %.0f MB\n", ours,
          idle_megabytes (WORDS ("tiled", map)));
}

static void
test_largest_maze (void)
{
  g_autoptr (MeiroLevel) level = bench_maze (MEIRO_MAX_SIDE, MEIRO_MAX_SIDE);
  const char *map = test_save (level, "largest.tmx");
  const char *json = test_path ("converted.tmj");
  const char *picture = test_path ("picture.png");

  g_setenv ("QT_QPA_PLATFORM", "offscreen", TRUE);
  bench_race ("converting 512 x 512", time_command, N_RUNS, WORDS (meiro, "convert", map, json),
              WORDS ("tiled", "--export-map", "json", map, json), 0.5);
  bench_race ("and back", time_command, N_RUNS, WORDS (meiro, "convert", json, test_path ("converted.tmx")),
              WORDS ("tiled", "--export-map", "tmx", json, test_path ("converted.tmx")), 0.5);
  bench_race ("rendering it at 8 pixels to a cell", time_command, N_RUNS,
              WORDS (meiro, "render", map, picture, "--scale", "8"),
              WORDS ("tmxrasterizer", "--tilesize", "8", map, test_path ("theirs.png")), 0.5);
  bench_race ("and at 16", time_command, N_RUNS, WORDS (meiro, "render", map, picture, "--scale", "16"),
              WORDS ("tmxrasterizer", "--tilesize", "16", map, test_path ("theirs.png")), 0.5);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  meiro = g_getenv ("MEIRO_PROGRAM");
  display = XOpenDisplay (NULL);
  g_assert_nonnull (display);
  g_test_add_func ("/peers/memory", test_memory);
  g_test_add_func ("/peers/largest-maze", test_largest_maze);
  return test_run ();
}
