/* Arrows, portals, keys, ground and the cast, each on a maze small enough to follow, under every rulebook. */
#include "core/engine/bot.h"
#include "core/games/maze/bots/proof.h"
#include "core/level/findings.h"
#include "tests/support/maze-support.h"

#define LEFT (1 << MEIRO_LEFT)
#define RIGHT (1 << MEIRO_RIGHT)
#define UP (1 << MEIRO_UP)
#define DOWN (1 << MEIRO_DOWN)

typedef struct
{
  const char *name;
} Book;

static const Book books[] = { { "arcade" }, { "court" }, { "pincer" } };

/* The text may end in further groups. */
static MeiroSession *
begin (gconstpointer book, const char *text)
{
  g_autofree char *whole =
      g_strdup_printf ("%s\n[Level]\n[Rules]\nbook=%s\n", text, ((const Book *) book)->name);

  return test_session (whole);
}

static MeiroPoint
hold (MeiroSession *session, guint8 buttons, int n_ticks)
{
  while (n_ticks-- > 0)
    meiro_session_step (session, (MeiroInput){ buttons }, NULL);
  return maze_cell_of (state_of (session)->life.player.position);
}

static void
check_arrows (gconstpointer book)
{
  g_autoptr (MeiroSession) session = begin (book, "#######\n###,###\n#P > .#\n#.#,#,#\n#,,,#,#\n#######");
  const MazePlayer *player = &state_of (session)->life.player;

  while (player->position.x < 3 * MAZE_CELL_PIXELS + 1)
    hold (session, RIGHT, 1);
  /* Inside the arrow, left is not open, so the player goes on. */
  for (int tick = 0, x = player->position.x; tick < 5; tick++, x = player->position.x)
    {
      hold (session, LEFT, 1);
      g_assert_cmpint (player->position.x, >=, x);
    }
  g_assert_cmpint (hold (session, LEFT, 60).x, >, 3);

  g_autoptr (MeiroSession) across = begin (book, "#####\n#.P.#\n##>##\n##,.#\n#####");

  assert_point (hold (across, DOWN, 60), 2, 3);
  assert_point (hold (across, UP, 60), 2, 1);
}

static void
check_portals (gconstpointer book)
{
  g_autoptr (MeiroSession) session = begin (book, "#######\n#P,1,.#\n#######\n#.,1,,#\n#######");
  const MazePlayer *player = &state_of (session)->life.player;

  assert_point (play_until (session, RIGHT, MAZE_EVENT_PORTAL).cell, 3, 1);
  assert_point (maze_cell_of (player->position), 3, 3);
  g_assert_cmpint (player->motion, ==, MEIRO_RIGHT);

  /* Back over the centre without leaving the cell, which takes it nowhere. */
  hold (session, RIGHT, 1);
  assert_point (hold (session, LEFT, 40), 1, 3);
  assert_point (hold (session, RIGHT, 28), 4, 1);
}

static void
check_a_portal_cannot_be_cut_past (gconstpointer book)
{
  g_autoptr (MeiroSession) session = begin (book, "#######\n###.###\n#P,1###\n#######\n#.,1###\n#######");

  hold (session, RIGHT, 6);
  assert_point (hold (session, UP, 60), 3, 4);
}

/* The player lies behind it as it comes out, and still it goes straight on. */
static void
check_a_ghost_keeps_its_heading (gconstpointer book)
{
  g_autoptr (MeiroSession) session =
      begin (book, "#######\n#,1<<G#\n#######\n#,,1,.#\n#,#,#.#\n#,,,,P#\n#######");
  MeiroEvent crossing = play_until (session, DOWN, MAZE_EVENT_PORTAL);

  g_assert_cmpint (crossing.actor, ==, 0);
  hold (session, DOWN, 8);
  assert_point (state_of (session)->ghosts[0].cell, 2, 3);
}

static void
check_keys (gconstpointer book)
{
  g_autoptr (MeiroSession) session = begin (book, "##########\n#.G,X,PJJ#\n##########");
  const MazeState *state = state_of (session);

  assert_point (hold (session, LEFT, 200), 5, 1);
  g_assert_cmpint (state->deaths, ==, 0);
  assert_point (play_until (session, RIGHT, MAZE_EVENT_KEY).cell, 7, 1);
  assert_point (play_until (session, RIGHT, MAZE_EVENT_KEY).cell, 8, 1);
  g_assert_cmpint (state->score + state->food_eaten, ==, 0);
  play_until (session, RIGHT, MAZE_EVENT_DEATH);
  play_until (session, 0, MAZE_EVENT_RESUMED);
  g_assert_cmpint (state->keys, ==, 1);
  test_assert_replays (session);
}

