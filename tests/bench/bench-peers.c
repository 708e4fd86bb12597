/* The real program beside an empty libadwaita window, Tiled and tmxrasterizer, taking turns with each. */
#include "tests/bench/gauges.h"

#include <X11/Xutil.h>
#include <stdio.h>

#define N_STARTS 15
#define N_RUNS 5
#define IDLE_MILLISECONDS 6000

#define WORDS(...) ((const char *[]){ __VA_ARGS__, NULL })

static Display *display;
static const char *meiro;
static gboolean awaits_canvas;

static guint32
colour_on_screen (void)
{
  XImage *image = XGetImage (display, DefaultRootWindow (display), 300, 110, 1, 1, AllPlanes, ZPixmap);
  guint32 colour = XGetPixel (image, 0, 0) & 0xFFFFFF;

  XDestroyImage (image);
  return colour;
}

/* With no window on it, the screen is black. Only our canvas is dark. */
static gboolean
is_window_drawn (const char *program)
{
  guint32 colour = colour_on_screen ();

  return colour != 0 && (!awaits_canvas || program != meiro || colour >> 16 < 0x40);
}

static GSubprocess *
open_window (const char *const *words)
{
  GSubprocess *program = test_spawn (words, test_path ("output"));
  gint64 start = g_get_monotonic_time ();

  while (!is_window_drawn (words[0]))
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
time_start (const char *const *words)
{
  g_autofree char *data = g_mkdtemp (g_strdup (test_path ("data-XXXXXX")));

  /* Or else it would bring back the tabs of the runs before. */
  g_setenv ("XDG_DATA_HOME", data, TRUE);

  gint64 start = g_get_monotonic_time ();
  GSubprocess *program = open_window (words);
  double seconds = bench_seconds_since (start);

  close_window (program);
  return seconds;
}

static double
time_command (const char *const *words)
{
  gint64 start = g_get_monotonic_time ();
  g_autoptr (GSubprocess) program = test_spawn (words, test_path ("output"));

  g_assert_true (g_subprocess_wait_check (program, NULL, NULL));
  return bench_seconds_since (start);
}

static void
race (const char *what, double (*time) (const char *const *), int n_runs, const char *const *ours,
      const char *const *theirs, double target)
{
  double our_times[MAX (N_STARTS, N_RUNS)];
  double their_times[MAX (N_STARTS, N_RUNS)];

  for (int run = 0; run < n_runs; run++)
    {
      our_times[run] = time (ours);
      their_times[run] = time (theirs);
    }

  double our_median = bench_percentile (our_times, n_runs, 50);
  double their_median = bench_percentile (their_times, n_runs, 50);

  printf ("# %s: %.0f ms against %.0f ms, %.2f times", what, 1000 * our_median, 1000 * their_median,
          our_median / their_median);
  if (target > 0)
    printf (", target %.2f", target);
  printf ("\n");
}

static void
test_start (void)
{
  g_autoptr (MeiroLevel) level = bench_usual_maze ();
  const char *const *empty = WORDS (g_getenv ("MEIRO_EMPTY_WINDOW"));

  race ("start to the first frame", time_start, N_STARTS, WORDS (meiro), empty, 1.25);
  race ("against a window with no header bar", time_start, N_STARTS, WORDS (meiro),
        WORDS (empty[0], "--bare"), 0);
  awaits_canvas = TRUE;
  race ("start until a maze that is opened shows", time_start, N_STARTS,
        WORDS (meiro, bench_save (level, "usual.png")), empty, 0);
  awaits_canvas = FALSE;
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
  const char *map = bench_save (level, "usual.tmx");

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
  const char *map = bench_save (level, "largest.tmx");
  const char *json = test_path ("converted.tmj");
  const char *picture = test_path ("picture.png");

  g_setenv ("QT_QPA_PLATFORM", "offscreen", TRUE);
  race ("converting 512 x 512", time_command, N_RUNS, WORDS (meiro, "convert", map, json),
        WORDS ("tiled", "--export-map", "json", map, json), 0.5);
  race ("and back", time_command, N_RUNS, WORDS (meiro, "convert", json, test_path ("converted.tmx")),
        WORDS ("tiled", "--export-map", "tmx", json, test_path ("converted.tmx")), 0.5);
  race ("rendering it at 8 pixels to a cell", time_command, N_RUNS,
        WORDS (meiro, "render", map, picture, "--scale", "8"),
        WORDS ("tmxrasterizer", "--tilesize", "8", map, picture), 0.5);
  race ("and at 16", time_command, N_RUNS, WORDS (meiro, "render", map, picture, "--scale", "16"),
        WORDS ("tmxrasterizer", "--tilesize", "16", map, picture), 0.5);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  meiro = g_getenv ("MEIRO_PROGRAM");
  display = XOpenDisplay (NULL);
  g_assert_nonnull (display);
  g_test_add_func ("/peers/start", test_start);
  g_test_add_func ("/peers/memory", test_memory);
  g_test_add_func ("/peers/largest-maze", test_largest_maze);
  return test_run ();
}
