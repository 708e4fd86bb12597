#include "tests/bench/gauges.h"

#include "core/formats/formats.h"
#include "core/games/maze/game.h"
#include "core/lab/invention.h"
#include "core/registry/registry.h"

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
  g_autoptr (GPtrArray) bundled = meiro_registry_bundled_levels (&maze_game);

  g_test_message ("On %s:",
                  path != NULL ? "the arcade's maze" : "our first maze, as the arcade's is not at hand");
  return path != NULL ? test_load (path) : g_ptr_array_steal_index (bundled, 0);
}

MeiroLevel *
bench_maze (int width, int height)
{
  return meiro_invent (&(MeiroOrder){ &maze_game, { width, height }, 1, MEIRO_ANY_RATING }, NULL);
}

const char *
bench_save (const MeiroLevel *level, const char *name)
{
  g_auto (MeiroExport) export = { 0 };
  const char *path = test_path (name);

  g_assert_true (meiro_formats_export (&export, level, meiro_format_for_exporting (path, NULL), NULL,
                                       meiro_level_types, NULL));
  g_assert_true (meiro_export_save (&export, path, NULL));
  return path;
}
