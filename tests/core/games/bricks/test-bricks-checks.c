#include "core/games/bricks/cells.h"
#include "core/level/findings.h"
#include "tests/support/support.h"

#define GAME "[Level]\ngame=bricks\n"
#define FOOT ".....\n.....\n.....\n" GAME
#define AIR ".....\n.....\n"

/* 200 × 200 units above the paddle's rows. The brick of the second spans 80,80 to 120,100. */
#define ROOM "R....\n.....\n" AIR AIR AIR AIR FOOT
#define ISLAND AIR AIR "..R..\n.....\n" AIR AIR FOOT

/* A diamond that reaches 20 units, a square of side 10, and a frame with a hole of 100 and a reach of 71. */
#define SPINNER(name, centre) "[Shape " name "]\ncentre=" centre "\nspin=30\noutline=0,-20 20,0 0,20 -20,0\n"
#define BLOCK(centre) "[Shape B]\ncentre=" centre "\noutline=-5,-5 5,-5 5,5 -5,5\n"
#define FRAME(spin)                                                                                          \
  "[Shape F]\ncentre=100,90\nspin=" spin                                                                     \
  "\noutline=-50,-50 50,-50 50,50 -50,50; -45,-45 45,-45 45,45 -45,45\n"

typedef struct
{
  const char *name;
  const char *text;
  const char *code; /* Of the first finding, or NULL for none. */
  const char *cause;
} Case;

static const Case cases[] = {
  { "nothing-to-break", "#=@..\n" AIR FOOT, "no-food", "nothing to break" },
  { "brick-by-the-paddle", "R....\n" AIR "...#.\n" AIR GAME, "blocked-paddle", "1 brick" },
  { "lowest-row-that-is-free", "R....\n" FOOT },
  { "bonus-in-the-air", "R#...\n" FOOT "[Bonuses]\ngun=0,0 1,0 2,0", "stray-bonus", "2 bonuses" },
  { "bonus-in-iron", "R=...\n" FOOT "[Bonuses]\ngun=1,0" },
  { "walled-in", "RR#.R\n##...\n" FOOT, "walled-in", "2 bricks" },
  { "behind-bricks", "R3#.R\n#?...\n" FOOT },
  { "iron-without-a-fireball", "R=..R\n=....\n" FOOT, "walled-in", "1 brick" },
  { "iron-with-a-fireball", "R=..R\n=....\n" FOOT "[Bonuses]\nfireball=4,0" },
  { "a-bomb-reaches-over-a-corner", "R#...\n#*...\n" FOOT },
  { "but-no-further", "RR#..\n##*..\n" FOOT, "walled-in", "1 brick" },

  { "behind-a-still-bar",
    "R....\n" AIR ".....\n....R\n" FOOT "[Shape 1]\ncentre=100,44\noutline=-110,-1 110,-1 110,1 -110,1",
    "walled-in", "1 brick" },
  { "past-the-end-of-a-bar",
    "R....\n" AIR AIR FOOT "[Shape 1]\ncentre=70,44\noutline=-110,-1 110,-1 110,1 -110,1" },
  { "inside-a-still-shape",
    "R..R.\n" AIR AIR FOOT "[Shape 1]\ncentre=20,10\noutline=-30,-20 30,-20 30,20 -30,20", "walled-in",
    "1 brick" },
  { "a-ball-from-the-edge", ROOM SPINNER ("1", "168,100") },
  { "nearer-the-edge", ROOM SPINNER ("1", "169,100"), "cramped-shape", "edge" },
  { "nearer-the-top", ROOM SPINNER ("1", "120,31"), "cramped-shape", "edge" },
  { "a-ball-from-the-paddle", ROOM SPINNER ("1", "100,168") },
  { "nearer-the-paddle", ROOM SPINNER ("1", "100,169"), "cramped-shape", "paddle" },
  { "a-ball-from-a-brick", ISLAND SPINNER ("1", "100,132") },
  { "nearer-a-brick", ISLAND SPINNER ("1", "100,131"), "cramped-shape", "brick" },
  { "only-when-it-has-turned", ISLAND SPINNER ("1", "142,122"), "cramped-shape", "brick" },
  { "larger-by-its-scale", ISLAND SPINNER ("1", "100,132") "scale=110", "cramped-shape", "brick" },
  { "a-ball-from-a-spinner", ROOM SPINNER ("1", "60,100") SPINNER ("2", "112,100") },
  { "nearer-a-spinner", ROOM SPINNER ("1", "60,100") SPINNER ("2", "111,100"), "cramped-shape", "another" },
  { "a-ball-from-a-still-shape", ROOM SPINNER ("1", "60,100") BLOCK ("97,100") },
  { "nearer-its-turned-corner", ROOM SPINNER ("1", "60,100") BLOCK ("97,100") "angle=45", "cramped-shape",
    "another" },
  { "buried-in-a-still-shape", ROOM SPINNER ("1", "100,100") BLOCK ("100,100") "scale=1000", "cramped-shape",
    "another" },
  { "in-a-still-hollow", ROOM FRAME ("0") SPINNER ("1", "100,90") },
  { "in-a-spinning-hollow", ROOM FRAME ("9") SPINNER ("1", "113,90") },
  { "against-a-spinning-hollow", ROOM FRAME ("9") SPINNER ("1", "114,90"), "cramped-shape", "another" },
  { "a-brick-in-a-spinning-hollow", ISLAND FRAME ("9") },
  { "still-shapes-may-touch", ISLAND BLOCK ("100,100") },
  { "still-on-the-paddle-line", ROOM BLOCK ("100,195") },
  { "still-over-the-paddle-line", ROOM BLOCK ("100,196"), "blocked-paddle", "A shape" },
};

/* The fixes must also leave nothing wrong. */
static void
check_case (gconstpointer data)
{
  const Case *expected = data;
  g_autoptr (MeiroLevel) level = test_level (expected->text);

  for (int n_fixes = 0;; n_fixes++)
    {
      g_autoptr (GPtrArray) findings = meiro_findings_check (level);
      const MeiroFinding *first = findings->len > 0 ? findings->pdata[0] : NULL;

      if (n_fixes == 0)
        g_assert_cmpstr (first != NULL ? first->code : NULL, ==, expected->code);
      if (first == NULL)
        return;
      test_assert_contains (first->message, expected->cause);
      g_assert_cmpint (n_fixes, <, 2);
      meiro_finding_apply_fix (first, level);
    }
}

static void
test_the_first_template_plays (void)
{
  for (int width = MEIRO_MIN_SIDE; width < 20; width++)
    for (int height = BRICKS_PADDLE_ROWS + 1; height < 30; height++)
      {
        g_autoptr (MeiroLevel) level = meiro_level_new (&bricks_level_type, width, height);

        bricks_level_type.templates[0].draw (level);
        g_assert_cmpuint (test_count_findings (level), ==, 0);
      }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add_cases ("/brick-checks", cases, check_case);
  g_test_add_func ("/brick-checks/the-first-template-plays", test_the_first_template_plays);
  return test_run ();
}
