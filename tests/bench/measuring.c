#include "tests/bench/measuring.h"

#include "core/engine/pack.h"
#include "core/games/maze/module.h"
#include "core/lab/generator.h"

#include <stdio.h>
#include <time.h>

double
bench_seconds_since (gint64 monotonic_time)
{
  return (double) (g_get_monotonic_time () - monotonic_time) / G_USEC_PER_SEC;
}

double
bench_busy_milliseconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static int
compare (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

double
bench_percentile (double *values, int n_values, int percent)
{
  qsort (values, n_values, sizeof values[0], compare);
  return values[MIN (n_values * percent / 100, n_values - 1)];
}

double
bench_megabytes (const char *process, const char *line)
{
  g_autofree char *path = g_build_filename ("/proc", process, "status", NULL);
  g_autofree char *status = test_read (path);

  return g_ascii_strtod (strstr (status, line) + strlen (line) + 1, NULL) * 1024 / 1e6;
}

MeiroLevel *
bench_usual_maze (void)
{
  g_autofree char *path = test_shared_path ("arcade/arcade.maze");
  g_autoptr (GPtrArray) bundled = meiro_bundled_levels (&maze_game);

  g_test_message ("On %s:",
                  path != NULL ? "the arcade's maze" : "our first maze, as the arcade's is not at hand");
  return path != NULL ? test_load (path) : g_ptr_array_steal_index (bundled, 0);
}

MeiroLevel *
bench_maze (int width, int height)
{
  return meiro_generate (&(MeiroGenerateRequest){ &maze_game, { width, height }, 1, MEIRO_ANY_DIFFICULTY },
                         NULL);
}

char *
bench_program (const char *name)
{
  return g_build_filename (g_getenv ("MEIRO_BUILD"), "tests", "bench", name, NULL);
}

double
bench_frame_floor (void)
{
  g_autofree char *path = bench_program ("frame-floor");
  g_autofree char *output = NULL;

  g_assert_true (g_spawn_sync (NULL, (char *[]){ path, NULL }, NULL, G_SPAWN_DEFAULT, NULL, NULL, &output,
                               NULL, NULL, NULL));
  return g_ascii_strtod (output, NULL);
}

void
bench_race (const char *what, double (*time) (const char *const *), int n_runs, const char *const *ours,
            const char *const *theirs, double target)
{
  g_autofree double *our_times = g_new (double, n_runs);
  g_autofree double *their_times = g_new (double, n_runs);

  for (int run = 0; run < n_runs; run++)
    {
      our_times[run] = time (ours);
      their_times[run] = time (theirs);
    }

  double our_median = bench_percentile (our_times, n_runs, 50);
  double their_median = bench_percentile (their_times, n_runs, 50);

  printf ("# %s: %.0f ms against %.0f ms, %.2f times, target %.2f\n", what, 1000 * our_median,
          1000 * their_median, our_median / their_median, target);
}
