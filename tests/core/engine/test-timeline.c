/* Moving in time: rewinding a game, and watching a replay. */
#include "core/base/error.h"
#include "core/engine/bot.h"
#include "core/engine/replay/playback.h"
#include "core/level/game-module.h"
#include "tests/support/support.h"

/* Plays on at random, now and then going back. `seen` has the state after each tick. */
static void
wander_in_time (MeiroSession *session, int n_steps, int longest_jump)
{
  g_autoptr (MeiroTimeline) timeline = meiro_timeline_new (session);
  g_autoptr (MeiroBot) bot = meiro_bot_new (session->game, session->setup, MEIRO_GRADE_RANDOM, 1);
  g_autoptr (GPtrArray) seen = g_ptr_array_new_with_free_func (g_free);
  MeiroRandom random = { 2 };

  for (int step = 0; step < n_steps; step++)
    {
      int tick = meiro_session_status (session).tick;

      g_ptr_array_set_size (seen, tick);
      g_ptr_array_add (seen, g_memdup2 (session->state, session->state_size));
      for (int jumps = step % 100 == 99 ? 3 : 0; jumps > 0; jumps--)
        {
          int goal = tick - meiro_random_below (&random, MIN (tick, longest_jump) + 1);

          meiro_timeline_seek (timeline, goal);
          test_assert_state (session, seen->pdata[goal]);
        }
      meiro_timeline_step (timeline, meiro_bot_decide (bot, session->state), NULL);
    }

  /* What is left of the track is the game as it finally went. */
  g_autoptr (MeiroSession) again = meiro_session_new (session->game, session->level, &session->options, NULL);

  meiro_session_play (again, session->track, meiro_session_status (session).tick, NULL, NULL);
  test_assert_state (session, again->state);
}

static void
test_every_game_rewinds_to_the_same_state (void)
{
  for (const MeiroGameModule *const *game = meiro_games; *game != NULL; game++)
    {
      g_autoptr (MeiroSession) session = test_bundled_session (*game);

      wander_in_time (session, 5000, 130);
    }
}

/* Its state is 32 KB, so the snapshots have to be thinned out several times. */
static void
test_an_hour_of_the_largest_maze_stays_small (void)
{
  g_autoptr (MeiroLevel) level =
      meiro_level_new (meiro_game_default ()->level_type, MEIRO_MAX_SIDE, MEIRO_MAX_SIDE);

  meiro_level_set (level, (MeiroPoint){ 0, 0 }, level->type->player);
  level->type->edit_tools->fill_with_food (level);

  g_autoptr (MeiroSession) session = test_begin (level);
  g_autoptr (MeiroTimeline) timeline = meiro_timeline_new (session);
  g_autoptr (MeiroBot) bot = meiro_bot_new (session->game, session->setup, MEIRO_GRADE_RANDOM, 1);
  g_autofree void *early = NULL;

  g_assert_cmpuint (session->state_size, >, 32000);
  for (int tick = 1; tick <= 218182; tick++)
    {
      meiro_timeline_step (timeline, meiro_bot_decide (bot, session->state), NULL);
      if (tick == 54321)
        early = g_memdup2 (session->state, session->state_size);
    }
  g_assert_cmpuint (meiro_timeline_measure (timeline), <, 20000000);
  meiro_timeline_seek (timeline, 54321);
  test_assert_state (session, early);
}

/* Two levels in turn, until the fourth is under way. */
static GPtrArray *
play_a_pack (void)
{
  g_autoptr (GPtrArray) levels = meiro_levels_new ();
  MeiroEvents events;

  g_ptr_array_add (levels, test_level ("####\n#.P#\n####\n"));
  g_ptr_array_add (levels, test_level ("######\n#.. P#\n######\n"));

  g_autoptr (MeiroMatch) match =
      meiro_match_new_in_pack (test_begin (levels->pdata[0]), &(MeiroPack){ .levels = levels }, 0);

  while (match->segments->len < 3 || meiro_session_status (match->session).tick < 2)
    meiro_match_step (match, MEIRO_NO_INPUT, &events);
  return meiro_match_record (match);
}

static void
test_a_pack_goes_round_at_rising_difficulty (void)
{
  g_autoptr (GPtrArray) replay = play_a_pack ();

  g_assert_cmpint (replay->len, ==, 4);
  for (int i = 0; i < 4; i++)
    {
      const MeiroSegment *segment = replay->pdata[i];

      g_assert_cmpint (segment->level->width, ==, i % 2 == 0 ? 4 : 6);
      g_assert_cmpint (segment->options.difficulty, ==, i + 1);
      g_assert_cmpint (segment->options.score, ==,
                       i > 0 ? ((MeiroSegment *) replay->pdata[i - 1])->score : 0);
    }
}

static void
test_a_replay_plays_and_seeks_across_its_segments (void)
{
  g_autoptr (GPtrArray) replay = play_a_pack ();
  g_autoptr (MeiroPlayback) playback = meiro_playback_new (meiro_game_default (), replay, NULL, NULL);
  const MeiroMatch *match = meiro_playback_get_match (playback);
  int length = meiro_playback_get_length (playback);
  g_autofree int *scores = g_new0 (int, length + 1);
  MeiroEvents events;

  for (int step = 0; step < 2000; step++)
    {
      meiro_playback_step (playback, &events);
      scores[meiro_playback_get_position (playback)] = meiro_session_status (match->session).score;
    }
  g_assert_cmpint (meiro_playback_get_position (playback), ==, length);
  g_assert_cmpint (scores[length], ==, ((MeiroSegment *) replay->pdata[3])->score);
  for (int position = length; position >= 0; position--)
    {
      meiro_playback_seek (playback, position);
      g_assert_cmpint (meiro_playback_get_position (playback), ==, position);
      g_assert_cmpint (meiro_session_status (match->session).score, ==, scores[position]);
    }
}

static void
test_a_replay_that_differs_is_not_shown (void)
{
  g_autoptr (GPtrArray) replay = play_a_pack ();
  g_autoptr (GError) error = NULL;

  ((MeiroSegment *) replay->pdata[1])->score++;
  g_assert_null (meiro_playback_new (meiro_game_default (), replay, NULL, &error));
  g_assert_error (error, MEIRO_ERROR, MEIRO_ERROR_DIVERGED);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/timeline/every-game-rewinds-to-the-same-state",
                   test_every_game_rewinds_to_the_same_state);
  g_test_add_func ("/timeline/an-hour-of-the-largest-maze-stays-small",
                   test_an_hour_of_the_largest_maze_stays_small);
  g_test_add_func ("/timeline/a-pack-goes-round-at-rising-difficulty",
                   test_a_pack_goes_round_at_rising_difficulty);
  g_test_add_func ("/timeline/a-replay-plays-and-seeks-across-its-segments",
                   test_a_replay_plays_and_seeks_across_its_segments);
  g_test_add_func ("/timeline/a-replay-that-differs-is-not-shown", test_a_replay_that_differs_is_not_shown);
  return test_run ();
}
