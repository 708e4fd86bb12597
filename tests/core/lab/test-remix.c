#include "core/engine/bot.h"
#include "core/engine/match.h"
#include "core/engine/pack.h"
#include "core/engine/twist-spec.h"
#include "core/games/bricks/rules/state.h"
#include "core/games/maze/rules/state.h"
#include "core/lab/remix.h"
#include "core/level/settings.h"
#include "tests/support/support.h"

#define CORRIDOR                                                                                             \
  "##############################\n#...........................P#\n##############################\n[Rules]\n"
#define AMBUSH "##############\n#.G        P.#\n##############\n[Rules]\n"

static MeiroTwist
twist_of (const char *text)
{
  MeiroTwistSpec spec;

  g_assert_true (meiro_twist_spec_parse (maze_twist_dials.dials, text, &spec, NULL));
  return meiro_twist_begin (maze_twist_dials.dials, spec);
}

/* "#" is a tick with the button down. Returns the dial's value after the last. */
static int
press (MeiroTwist *twist, const char *ticks)
{
  for (; *ticks != '\0'; ticks++)
    meiro_twist_step (twist, maze_twist_dials.dials, *ticks == '#');
  return twist->value;
}

static void
test_triggers (void)
{
  MeiroTwist once = twist_of ("player-speed add 50 press 40");
  MeiroTwist held = twist_of ("player-speed multiply 1.5 held 100");
  MeiroTwist toggle = twist_of ("player-speed set 20 toggle 100");
  MeiroTwist each = twist_of ("player-speed add 90 tick 100");

  g_assert_cmpint (press (&once, "#"), ==, 150);
  g_assert_cmpint (press (&once, "##.#"), ==, 194);
  g_assert_cmpint (press (&once, ".#"), ==, 190);
  g_assert_cmpint (press (&held, "###"), ==, 150);
  g_assert_cmpint (press (&held, "."), ==, 100);
  g_assert_cmpint (press (&toggle, "##.."), ==, 20);
  g_assert_cmpint (press (&toggle, "##."), ==, 100);
  g_assert_cmpint (press (&each, "##"), ==, 280);
  g_assert_cmpint (press (&each, "#."), ==, 298);
}

static void
test_energy_runs_out_and_comes_back (void)
{
  MeiroTwist twist = twist_of ("ghost-speed set 0 held 200");

  for (int tick = 1; tick <= 151; tick++)
    g_assert_cmpint (press (&twist, "#"), ==, tick <= 30 || tick == 151 ? 0 : 100);
}

static void
test_specs_in_words (void)
{
  static const char *const refused[] = { "ghost-speed",
                                         "ghost-sped add 5 held 5",
                                         "ghost-speed add 1.5 held 5",
                                         "ghost-speed multiply nan held 5",
                                         "ghost-speed multiply -1 held 5",
                                         "ghost-speed set 5 press 101",
                                         "ghost-speed set 5 hold 1",
                                         "\xFF a b c d" };
  MeiroTwistSpec spec = twist_of ("  Ghost-Speed\tMULTIPLY .25 held 60 ").spec;
  g_autofree char *text = meiro_twist_spec_to_text (maze_twist_dials.dials, spec);
  g_autofree char *sentence = meiro_twist_spec_describe (maze_twist_dials.dials, spec);

  g_assert_cmpstr (text, ==, "ghost-speed multiply 0.25 held 60");
  g_assert_cmpstr (
      sentence, ==,
      "While you hold the button, the ghosts' speed is multiplied by 0.25, at 60% of your energy a second.");
  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
    g_assert_false (meiro_twist_spec_parse (maze_twist_dials.dials, refused[i], &spec, NULL));
}

static MeiroStatus
play (const char *text, const char *inputs, int last_tick)
{
  g_autoptr (MeiroSession) session = test_session (text);

  test_play (session, inputs, last_tick);
  return meiro_session_status (session);
}

static void
test_each_dial_of_the_maze (void)
{
  static const char *const escapes[] = { AMBUSH "twist=ghost-speed set 0 held 0",
                                         AMBUSH "twist=ghost-courage set 0 held 0",
                                         AMBUSH "twist=ghost-solidity set 0 held 0" };

  g_assert_cmpint (play (CORRIDOR "twist=player-speed multiply 2 held 0", "1:left+action", 90).score, ==,
                   play (CORRIDOR, "1:left", 180).score);
  for (gsize i = 0; i < G_N_ELEMENTS (escapes); i++)
    {
      g_assert_cmpint (play (escapes[i], "1:right", 300).deaths, ==, 1);
      g_assert_cmpint (play (escapes[i], "1:right+action", 300).deaths, ==, 0);
    }
}

static MeiroSession *
begin (const char *name, const char *twist, gint64 seed)
{
  const MeiroGameModule *game = meiro_game_named (name);
  g_autoptr (GPtrArray) levels = meiro_bundled_levels (game);
  g_autofree char *rule = g_strconcat ("twist=", twist, NULL);

  g_assert_true (twist == NULL || meiro_settings_override (levels->pdata[0], rule, NULL));
  return meiro_session_new (game, levels->pdata[0], &(MeiroStartOptions){ 1, seed }, NULL);
}

