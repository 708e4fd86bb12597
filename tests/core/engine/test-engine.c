/* What is built on the game interface. */
#include "core/base/error.h"
#include "core/base/random.h"
#include "core/engine/match.h"
#include "core/engine/pacer.h"
#include "core/engine/replay/replay-file.h"
#include "core/level/game-module.h"
#include "tests/support/support.h"

#define CORRIDOR "#######\n#..P..#\n#######\n"

static GPtrArray *
read_replay (GBytes *bytes, GError **error)
{
  return meiro_replay_read (&(MeiroSource){ "a.replay", bytes }, error);
}

static void
test_tracks (void)
{
  static const char *const refused[] = { "left", "0:left", "5:up 5:down", "1:lfet", "1:", "1:up+", "x:up" };
  g_autoptr (GArray) track =
      meiro_track_parse (" 1:LEFT\n40:action+up  50:up+action\u300096:none ", MEIRO_AIM_NONE, NULL);
  g_autofree char *text = meiro_track_to_text (track);

  g_assert_cmpstr (text, ==, "1:left 40:up+action 96:none");
  g_assert_cmpint (meiro_track_get (track, 39).buttons, ==, MEIRO_BUTTON_LEFT);
  g_assert_cmpint (meiro_track_get (track, 40).buttons, ==, MEIRO_BUTTON_UP | MEIRO_BUTTON_ACTION);
  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
    g_assert_null (meiro_track_parse (refused[i], MEIRO_AIM_NONE, NULL));
}

static void
test_tracks_with_an_aim (void)
{
  g_autoptr (GArray) pointed = meiro_track_parse ("1:action+X=320 2:x=0 3:left", MEIRO_AIM_POINTER, NULL);
  g_autoptr (GArray) placed = meiro_track_parse ("1:0,0 2:14,3 3:none", MEIRO_AIM_CELL, NULL);
  g_autofree char *pointed_text = meiro_track_to_text (pointed);
  g_autofree char *placed_text = meiro_track_to_text (placed);

  g_assert_cmpstr (pointed_text, ==, "1:x=320+action 2:x=0 3:left");
  g_assert_cmpstr (placed_text, ==, "1:0,0 2:14,3 3:none");
  g_assert_null (meiro_track_parse ("1:x=3", MEIRO_AIM_NONE, NULL));
  g_assert_null (meiro_track_parse ("1:x=-1", MEIRO_AIM_POINTER, NULL));
  g_assert_null (meiro_track_parse ("1:1,1", MEIRO_AIM_POINTER, NULL));
  g_assert_null (meiro_track_parse ("1:left", MEIRO_AIM_CELL, NULL));
  g_assert_null (meiro_track_parse ("1:1,", MEIRO_AIM_CELL, NULL));
}

static void
test_segments_keep_their_start_options (void)
{
  static const char text[] =
      CORRIDOR "[Replay]\nseed=7\n===\n" CORRIDOR
               "[Replay]\nlevel=2\nstart-lives=5\nstart-score=90\nstart=5,1\ninputs=1:left\n";
  g_autoptr (GBytes) file = g_bytes_new_static (text, strlen (text));
  g_autoptr (GPtrArray) replay = read_replay (file, NULL);
  const MeiroSegment *second = replay->pdata[1];
  g_autoptr (MeiroSession) session = meiro_segment_begin (second, meiro_game_of (second->level), NULL);

  g_assert_cmpint (((const MeiroSegment *) replay->pdata[0])->options.seed, ==, 7);
  meiro_session_play (session, second->track, 100, NULL, NULL);
  g_assert_cmpint (meiro_session_status (session).result, ==, MEIRO_RESULT_CLEARED);
  g_assert_cmpint (meiro_session_status (session).lives, ==, 5);
  g_assert_cmpint (meiro_session_status (session).score, ==, 90 + 40 + 300);
  test_assert_replays (session);
}

static void
test_what_a_replay_leaves_out_stays_out (void)
{
  static const char text[] = CORRIDOR "[Replay]\ninputs=1:left\n";
  g_autoptr (GBytes) file = g_bytes_new_static (text, strlen (text));
  g_autoptr (GPtrArray) replay = read_replay (file, NULL);

  g_assert_true (meiro_replay_save (replay, test_path ("saved.replay"), NULL));

  g_autofree char *saved = test_read (test_path ("saved.replay"));

  g_assert_true (g_str_has_suffix (saved, "[Replay]\nformat=1\nlevel=1\nseed=1\ninputs=1:left\n"));
}