static void
check_a_shut_in_ghost_sets_out (gconstpointer book)
{
  g_autoptr (MeiroSession) session = begin (book, "########\n#GX,.PJ#\n#####.##\n########");

  hold (session, UP, 100);
  assert_point (state_of (session)->ghosts[0].position, 11, 12);
  play_until (session, RIGHT, MAZE_EVENT_DEATH);
}

/* Pixels that the player and the ghost go in 64 ticks, along a corridor of that ground. */
static MeiroPoint
measure_ground (gconstpointer book, char ground, const char *more)
{
  g_autofree char *run = g_strnfill (30, ground);
  g_autofree char *wall = g_strnfill (34, '#');
  g_autofree char *text =
      g_strdup_printf ("%s\n#.%sP#\n%s\n#,%sG#\n%s\n%s", wall, run, wall, run, wall, more);
  g_autoptr (MeiroSession) session = begin (book, text);
  const MazeState *state = state_of (session);

  hold (session, LEFT, 20);

  MeiroPoint before = { state->life.player.position.x, state->ghosts[0].position.x };

  hold (session, LEFT, 64);
  return (MeiroPoint){ before.x - state->life.player.position.x, before.y - state->ghosts[0].position.x };
}

static void
check_speeds (gconstpointer book)
{
  const char *even = "[Ghost 1]\npersonality=wanderer\nspeed=80";

  assert_point (measure_ground (book, ',', even), 64, 64);
  assert_point (measure_ground (book, '~', even), 32, 32);
  assert_point (measure_ground (book, '*', even), 96, 96);
  assert_point (measure_ground (book, ',', "[Ghost 1]\npersonality=wanderer\nspeed=40"), 64, 32);
}

static void
check_eyes_pass_arrows (gconstpointer book)
{
  g_autoptr (MeiroSession) session = begin (book, "#############\n#G>>,,,,,oP.#\n#############");

  play_until (session, LEFT, MAZE_EVENT_GHOST_EATEN);
  assert_point (play_until (session, 0, MAZE_EVENT_GHOST_REVIVED).cell, 1, 1);
}

static void
test_the_cast (void)
{
  g_autoptr (MeiroSession) session = test_session (
      "#########\n#G,,,,,G#\n#,##-##,#\n#,#HHH#,#\n#########\n#...P...#\n#########\n[Rules]\nghosts=2\n"
      "[Ghost 1]\nstart=7,1\npersonality=Wanderer\ncorner= -5 , 40\n[Ghost 2]\nstart=5,3\n");
  const MazeGhost *ghosts = state_of (session)->ghosts;

  assert_point (maze_cell_of (ghosts[0].position), 7, 1);
  assert_point (maze_cell_of (ghosts[1].position), 5, 3);
  g_assert_cmpint (ghosts[2].location, ==, MAZE_AT_HOME);
  assert_point (maze_cell_of (ghosts[3].position), 1, 1);
  g_assert_cmpstr (session->rules->name_actor (session->setup, 0), ==, "Wanderer");
  hold (session, DOWN, 3);
  assert_point (ghosts[0].target, -5, 40);
  g_assert_cmpint (ghosts[1].location, !=, MAZE_OUTSIDE);
  hold (session, DOWN, 100);
  g_assert_cmpint (ghosts[1].location, ==, MAZE_OUTSIDE);
}

static void
test_the_bonus_walks_in_and_out (void)
{
  g_autoptr (MeiroSession) session = test_session (
      "#########\n,,,,B,,,,\n#,#####,#\n#,,,,,,,#\n#A#####.#\n#,.P###.#\n#########\n[Level]\n[Rules]\nbonus-walks=true\n");
  const MazeLife *life = &state_of (session)->life;
  int n_inside = 0;

  g_assert_false (
      meiro_level_contains (session->level, play_until (session, LEFT, MAZE_EVENT_BONUS_SHOWN).cell));
  for (int tick = 0; tick < 2000 && life->bonus_showing; tick++)
    {
      hold (session, LEFT, 1);
      n_inside += meiro_level_contains (session->level, maze_cell_of (life->bonus.position));
    }
  g_assert_false (life->bonus_showing);
  g_assert_cmpint (n_inside, >, 300);
  g_assert_false (meiro_level_contains (session->level, maze_cell_of (life->bonus.position)));
}

