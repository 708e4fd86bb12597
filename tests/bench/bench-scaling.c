/* How loading, checking and saving grow with ten times the cells. */
#include "core/draw/picture.h"
#include "core/formats/formats.h"
#include "core/level/findings.h"
#include "tests/bench/measuring.h"
#include "tests/support/foreign.h"

#include <fcntl.h>
#include <malloc.h>
#include <stdio.h>

#define SMALLER_SIDE 162
#define N_ROUNDS 15

typedef struct
{
  const char *name;
} Case;

static const Case cases[] = { { "maze.png" }, { "maze.maze" }, { "maze.tmx" } };
static const Case imports[] = { { "csv" }, { "array" }, { "data" }, { "picture" } };

typedef struct
{
  double milliseconds, megabytes;
} Cost;

static void
work (const char *name)
{
  g_autoptr (MeiroLevel) level = test_load (test_path (name));

  g_ptr_array_unref (meiro_findings_check (level));
  test_save (level, name);
}

static void
forget_peak (void)
{
  int file = open ("/proc/self/clear_refs", O_WRONLY);

  malloc_trim (0);
  g_assert_cmpint (write (file, "5", 1), ==, 1);
  close (file);
}

static Cost
cost_at (int side, const char *name)
{
  g_autoptr (MeiroLevel) level = bench_maze (side, side);
  double times[N_ROUNDS];
  double peaks[N_ROUNDS];

  test_save (level, name);
  for (int round = 0; round < N_ROUNDS; round++)
    {
      forget_peak ();

      double before = bench_megabytes ("self", "VmRSS");
      double start = bench_busy_milliseconds ();

      work (name);
      times[round] = bench_busy_milliseconds () - start;
      peaks[round] = bench_megabytes ("self", "VmHWM") - before;
    }
  return (Cost){ bench_percentile (times, N_ROUNDS, 50), bench_percentile (peaks, N_ROUNDS, 50) };
}

static void
measure (gconstpointer data)
{
  const char *name = ((const Case *) data)->name;
  Cost smaller = cost_at (SMALLER_SIDE, name);
  Cost larger = cost_at (MEIRO_MAX_SIDE, name);

  printf ("# %s: %.1f to %.1f ms, %.1f times; %.2f to %.2f MB, %.1f times; target 12\n", name,
          smaller.milliseconds, larger.milliseconds, larger.milliseconds / smaller.milliseconds,
          smaller.megabytes, larger.megabytes, larger.megabytes / smaller.megabytes);
}

static GBytes *
write_foreign (const MeiroLevel *level, const char *name)
{
  g_auto (MeiroExport) export = { 0 };

  if (g_str_equal (name, "picture"))
    return meiro_picture_encode (&(MeiroPicture){ level, .scale = 12 }, ".png", NULL);
  meiro_formats_export (&export, level, meiro_format_named (name, NULL), NULL, NULL);
  return g_bytes_ref (export.bytes);
}

static double
time_import (int side, const char *name)
{
  g_autoptr (MeiroLevel) level = bench_maze (side, side);
  g_autoptr (GBytes) bytes = write_foreign (level, name);
  double times[N_ROUNDS];

  for (int round = 0; round < N_ROUNDS; round++)
    {
      double start = bench_busy_milliseconds ();
      g_autoptr (MeiroLevel) again = test_import_bytes ("foreign", bytes, "guess", FALSE, NULL);

      times[round] = bench_busy_milliseconds () - start;
      g_assert_cmpint (again->width, ==, side);
    }
  return bench_percentile (times, N_ROUNDS, 50);
}

/* A picture has many pixels to a cell, so its mazes are smaller. */
static void
measure_import (gconstpointer data)
{
  const char *name = ((const Case *) data)->name;
  int divisor = g_str_equal (name, "picture") ? 3 : 1;
  double smaller = time_import (SMALLER_SIDE / divisor, name);
  double larger = time_import (MEIRO_MAX_SIDE / divisor, name);

  printf ("# %s: %.1f to %.1f ms, %.1f times; target 12\n", name, smaller, larger, larger / smaller);
}

int
main (int argc, char **argv)
{
  /* Freed memory stays in the process until forget_peak(), so the peak that is read is exact. */
  mallopt (M_MMAP_MAX, 0);
  mallopt (M_TRIM_THRESHOLD, G_MAXINT);
  test_init (&argc, &argv);
  test_add_cases ("/scaling", cases, measure);
  test_add_cases ("/scaling/import", imports, measure_import);
  return test_run ();
}
