/* Each rule on a small drawn stage. Moves are letters, and w waits. */
#include "core/engine/match.h"
#include "core/games/fuse/bots/forecast.h"
#include "core/games/fuse/module.h"
#include "core/games/fuse/rules/step.h"
#include "tests/support/support.h"

#define FUSE "[Level]\ngame=fuse\n[Rules]\n"
#define SLOW_TIDE FUSE "rise-turns=60\n"

static void
play (MeiroSession *session, const char *moves)
{
  static const char ways[] = "ULDR";

  for (; *moves != '\0'; moves++)
    meiro_session_step (session,
                        *moves == 'w'   ? FUSE_WAIT
                        : *moves == '-' ? MEIRO_NO_INPUT
                                        : meiro_input_toward (strchr (ways, *moves) - ways),
                        NULL);
}

/* As in a file, with f for fire, b for a lit bomb, ! for a blast, o for the fuse and ~ for water. */
static char *
draw (const MeiroSession *session)
{
  const FuseSetup *setup = session->setup;
  const FuseState *state = session->state;
  GString *text = g_string_new (NULL);

  for (MeiroPoint cell = { 0, 0 }; cell.y < setup->height; cell.y++)
    {
      for (cell.x = 0; cell.x < setup->width; cell.x++)
        g_string_append_c (
            text, cell.y >= state->tide ? '~' : "x#@.*C$Pfb!"[fuse_tile_at (setup, state, cell).kind]);
      g_string_append_c (text, '\n');
    }
  for (int age = setup->rules.tail; age >= 0; age--)
    text->str[state->trail[age].y * (setup->width + 1) + state->trail[age].x] = age == 0 ? 'P' : 'o';
  return g_string_free (text, FALSE);
}

typedef struct
{
  const char *name;
  const char *stage, *moves;
  const char *picture; /* Afterwards. NULL when it does not matter. */
  int score;
  FuseMishap mishap;
  MeiroResult result;
} Case;

#define ROPE "......\n.xxxx.\n.P....\n......\n"
#define SHELL "x...x..\n.......\nx.x....\n@......\nP......\n.......\n"
#define SHAFT "..x\n...\n...\n...\n.P.\n...\n"

