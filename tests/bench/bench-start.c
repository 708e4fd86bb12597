/* The real program's start under sway at 125%, beside that of an empty libadwaita window. */
#include "tests/bench/measuring.h"
#include "tests/support/ui/sway.h"

#define N_STARTS 15

/* On our canvas, beside the maze. */
static const MeiroPoint probe = { 300, 120 };

static guint32 desktop_colour;

static double
time_start (const char *const *words)
{
  g_autofree char *data = g_mkdtemp (g_strdup (test_path ("data-XXXXXX")));
  gboolean is_ours = words[1] != NULL;

  /* Or else it would bring back the tabs of the runs before. */
  g_setenv ("XDG_DATA_HOME", data, TRUE);

  gint64 start = g_get_monotonic_time ();
  g_autoptr (GSubprocess) program = test_spawn (words, test_path ("output"));

  while (is_ours ? sway_colour_at (probe) != MEIRO_NIGHT : sway_colour_at (probe) == desktop_colour)
    g_assert_cmpfloat (bench_seconds_since (start), <, 30);

  double seconds = bench_seconds_since (start);

  g_subprocess_force_exit (program);
  g_subprocess_wait (program, NULL, NULL);
  test_wait_until (sway_colour_at (probe) == desktop_colour);
  return seconds;
}

static void
test_start (void)
{
  g_autoptr (MeiroLevel) level = bench_usual_maze ();
  g_autofree char *empty = bench_program ("empty-window");

  sway_set_scale (125);
  desktop_colour = sway_colour_at (probe);
  bench_race ("start until a maze that is opened shows", time_start, N_STARTS,
              WORDS (g_getenv ("MEIRO_PROGRAM"), test_save (level, "usual.png")), WORDS (empty), 1.4);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/start/maze", test_start);
  return test_run ();
}
