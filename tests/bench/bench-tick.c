/* The instructions in a tick of the maze game, as callgrind counts them in the real program. */
#include "tests/bench/measuring.h"

#include <stdio.h>

#define N_GAMES "3000"

static double
number_after (const char *path, const char *label)
{
  g_autofree char *text = test_read (path);

  return g_ascii_strtod (strstr (text, label) + strlen (label), NULL);
}

/* All of the process's, with its start, the bot and the report. */
static double
count (MeiroLevel *taken)
{
  g_autoptr (MeiroLevel) level = taken;
  g_autofree char *counts = g_strconcat ("--callgrind-out-file=", test_path ("counts"), NULL);
  g_autoptr (GSubprocess) program =
      test_spawn ((const char *[]){ "valgrind", "--tool=callgrind", counts, g_getenv ("MEIRO_PROGRAM"),
                                    "playtest", test_save (level, "tick.maze"), "--bot", "random", "--jobs",
                                    "1", "--games", N_GAMES, "--json", NULL },
                  test_path ("report.json"));

  g_assert_true (g_subprocess_wait_check (program, NULL, NULL));
  return number_after (test_path ("counts"), "summary:")
         / number_after (test_path ("report.json"), "\"ticks\":");
}

static void
measure (void)
{
  double usual = count (bench_usual_maze ());
  double larger = count (bench_maze (90, 97));

  printf ("# a tick: %.0f instructions, target 660\n", usual);
  printf ("# with ten times the cells: %.0f, or %.2f times that, target 1.2\n", larger, larger / usual);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/tick/instructions", measure);
  return test_run ();
}