/* clang-format off */
static const Case cases[] = {
  { "the-fuse-follows", "x.....\n......\nP.....\n......\n" SLOW_TIDE, "RRRRU", "x.....\n....P.\n..ooo.\n~~~~~~\n", 5 },
  { "the-fuse-is-solid", "x.....\n......\nP.....\n......\n" SLOW_TIDE, "RRL", "x.....\n......\nooP...\n~~~~~~\n", 2 },
  { "a-wait-shortens-the-fuse", "x.....\n......\nP.....\n......\n" SLOW_TIDE, "RRwwwL", "x.....\n......\n.Po...\n~~~~~~\n", 3 },
  { "no-input-does-nothing", ROPE FUSE, "------", "......\n.xxxx.\n.P....\n~~~~~~\n" },
  { "rocks-edges-and-water-block", "x..\n#..\nP..\n...\n" SLOW_TIDE, "ULD", "x..\n#..\nP..\n~~~\n" },
  { "a-bump-costs-a-turn", "x..\n#..\nP..\n...\n" FUSE, "UUU", .mishap = FUSE_MISHAP_SUNK },
  { "the-flame-comes-three-turns-late", "..x...\n......\n.P....\n......\n" SLOW_TIDE, "RURR", "..x...\n..ooP.\n..o...\n~~~~~~\n", 4 },
  { "and-lights-only-its-sides", ".xx...\n......\n.P....\n......\n" SLOW_TIDE, "RURRR", ".xf...\n..oooP\n......\n~~~~~~\n", 15 },
  { "fire-takes-three-turns-to-spread", ROPE SLOW_TIDE, "www", "......\n.fxxx.\n.P....\n~~~~~~\n", 10 },
  { "and-then-spreads", ROPE SLOW_TIDE, "wwww", "......\n.ffxx.\n.P....\n~~~~~~\n", 20 },
  { "fire-is-solid-until-it-is-gone", ROPE SLOW_TIDE, "UUUUU", "......\n..fxx.\n.P....\n~~~~~~\n", 20 },
  { "and-leaves-floor", ROPE SLOW_TIDE, "UUUUUU", "......\n.Pfxx.\n.o....\n~~~~~~\n", 21 },
  { "running-along-lights-it-sooner", ROPE SLOW_TIDE, "RRRRww", "......\n..fff.\n....oP\n~~~~~~\n", 44 },
  { "fires-at-once-multiply", ".x.\nxPx\n...\n" SLOW_TIDE, "w", ".f.\nfPf\n~~~\n", 90 },
  { "a-bomb-burns-four-turns", SHELL SLOW_TIDE, "RRRR", "x...x..\n.......\nx.x....\nb......\n.oooP..\n~~~~~~~\n", 14 },
  { "a-blast-clears-two-cells-and-lights-a-third", SHELL SLOW_TIDE, "RRRRR", "f...x..\n.......\n.......\n!......\n..oooP.\n~~~~~~~\n", 105 },
  { "a-blast-takes-a-life", SHELL SLOW_TIDE, "RRwww", NULL, 102, FUSE_MISHAP_BLOWN_UP },
  { "a-blast-lights-bombs", "x.....\n......\n......\n..@...\n@.....\nP.....\n......\n" SLOW_TIDE, "RRRRR", "x.....\n......\n......\n..b...\n!.....\n..oooP\n~~~~~~\n", 25 },
  { "an-ember-lights-two-cells-round", "x.....\n...x..\n....x.\nP*....\n......\n" SLOW_TIDE, "R", "x.....\n...f..\n....x.\noP....\n~~~~~~\n", 11 },
  { "a-bonus-scores", "..x\n...\nP$.\n...\n" FUSE, "R", "..x\n...\noP.\n~~~\n", 501 },
  { "the-tide-waits-two-turns", SHAFT FUSE, "Uw", "..x\n...\n...\n.P.\n.o.\n~~~\n", 1 },
  { "and-rises-on-the-third", SHAFT FUSE, "Uwwww", "..x\n...\n...\n.P.\n~~~\n~~~\n", 1 },
  { "a-moon-holds-it-nine-more", "..x\n...\nPC.\n...\n" FUSE, "Rwwwwwwwwww", "..x\n...\n.P.\n~~~\n", 1 },
  { "and-no-longer", "..x\n...\nPC.\n...\n" FUSE, "Rwwwwwwwwwww", NULL, 1, FUSE_MISHAP_SUNK },
  { "a-long-lead-draws-it-on", SHAFT SLOW_TIDE "lead=3\ntail=1", "UUU", "..x\n.P.\n.o.\n...\n~~~\n~~~\n", 3 },
  { "unlit-debris-must-stay-dry", "....\n....\nP..x\n....\n" FUSE, "Uww", NULL, 1, FUSE_MISHAP_SOAKED },
  { "fire-may-be-put-out", "...x\n....\nPx..\n....\n" FUSE, "Uww", NULL, 11 },
  { "the-top-is-not-enough", "....\nP..x\n....\n....\n" SLOW_TIDE, "U", "P...\no..x\n....\n~~~~\n", 1 },
  { "nor-is-lighting-all", "...\nPx.\n...\n...\n" SLOW_TIDE, "w", "...\nPf.\n...\n~~~\n", 10 },
  { "both-clear-the-stage", "...\nPx.\n...\n...\n" FUSE, "U", NULL, 1 + 10 + 1000 + 200, .result = MEIRO_RESULT_CLEARED },
  { "a-win-comes-before-the-tide", "Px.\n...\n...\n" FUSE "rise-turns=1", "w", NULL, 10 + 1000 + 100, .result = MEIRO_RESULT_CLEARED },
  { "the-last-life-ends-the-game", SHAFT FUSE "lives=1", "www", NULL, 0, FUSE_MISHAP_SUNK, MEIRO_RESULT_LOST },
};
/* clang-format on */

static void
check_case (gconstpointer data)
{
  const Case *row = data;
  g_autoptr (MeiroSession) session = test_session (row->stage);
  const FuseState *state = session->state;

  play (session, row->moves);

  g_autofree char *picture = draw (session);

  if (row->picture != NULL)
    g_assert_cmpstr (picture, ==, row->picture);
  g_assert_cmpint (state->tick, ==, strlen (row->moves));
  g_assert_cmpint (state->score, ==, row->score);
  g_assert_cmpint (state->mishap, ==, row->mishap);
  g_assert_cmpint (state->deaths, ==, row->mishap != FUSE_MISHAP_NONE);
  g_assert_cmpint (state->result, ==, row->result);
}

static void
test_a_lost_life_begins_the_stage_again (void)
{
  g_autoptr (MeiroSession) session = test_session (ROPE FUSE);
  g_autofree char *first = draw (session);

  play (session, "Rww");
  g_assert_cmpint (meiro_session_status (session).lives, ==, 2);
  play (session, "------------RRRRRR");

  g_autofree char *again = draw (session);

  g_assert_cmpstr (again, ==, first);
  g_assert_cmpint (meiro_session_status (session).food_left, ==, 4);
  g_assert_false (fuse_accepts (session->state, MEIRO_NO_INPUT));
}

