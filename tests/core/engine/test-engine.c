/* The contract that every game keeps, and what is built on it. */
#include "core/base/error.h"
#include "core/base/random.h"
#include "core/engine/match.h"
#include "core/engine/pacer.h"
#include "core/engine/replay.h"
#include "core/registry/registry.h"
#include "tests/support/support.h"

#define CORRIDOR "#######\n#..P..#\n#######\n"

static MeiroInput
any_legal_input (const MeiroSession *session, MeiroRandom *random, MeiroInput held)
{
  MeiroInput inputs[MEIRO_MAX_LEGAL_INPUTS];
  int n_inputs = session->game->legal_inputs (session->setup, session->state, inputs);

  g_assert_cmpint (n_inputs, >, 0);
  return meiro_random_below (random, 10) == 0 ? inputs[meiro_random_below (random, n_inputs)] : held;
}

static GPtrArray *
read_replay (GBytes *bytes, GError **error)
{
  return meiro_replay_read (&(MeiroSource){ "a.replay", bytes, meiro_level_types }, meiro_games, error);
}

static void
assert_replays (const MeiroSession *session)
{
  g_autoptr (GPtrArray) recording = meiro_replay_new ();

  meiro_replay_add (recording, session);

  g_autoptr (GBytes) file = meiro_replay_write (recording);
  g_autoptr (GPtrArray) replay = read_replay (file, NULL);
  const MeiroLeg *leg = replay->pdata[0];
  g_autoptr (MeiroSession) again = meiro_leg_begin (leg, session->game, NULL);

  meiro_session_play (again, leg->track, leg->ticks, NULL, NULL);
  g_assert_true (meiro_leg_verify (leg, again, NULL));
  g_assert_cmpmem (again->state, again->state_size, session->state, session->state_size);
}

/* A copy stays in step whether or not anyone listens, and a replay reproduces the run. */
static void
keep_contract (const MeiroGame *game, const MeiroLevel *level, int seed)
{
  /* A pointer waved at random can lose three balls before one has hit a brick. */
  MeiroOpening opening = { .difficulty = seed,
                           .seed = seed,
                           .lives = game->aim == MEIRO_AIM_POINTER ? 6 : 0 };
  g_autoptr (MeiroSession) session = meiro_session_new (game, level, &opening, NULL);
  g_autofree void *copy = g_malloc (session->state_size);
  MeiroRandom random = { seed };
  MeiroInput input = MEIRO_NO_INPUT;
  MeiroEvents events;

  for (int tick = 0; tick < 3000; tick++)
    {
      if (tick % 700 == 0)
        memcpy (copy, session->state, session->state_size);
      input = any_legal_input (session, &random, input);
      meiro_session_step (session, input, &events);
      game->step (session->setup, copy, input, NULL);
      g_assert_cmpmem (copy, session->state_size, session->state, session->state_size);
    }
  g_assert_cmpint (game->sides != NULL ? (int) meiro_session_status (session).result
                                       : meiro_session_status (session).score,
                   >, 0);
  assert_replays (session);
}

static void
test_every_game_keeps_the_contract (void)
{
  for (const MeiroGame *const *game = meiro_games; *game != NULL; game++)
    {
      g_autoptr (GPtrArray) levels = meiro_registry_bundled_levels (*game);

      for (guint i = 0; i < levels->len; i++)
        for (int seed = 1; seed <= 4; seed++)
          keep_contract (*game, levels->pdata[i], seed);
    }
}

static void
test_tracks (void)
{
  static const char *const refused[] = { "left", "0:left", "5:up 5:down", "1:lfet", "1:", "1:up+", "x:up" };
  g_autoptr (GArray) track =
      meiro_track_parse (" 1:LEFT\n40:action+up  50:up+action 96:none ", MEIRO_AIM_NONE, NULL);
  g_autofree char *text = meiro_track_to_text (track);

  g_assert_cmpstr (text, ==, "1:left 40:up+action 96:none");
  g_assert_cmpint (meiro_track_get (track, 39).buttons, ==, MEIRO_BUTTON_LEFT);
  g_assert_cmpint (meiro_track_get (track, 40).buttons, ==, MEIRO_BUTTON_UP | MEIRO_BUTTON_ACTION);
  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
    g_assert_null (meiro_track_parse (refused[i], MEIRO_AIM_NONE, NULL));
}

