/* Fuse through the command line. */
#include "tests/support/commands.h"
#include "tests/support/limit-checks.h"
#include "tests/support/support.h"

#define FUSE "run fuse --index 1 --bot good --set "

static const TestCall calls[] = {
  { "it-counts-turns", "run fuse --inputs 1:left --ticks 1", 0,
    "after 1 turn. Score: 1. Deaths: 0. Debris left:" },
  { "it-is-lost-by-holding-up", "run fuse --seed 9 --level 2 --inputs 1:up --json", 0, "\"lost\"" },
  { "it-is-generated", "render fuse fresh.txt --seed 9 --level 2", 0, "" },
  { "it-is-solved", "solve fuse --index 1 --perfect", 0, "turns, with no death" },
  { "it-is-play-tested", "playtest fuse --games 2 --heatmap fuse.png", 0, "turns   Debris left:" },
};

static const TestRange ranges[] = {
  { "rise-turns", FUSE "rise-turns=N", 1, 60, 1 },
  { "lead", FUSE "lead=N", 3, 16, 1 },
  { "tail", FUSE "tail=N", 1, 8, 1 },
  { "spread-turns", FUSE "spread-turns=N", 1, 9, 1 },
  { "burn-turns", FUSE "burn-turns=N", 2, 15, 1 },
};

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add_cases ("/fuse-commands", calls, test_check_call);
  test_add_cases ("/fuse-commands/range", ranges, test_check_range);
  return test_run ();
}