static void
test_every_bonus_earns_a_life (void)
{
  g_autoptr (MeiroSession) greedy = test_session (".$.\nP$.\nx..\n...\n" FUSE);
  g_autoptr (MeiroSession) hasty = test_session (".$.\nP$.\nx..\n...\n" FUSE);

  play (greedy, "RU");
  play (hasty, "U");
  g_assert_cmpint (meiro_session_status (greedy).lives, ==, 4);
  g_assert_cmpint (meiro_session_status (hasty).result, ==, MEIRO_RESULT_CLEARED);
  g_assert_cmpint (meiro_session_status (hasty).lives, ==, 3);
}

/* The red warnings, the debug overlay and the bots all rest on it. */
static void
test_the_forecast_comes_true (void)
{
  g_autoptr (MeiroSession) session = test_session ("x.xx......x\n"
                                                   "x..x.@.xx.x\n"
                                                   "xx.x...x...\n"
                                                   ".x.xx@.xx..\n"
                                                   ".xxx....x..\n"
                                                   "...x....xx.\n"
                                                   "...x.......\n"
                                                   "...P.......\n"
                                                   "...........\n" SLOW_TIDE);
  g_autoptr (FuseForecast) forecast = fuse_forecast_new (session->setup);
  const FuseState *state = session->state;

  play (session, "RR");

  const int *catches = fuse_forecast_make (forecast, state);

  for (int turn = 1; turn < 50; turn++)
    {
      play (session, "w");
      for (int i = 0; i < state->tide * session->level->width; i++)
        if (fuse_is_fuel (session->level->cells[i]))
          g_assert_cmpint (fuse_is_fuel (state->tiles[i].kind), ==, catches[i] > turn);
    }
  g_assert_cmpint (state->fuel_left, ==, 2);
}

static void
assert_carried (const char *changed, const char *picture, int fuel_left)
{
  g_autoptr (MeiroMatch) match = meiro_match_new (test_session (ROPE SLOW_TIDE));
  g_autoptr (MeiroLevel) level = test_level (changed);

  play (match->session, "wwR");
  g_assert_true (meiro_match_carry_over (match, level, NULL));

  g_autofree char *drawn = draw (match->session);

  g_assert_cmpstr (drawn, ==, picture);
  g_assert_cmpint (meiro_session_status (match->session).food_left, ==, fuel_left);
  g_assert_cmpint (meiro_session_status (match->session).score, ==, 11);
}

static void
test_a_game_is_carried_into_an_edit (void)
{
  assert_carried ("x....#\n.xxxx.\n.P....\n......\n" SLOW_TIDE, "x....#\n.fxxx.\n.oP...\n~~~~~~\n", 4);
  assert_carried ("##...#\n" ROPE SLOW_TIDE, "##...#\n......\n.fxxx.\n.oP...\n~~~~~~\n", 3);
  assert_carried ("......\n.xxxx.\n.P#...\n......\n" SLOW_TIDE, "......\n.xxxx.\n.P#...\n~~~~~~\n", 4);
}

static void
test_a_chosen_start_leaves_out_what_is_below (void)
{
  g_autoptr (MeiroLevel) level = test_level ("...\nx.#\n...\nx..\n.P.\n...\n" FUSE);
  const MeiroPoint refused[] = { { 2, 1 }, { 1, 5 }, { 3, 2 }, { 1, 0 } };
  MeiroStartOptions options = { 1, .has_start = TRUE, .start = { 1, 2 } };
  g_autoptr (MeiroSession) session = meiro_session_new (&fuse_game, level, &options, NULL);
  g_autofree char *picture = draw (session);

  g_assert_cmpstr (picture, ==, "...\nx.#\n.P.\n...\n...\n~~~\n");
  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
    {
      options.start = refused[i];
      g_assert_null (meiro_session_new (&fuse_game, level, &options, NULL));
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add_cases ("/fuse/rules", cases, check_case);
  g_test_add_func ("/fuse/a-lost-life-begins-the-stage-again", test_a_lost_life_begins_the_stage_again);
  g_test_add_func ("/fuse/every-bonus-earns-a-life", test_every_bonus_earns_a_life);
  g_test_add_func ("/fuse/the-forecast-comes-true", test_the_forecast_comes_true);
  g_test_add_func ("/fuse/a-game-is-carried-into-an-edit", test_a_game_is_carried_into_an_edit);
  g_test_add_func ("/fuse/a-chosen-start-leaves-out-what-is-below",
                   test_a_chosen_start_leaves_out_what_is_below);
  return test_run ();
}