/* In each, the nearest food lies beyond a step that must not be taken yet. */
static const struct
{
  const char *name;
  const char *text;
} puzzles[] = {
  { "a-dead-end-last", "##########################\n#...<P,,,,,,,,,,,,,,,,,,.#\n##########################" },
  { "the-key-before-the-room",
    "########################\n#..<P,,,,,,,,,,,,,,,,,J#\n#X##,###################\n#,,,,,,,,,,,,,,,,,,,,,.#\n########################" },
  { "each-stage-in-turn",
    "######################\n#.,,,,,,,,,,,,,,,,,,P#\n####################V#\n#.,,,,,,,,,,,,,,,,,,.#\n####################V#\n#1...................#\n######################\n#1>..................#\n######################" },
  { "keys-in-a-row", "#######################\n#.Z,KX,,,,P,,,,J,YL,,,#\n#######################" },
};

static void
check_puzzle (gconstpointer data)
{
  for (const Book *book = books; book < books + G_N_ELEMENTS (books); book++)
    {
      g_autoptr (MeiroSession) played = begin (book, ((const typeof (puzzles[0]) *) data)->text);
      g_autoptr (MeiroSession) solved = begin (book, ((const typeof (puzzles[0]) *) data)->text);

      meiro_bot_play (played, MEIRO_GRADE_CASUAL, 3000, NULL, NULL);
      g_assert_cmpint (state_of (played)->result, ==, MEIRO_RESULT_CLEARED);
      g_assert_true (test_solve (solved, MEIRO_GOAL_CLEAR, 1));
    }
}

static gboolean
is_proved (const char *middle, const char *more)
{
  g_autofree char *text = g_strdup_printf ("#######\n#G...G#\n#.###.#\n#%s#\n#######\n%s", middle, more);
  g_autoptr (MeiroSession) session = begin (&books[MAZE_BOOK_PINCER], text);

  return maze_prove_inescapable (session->setup).holds;
}

static void
test_a_proof_needs_the_table_to_be_right (void)
{
  g_assert_true (is_proved ("..P..", ""));
  g_assert_true (is_proved ("J.P..", "[Ghost 1]\npersonality=flanker"));
  g_assert_false (is_proved (">.P..", ""));
  g_assert_false (is_proved ("1.P.1", ""));
  g_assert_false (is_proved ("XJP..", ""));
  g_assert_false (is_proved ("~.P..", ""));
  g_assert_false (is_proved ("..P..", "[Ghost 2]\nspeed=40"));
}

/* The only way to the player is long, and a portal that is the short way there does not let a ghost turn. */
static void
test_a_team_finds_its_way_round (void)
{
  g_autoptr (MeiroSession) session =
      begin (&books[MAZE_BOOK_PINCER],
             "###########\n#,,,G,1,###\n#,#########\n#,#,,P,1,,#\n#,###A#####\n#,,.,,#####\n###########");

  play_until (session, UP, MAZE_EVENT_DEATH);
  g_assert_cmpint (state_of (session)->tick, <, 120);
}