static void
test_legs_keep_their_openings (void)
{
  static const char text[] =
      CORRIDOR "[Replay]\nseed=7\n===\n" CORRIDOR
               "[Replay]\nlevel=2\nstart-lives=5\nstart-score=90\nstart=5,1\ninputs=1:left\n";
  g_autoptr (GBytes) file = g_bytes_new_static (text, strlen (text));
  g_autoptr (GPtrArray) replay = read_replay (file, NULL);
  const MeiroLeg *second = replay->pdata[1];
  g_autoptr (MeiroSession) session = meiro_leg_begin (second, meiro_game_of (second->level), NULL);

  g_assert_cmpint (((const MeiroLeg *) replay->pdata[0])->opening.seed, ==, 7);
  meiro_session_play (session, second->track, 100, NULL, NULL);
  g_assert_cmpint (meiro_session_status (session).result, ==, MEIRO_RESULT_CLEARED);
  g_assert_cmpint (meiro_session_status (session).lives, ==, 5);
  g_assert_cmpint (meiro_session_status (session).score, ==, 90 + 40 + 300);
  assert_replays (session);
}

static void
test_a_match_goes_on_to_the_next_level (void)
{
  g_autoptr (MeiroLevel) level = test_level ("#####\n#.P##\n#####\n");
  g_autoptr (MeiroMatch) match =
      meiro_match_new (meiro_session_new (meiro_game_of (level), level, &MEIRO_USUAL_OPENING, NULL), NULL);
  MeiroEvents events;

  for (int tick = 0; tick < MEIRO_READY_TICKS; tick++)
    meiro_match_step (match, MEIRO_NO_INPUT, &events);
  g_assert_cmpint (meiro_session_status (match->session).tick, ==, 0);
  for (int tick = 0; tick < 10; tick++)
    meiro_match_step (match, MEIRO_NO_INPUT, &events);
  g_assert_cmpint (match->stage, ==, MEIRO_STAGE_CLEARED);
  for (int tick = 0; tick < MEIRO_CLEARED_TICKS; tick++)
    meiro_match_step (match, MEIRO_NO_INPUT, &events);

  g_assert_cmpint (match->stage, ==, MEIRO_STAGE_READY);
  g_assert_cmpint (match->session->opening.difficulty, ==, 2);
  g_assert_cmpint (meiro_session_status (match->session).score, ==, 10);
  g_assert_cmpint (meiro_session_status (match->session).food_left, ==, 1);
}

static void
test_any_display_gives_the_same_pace (void)
{
  static const int rates[] = { 30, 60, 144 };

  for (gsize i = 0; i < G_N_ELEMENTS (rates); i++)
    {
      MeiroPacer pacer = { 0 };
      int ticks = 0;

      for (gint64 frame = 0; frame <= (gint64) 33 * rates[i]; frame++)
        ticks += meiro_pacer_advance (&pacer, 1 + frame * G_USEC_PER_SEC / rates[i], 1);
      g_assert_cmpint (ticks, ==, 2000);
      g_assert_cmpint (meiro_pacer_advance (&pacer, G_TIME_SPAN_HOUR, 1), ==, 15);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/engine/every-game-keeps-the-contract", test_every_game_keeps_the_contract);
  g_test_add_func ("/engine/tracks", test_tracks);
  g_test_add_func ("/engine/legs-keep-their-openings", test_legs_keep_their_openings);
  g_test_add_func ("/engine/a-match-goes-on-to-the-next-level", test_a_match_goes_on_to_the_next_level);
  g_test_add_func ("/engine/any-display-gives-the-same-pace", test_any_display_gives_the_same_pace);
  return test_run ();
}
