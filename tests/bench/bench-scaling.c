/* How loading, checking and saving grow with ten times the cells. */
#include "core/level/findings.h"
#include "tests/bench/measuring.h"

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

int
main (int argc, char **argv)
{
  /* Freed memory stays in the process until forget_peak(), so the peak that is read is exact. */
  mallopt (M_MMAP_MAX, 0);
  mallopt (M_TRIM_THRESHOLD, G_MAXINT);
  test_init (&argc, &argv);
  test_add_cases ("/scaling", cases, measure);
  return test_run ();
}