static void
test_a_row_of_iron_does_not_end_a_segment (void)
{
  g_autoptr (MeiroSession) session =
      test_session ("===\n.R.\n...\n...\n...\n...\n...\n[Level]\ngame=bricks\n");

  test_play (session, "1:action", 20);
  test_assert_replays (session);
}

static void
test_a_mistyped_key_of_a_replay_is_refused (void)
{
  static const char text[] = CORRIDOR "[Replay]\nseed=7\n===\n" CORRIDOR "[Replay]\nsead=7\n";
  g_autoptr (GBytes) file = g_bytes_new_static (text, strlen (text));
  g_autoptr (GError) error = NULL;

  g_assert_null (meiro_replay_read (&(MeiroSource){ "a.replay", file }, &error));
  g_assert_cmpstr (error->message, ==, "a.replay: 'sead' is not a setting of [Replay]. Did you mean 'seed'?");
}

static void
test_a_match_goes_on_to_the_next_level (void)
{
  g_autoptr (MeiroMatch) match = meiro_match_new (test_session ("#####\n#.P##\n#####\n"));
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
  g_assert_cmpint (match->session->options.difficulty, ==, 2);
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

static void
test_a_level_is_played_at_its_own_difficulty_or_else_its_place (void)
{
  static const char *const rules[] = { "level=7", "", "level=1", "" };
  static const int expected[] = { 7, 2, 1, 4, 7, 6 };
  g_autoptr (GPtrArray) levels = meiro_levels_new ();
  MeiroEvents events;

  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      g_autofree char *text = g_strconcat ("####\n#.P#\n####\n[Rules]\n", rules[i], NULL);

      g_ptr_array_add (levels, test_level (text));
    }

  g_autoptr (MeiroMatch) match =
      meiro_match_new_in_pack (test_begin (levels->pdata[0]), &(MeiroPack){ .levels = levels }, 0);

  for (guint i = 0; i < G_N_ELEMENTS (expected); i++)
    {
      while (match->segments->len < i)
        meiro_match_step (match, MEIRO_NO_INPUT, &events);
      g_assert_cmpint (match->session->options.difficulty, ==, expected[i]);
    }
  g_assert_true (meiro_match_carry_over (match, levels->pdata[0], NULL));
  g_assert_cmpint (match->session->options.difficulty, ==, 7);
}

static void
test_only_a_level_with_its_own_difficulty_is_in_format_2 (void)
{
  g_autoptr (MeiroLevel) level = test_level ("####\n#.P#\n####\n");
  g_autofree char *plain = meiro_settings_to_text (level);
  g_autofree char *plain_table = test_identify ("####\n#.P#\n####\n");
  g_autofree char *own_table = test_identify ("####\n#.P#\n####\n[Rules]\nlevel=1");

  g_assert_true (meiro_settings_override (level, "level=1", NULL));

  g_autofree char *own = meiro_settings_to_text (level);

  test_assert_contains (plain, "format=1\n");
  test_assert_contains (own, "format=2\n");
  g_assert_cmpstr (plain_table, !=, own_table);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/engine/tracks", test_tracks);
  g_test_add_func ("/engine/tracks-with-an-aim", test_tracks_with_an_aim);
  g_test_add_func ("/engine/segments-keep-their-start-options", test_segments_keep_their_start_options);
  g_test_add_func ("/engine/what-a-replay-leaves-out-stays-out", test_what_a_replay_leaves_out_stays_out);
  g_test_add_func ("/engine/a-row-of-iron-does-not-end-a-segment", test_a_row_of_iron_does_not_end_a_segment);
  g_test_add_func ("/engine/a-mistyped-key-of-a-replay-is-refused",
                   test_a_mistyped_key_of_a_replay_is_refused);
  g_test_add_func ("/engine/a-match-goes-on-to-the-next-level", test_a_match_goes_on_to_the_next_level);
  g_test_add_func ("/engine/any-display-gives-the-same-pace", test_any_display_gives_the_same_pace);
  g_test_add_func ("/engine/a-level-is-played-at-its-own-difficulty-or-else-its-place",
                   test_a_level_is_played_at_its_own_difficulty_or_else_its_place);
  g_test_add_func ("/engine/only-a-level-with-its-own-difficulty-is-in-format-2",
                   test_only_a_level_with_its_own_difficulty_is_in_format_2);
  return test_run ();
}
