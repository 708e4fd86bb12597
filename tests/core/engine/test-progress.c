/* Playing through a pack: its end, and the place that is kept. */
#include "core/engine/progress.h"
#include "core/level/settings.h"
#include "tests/support/support.h"

#define QUICK "####\n#.P#\n####\n"
#define DEADLY "######\n#.G.P#\n######\n"
#define ROW "...\noo.\nxx.\n[Level]\ngame=noughts\n[Rules]\nopponent=expert\n"

static MeiroPack *
pack_of (const char *const *texts)
{
  MeiroPack *pack = meiro_pack_new ("", meiro_levels_new ());

  for (; *texts != NULL; texts++)
    g_ptr_array_add (pack->levels, test_level (*texts));
  pack->ends = TRUE;
  return pack;
}

#define PACK_OF(...) pack_of ((const char *[]){ __VA_ARGS__, NULL })

static MeiroMatch *
play (const MeiroPack *pack, MeiroInput input, MeiroProgress *progress)
{
  MeiroMatch *match = meiro_match_new_in_pack (test_begin (pack->levels->pdata[0]), pack, 0);
  MeiroEvents events;

  for (int tick = 0; tick < 3000; tick++)
    {
      meiro_match_step (match, input, &events);
      meiro_progress_follow (progress, match);
    }
  return match;
}

static void
test_a_pack_ends_and_a_folder_comes_round (void)
{
  g_autoptr (MeiroPack) pack = PACK_OF (QUICK, QUICK);
  MeiroProgress progress = { 0 };
  g_autoptr (MeiroMatch) ended = play (pack, MEIRO_NO_INPUT, &progress);

  g_assert_true (meiro_match_is_won (ended));
  g_assert_cmpint (meiro_session_status (ended->session).score, ==, 20);
  g_assert_cmpuint (progress.n_cleared, ==, 2);
  g_assert_cmpuint (progress.place, ==, 0);

  pack->ends = FALSE;

  g_autoptr (MeiroMatch) endless = play (pack, MEIRO_NO_INPUT, &progress);

  g_assert_false (meiro_match_is_won (endless));
  g_assert_cmpint (endless->session->options.difficulty, >, 4);
}

static void
test_a_lost_game_keeps_its_level_and_not_its_score (void)
{
  g_autoptr (MeiroPack) pack = PACK_OF (QUICK, DEADLY, QUICK);
  MeiroProgress progress = { 0 };
  g_autoptr (MeiroMatch) match = play (pack, MEIRO_NO_INPUT, &progress);

  g_assert_cmpint (match->stage, ==, MEIRO_STAGE_OVER);
  g_assert_true (meiro_progress_save (pack, &progress, NULL));
  progress = meiro_progress_load (pack);
  g_assert_cmpmem (&progress, sizeof progress, (&(MeiroProgress){ 1, 1 }), sizeof progress);
}

static void
test_each_choice_of_rules_keeps_its_own_run (void)
{
  g_autoptr (MeiroPack) pack = PACK_OF (QUICK, DEADLY, DEADLY, QUICK);
  g_autoptr (MeiroPack) court = meiro_pack_copy (pack);

  meiro_settings_override (court->levels->pdata[0], "book=court", NULL);
  meiro_progress_save_chosen (pack, pack, &(MeiroProgress){ 1, 1, 2, 15000 }, NULL);

  MeiroProgress progress = meiro_progress_load_chosen (pack, court);

  g_assert_cmpmem (&progress, sizeof progress, (&(MeiroProgress){ 1, 1 }), sizeof progress);
  meiro_progress_save_chosen (pack, court, &(MeiroProgress){ 2, 2, 3, 700 }, NULL);
  progress = meiro_progress_load_chosen (pack, court);
  g_assert_cmpmem (&progress, sizeof progress, (&(MeiroProgress){ 2, 2, 3, 700 }), sizeof progress);
  progress = meiro_progress_load_chosen (pack, pack);
  g_assert_cmpmem (&progress, sizeof progress, (&(MeiroProgress){ 2, 1, 2, 15000 }), sizeof progress);
}

static void
test_a_board_is_cleared_by_not_losing (void)
{
  g_autoptr (MeiroPack) pack = PACK_OF (ROW, ROW);
  MeiroProgress progress = { 0 };
  g_autoptr (MeiroMatch) lost = play (pack, meiro_input_at ((MeiroPoint){ 0, 0 }), &progress);

  g_assert_cmpint (lost->stage, ==, MEIRO_STAGE_OVER);
  g_assert_cmpuint (progress.n_cleared, ==, 0);

  g_autoptr (MeiroMatch) won = play (pack, meiro_input_at ((MeiroPoint){ 2, 1 }), &progress);

  g_assert_true (meiro_match_is_won (won));
  g_assert_cmpint (meiro_session_status (won->session).score, ==, 2L * won->session->options.score);
  test_assert_replays (won->session);
}

static void
test_a_level_of_fuse_ends (void)
{
  g_autoptr (MeiroMatch) match = meiro_match_new (test_bundled_session (meiro_game_named ("fuse")));
  MeiroEvents events;

  g_assert_true (test_solve (match->session, MEIRO_GOAL_CLEAR, 1));
  match->stage = MEIRO_STAGE_CLEARED;
  for (int tick = 0; tick < 2 * MEIRO_CLEARED_TICKS; tick++)
    meiro_match_step (match, MEIRO_NO_INPUT, &events);
  g_assert_true (meiro_match_is_won (match));
  g_assert_cmpuint (match->segments->len, ==, 0);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/progress/a-pack-ends-and-a-folder-comes-round",
                   test_a_pack_ends_and_a_folder_comes_round);
  g_test_add_func ("/progress/a-lost-game-keeps-its-level-and-not-its-score",
                   test_a_lost_game_keeps_its_level_and_not_its_score);
  g_test_add_func ("/progress/a-board-is-cleared-by-not-losing", test_a_board_is_cleared_by_not_losing);
  g_test_add_func ("/progress/a-level-of-fuse-ends", test_a_level_of_fuse_ends);
  g_test_add_func ("/progress/each-choice-of-rules-keeps-its-own-run",
                   test_each_choice_of_rules_keeps_its_own_run);
  return test_run ();
}