static BricksState
play_bricks (const char *twist, const char *inputs, int last_tick)
{
  g_autoptr (MeiroSession) session = begin ("bricks", twist, 1);

  test_play (session, inputs, last_tick);
  return *(BricksState *) session->state;
}

static void
test_each_dial_of_bricks (void)
{
  BricksState plain = play_bricks (NULL, "1:action+right", 30);
  BricksState slow = play_bricks ("ball-speed multiply 0.5 held 0", "1:action", 60);

  g_assert_cmpint (ABS (slow.balls[0].place.y - plain.balls[0].place.y), <, BRICKS_ONE);
  g_assert_cmpint (play_bricks ("paddle-width multiply 2 held 0", "1:action", 30).paddle.half_width, ==,
                   80 << 14);
  g_assert_cmpint (play_bricks ("paddle-speed set 20 held 0", "1:action+right", 30).paddle.x, <,
                   plain.paddle.x - (100 << 14));
  g_assert_cmpint (play_bricks (NULL, "1:action", 600).deaths, >, 0);
  g_assert_cmpint (play_bricks ("paddle-pull set 100 held 0", "1:action", 600).deaths, ==, 0);
}

static void
test_an_edit_can_bring_or_take_a_twist (void)
{
  g_autoptr (MeiroMatch) match = meiro_match_new (begin ("bricks", NULL, 1));
  g_autoptr (MeiroSession) twisted = begin ("bricks", "ball-speed set 50 held 10", 1);
  g_autoptr (MeiroLevel) plain = meiro_level_copy (match->session->level);

  meiro_match_carry_over (match, twisted->level, NULL);
  g_assert_nonnull (meiro_session_get_twist (match->session));
  meiro_match_carry_over (match, plain, NULL);
  g_assert_null (meiro_session_get_twist (match->session));
}

static void
test_a_free_gift_is_not_fit (void)
{
  g_autoptr (MeiroSession) session = begin ("maze", NULL, 1);
  MeiroTwistTrial trial = { session, 1, 12 };
  MeiroTwistRating immortal = meiro_twist_trial_rate (&trial, twist_of ("ghost-solidity set 0 held 0").spec);
  MeiroTwistRating idle = meiro_twist_trial_rate (&trial, twist_of ("ghost-speed set 100 held 0").spec);

  g_assert_cmpfloat (immortal.losses[MEIRO_POLICY_ALWAYS], ==, 0);
  g_assert_false (meiro_twist_rating_is_fit (&immortal));
  for (MeiroActionPolicy policy = 0; policy < MEIRO_N_POLICIES; policy++)
    g_assert_cmpfloat (idle.progress[policy], ==, idle.progress[MEIRO_POLICY_NEVER]);
  g_assert_false (meiro_twist_rating_is_fit (&idle));
}

static void
test_remix_finds_a_twist_whose_lead_holds (void)
{
  g_autoptr (MeiroSession) session = test_session (TEST_SMALL_HUNT);
  g_autoptr (GArray) ratings = meiro_remix (session, &(MeiroRemixOptions){ G_TIME_SPAN_HOUR, 2 });

  g_assert_cmpint (ratings->len, >, 0);

  const MeiroTwistRating *best = &g_array_index (ratings, MeiroTwistRating, 0);
  g_autoptr (MeiroSession) arena =
      meiro_session_new (session->game, session->level, &(MeiroStartOptions){ best->difficulty }, NULL);
  MeiroTwistRating again = meiro_twist_trial_rate (&(MeiroTwistTrial){ arena, -1000, 100 }, best->spec);

  for (MeiroActionPolicy policy = MEIRO_POLICY_NEVER; policy < MEIRO_N_POLICIES; policy++)
    g_assert_cmpfloat (again.progress[MEIRO_POLICY_SKILLED], >, again.progress[policy] + 0.1);
  g_assert_cmpfloat (again.losses[MEIRO_POLICY_SKILLED], >, 0.1);
}

static void
test_a_remix_that_is_cut_short_claims_nothing (void)
{
  g_autoptr (MeiroSession) session = begin ("bricks", NULL, 1);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);

  g_autoptr (GArray) ratings =
      meiro_remix (session, &(MeiroRemixOptions){ G_TIME_SPAN_HOUR, 2, cancellable });

  g_assert_cmpint (ratings->len, ==, 0);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/remix/triggers", test_triggers);
  g_test_add_func ("/remix/energy-runs-out-and-comes-back", test_energy_runs_out_and_comes_back);
  g_test_add_func ("/remix/genes-in-words", test_specs_in_words);
  g_test_add_func ("/remix/each-dial-of-the-maze", test_each_dial_of_the_maze);
  g_test_add_func ("/remix/each-dial-of-bricks", test_each_dial_of_bricks);
  g_test_add_func ("/remix/an-edit-can-bring-or-take-a-twist", test_an_edit_can_bring_or_take_a_twist);
  g_test_add_func ("/remix/a-free-gift-is-not-fit", test_a_free_gift_is_not_fit);
  g_test_add_func ("/remix/remix-finds-a-twist-whose-lead-holds", test_remix_finds_a_twist_whose_lead_holds);
  g_test_add_func ("/remix/a-remix-that-is-cut-short-claims-nothing",
                   test_a_remix_that_is_cut_short_claims_nothing);
  return test_run ();
}