static const struct
{
  const char *name;
  const char *text;
  const char *code;
  const char *fixed;
} faults[] = {
  { "lone-portal", "######\n#P.1G#\n######\n", "unpaired-portal", "######\n#P. G#\n######\n" },
  { "five-portals", "##########\n#P.11111G#\n##########\n", "unpaired-portal",
    "##########\n#P.1122 G#\n##########\n" },
  { "no-key", "########\n# .PX G#\n########\n", "lock-without-key", "########\n#J.PX G#\n########\n" },
  { "key-behind-its-lock", "########\n# .PYKG#\n########\n", "lock-without-key",
    "########\n#K.PY G#\n########\n" },
  { "trap", "########\n#G.P>> #\n########\n", "trap", "########\n#G.P   #\n########\n" },
  { "trap-that-one-arrow-opens", "#######\n# <P> #\n#.###V#\n#G <<.#\n#######\n", "trap",
    "#######\n#  P> #\n#.###V#\n#G <<.#\n#######\n" },
  { "start-on-a-dot", "#####\n#P.G#\n#####\n[Ghost 1]\nstart=2,1\n", "bad-setting", "#####\n#PG.#\n#####\n" },
  { "start-that-is-no-cell", "#####\n#P.G#\n#####\n[Ghost 1]\nstart=2\n", "bad-setting" },
  { "two-on-one-start", "######\n#P.GG#\n######\n[Ghost 1]\nstart=3,1\n[Ghost 2]\nstart=3,1\n",
    "bad-setting" },
  { "far-corner", "#####\n#P.G#\n#####\n[Ghost 1]\ncorner=10001,0\n", "bad-setting" },
  { "odd-speed", "#####\n#P.G#\n#####\n[Ghost 1]\nspeed=52\n", "bad-setting" },
  { "no-such-personality", "#####\n#P.G#\n#####\n[Ghost 1]\npersonality=chasr\n", "bad-setting" },
  { "no-such-ghost", "#####\n#P.G#\n#####\n[Ghost 2]\nspeed=50\n", "unused-ghost" },
};

static const MeiroFinding *
find_code (const GPtrArray *findings, const char *code)
{
  for (guint i = 0; i < findings->len; i++)
    if (g_str_equal (((const MeiroFinding *) findings->pdata[i])->code, code))
      return findings->pdata[i];
  return NULL;
}

static void
check_fault (gconstpointer data)
{
  const typeof (faults[0]) *fault = data;
  g_autofree char *text = g_strconcat (fault->text, "[Level]\n", NULL);
  g_autoptr (MeiroLevel) level = test_level (text);
  g_autoptr (GPtrArray) findings = meiro_findings_check_unplayed (level);

  g_assert_nonnull (find_code (findings, fault->code));
  meiro_finding_apply_fix (find_code (findings, fault->code), level);
  if (fault->fixed != NULL)
    test_assert_grid (level, fault->fixed);

  g_autoptr (GPtrArray) left = meiro_findings_check_unplayed (level);

  g_assert_null (find_code (left, fault->code));
}

static void
test_a_missing_key_is_the_only_thing_to_fix (void)
{
  g_autoptr (MeiroLevel) level = test_level ("###########\n#.XGJY.P,,#\n###########\n[Level]");
  g_autoptr (GPtrArray) findings = meiro_findings_check_unplayed (level);

  g_assert_cmpstr (((const MeiroFinding *) findings->pdata[0])->fix.label, ==, "Add Key");
  g_assert_cmpuint (meiro_findings_count (findings, MEIRO_SEVERITY_ERROR), ==, 3);
  for (guint i = 1; i < findings->len; i++)
    g_assert_null (((const MeiroFinding *) findings->pdata[i])->fix.label);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add_cases ("/devices/arrows", books, check_arrows);
  test_add_cases ("/devices/portals", books, check_portals);
  test_add_cases ("/devices/a-portal-cannot-be-cut-past", books, check_a_portal_cannot_be_cut_past);
  test_add_cases ("/devices/a-ghost-keeps-its-heading", books, check_a_ghost_keeps_its_heading);
  test_add_cases ("/devices/keys", books, check_keys);
  test_add_cases ("/devices/a-shut-in-ghost-sets-out", books, check_a_shut_in_ghost_sets_out);
  test_add_cases ("/devices/speeds", books, check_speeds);
  test_add_cases ("/devices/eyes-pass-arrows", books, check_eyes_pass_arrows);
  test_add_cases ("/devices/puzzles", puzzles, check_puzzle);
  test_add_cases ("/devices/faults", faults, check_fault);
  g_test_add_func ("/devices/the-cast", test_the_cast);
  g_test_add_func ("/devices/the-bonus-walks-in-and-out", test_the_bonus_walks_in_and_out);
  g_test_add_func ("/devices/a-proof-needs-the-table-to-be-right", test_a_proof_needs_the_table_to_be_right);
  g_test_add_func ("/devices/a-team-finds-its-way-round", test_a_team_finds_its_way_round);
  g_test_add_func ("/devices/a-missing-key-is-the-only-thing-to-fix",
                   test_a_missing_key_is_the_only_thing_to_fix);
  return test_run ();
}
