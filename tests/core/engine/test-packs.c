/* Packs and their high scores. */
#include "core/draw/picture.h"
#include "core/engine/pack-reading.h"
#include "core/engine/replay/replay-file.h"
#include "core/engine/replay/scores.h"
#include "core/formats/io/file.h"
#include "core/lab/generator.h"
#include "core/level/game-module.h"
#include "core/level/settings.h"
#include "tests/support/support.h"

#include <glib/gstdio.h>

#define CORRIDOR "#####\n#..P#\n#####\n"

static GPtrArray *
read_replay (const char *path)
{
  g_autoptr (GBytes) bytes = meiro_file_read (path, NULL);

  return meiro_replay_read (&(MeiroSource){ path, bytes }, NULL);
}

static void
test_a_folder_is_played_in_natural_order (void)
{
  static const char *const names[] = { "Level 1.maze", "level 2.MAZE", "Level 10.maze" };

  g_mkdir (test_path ("pack"), 0700);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *name = g_build_filename ("pack", names[i], NULL);
      g_autofree char *text = g_strconcat (CORRIDOR "[Level]\ntitle=", names[i], NULL);

      test_write (name, text);
    }
  test_write ("pack/README.md", "Not a level");
  test_write ("pack/._Level 1.maze", "\1\2");
  test_write ("pack/best.replay", CORRIDOR "[Replay]\n");

  g_autoptr (MeiroPack) pack = meiro_pack_read (test_path ("pack/"), NULL);

  g_assert_cmpstr (pack->title, ==, "pack");
  g_assert_cmpint (pack->levels->len, ==, G_N_ELEMENTS (names));
  for (guint i = 0; i < pack->levels->len; i++)
    {
      g_autofree char *title =
          meiro_settings_get_text (pack->levels->pdata[i], &meiro_common_settings[MEIRO_TITLE]);

      g_assert_cmpstr (title, ==, names[i]);
    }
}

static void
test_a_folder_takes_in_foreign_levels (void)
{
  g_mkdir (test_path ("mixed"), 0700);
  test_write ("mixed/1.lay", "%%%%\n%P.%\n%%%%\n");
  test_write ("mixed/2.txt", "#####\n#P..#\n#####\n");
  test_write ("mixed/notes.txt", "Try these\nin order\nfirst.\n");
  test_write ("mixed/package.json", "{}");

  g_autoptr (MeiroPack) pack = meiro_pack_read (test_path ("mixed"), NULL);

  g_assert_cmpint (pack->levels->len, ==, 2);
  test_assert_grid (pack->levels->pdata[0], "####\n#P.#\n####\n");
  test_assert_contains (pack->omissions, "notes.txt is passed over");
}

static void
test_a_stray_file_spoils_no_pack (void)
{
  g_autoptr (MeiroLevel) level = test_level (CORRIDOR);

  g_mkdir_with_parents (test_path ("strays/folder.maze"), 0700);
  test_write ("strays/0.maze", "...\n...\n...\n[Level]\ngame=noughts");
  test_write ("strays/1.maze", CORRIDOR);
  test_write ("strays/2.lay", "%%%%\n%P\n%%%%\n");
  test_write ("strays/3.maze", "####\n#..#\n####\n");
  test_write ("strays/4.maze", CORRIDOR);
  test_write ("strays/damaged.png", "");
  g_assert_no_errno (mkfifo (test_path ("strays/pipe.maze"), 0600));
  g_assert_true (
      meiro_picture_save (&(MeiroPicture){ level, .scale = 8 }, test_path ("strays/1-picture.png"), NULL));

  g_autoptr (MeiroPack) pack = meiro_pack_read (test_path ("strays"), NULL);

  g_assert_cmpint (pack->levels->len, ==, 2);
  g_assert_cmpstr (pack->omissions, ==,
                   "0.maze is passed over, since it is for another game.\n"
                   "2.lay is passed over: 2: This row has 2 cells, but the first has 4.\n"
                   "3.maze is passed over: This level cannot be played.\n"
                   "damaged.png is passed over, since it is not a level that Meiro can read as it is.");
}

static void
test_a_folder_with_no_sound_level_says_why (void)
{
  g_autoptr (GError) error = NULL;

  g_mkdir (test_path ("broken"), 0700);
  test_write ("broken/3.lay", "%%%%\n%P\n%%%%\n");
  g_assert_null (meiro_pack_read (test_path ("broken"), &error));
  test_assert_contains (error->message, "3.lay:2:");
}

static void
test_scores_belong_to_cells_and_rules (void)
{
  g_autofree char *plain = test_identify (CORRIDOR);
  g_autofree char *renamed =
      test_identify (CORRIDOR "[Level]\ntitle=Mine\ncolour=FF0000\n[Rules]\nbook=ARCADE\nlives=3");
  g_autofree char *eased = test_identify (CORRIDOR "[Rules]\nlives=9");
  g_autofree char *redrawn = test_identify ("#####\n#o.P#\n#####\n");
  g_autoptr (MeiroPack) bundled = meiro_pack_new_bundled (meiro_game_default ());
  g_autofree char *ours = meiro_pack_identify (bundled);

  g_assert_cmpstr (plain, ==, renamed);
  g_assert_cmpstr (plain, !=, eased);
  g_assert_cmpstr (plain, !=, redrawn);

  /* People's scores are filed under these. A change to the naming or to a bundled maze would hide them. */
  g_assert_cmpstr (plain, ==, "maze-541815b157b30cbe05c2");
  g_assert_cmpstr (ours, ==, "maze-7169a5dce4ea21000594");
}

static int
add_score_from (int start_score, int score)
{
  g_autoptr (MeiroLevel) level = test_level (CORRIDOR);
  g_autoptr (MeiroSession) session =
      meiro_session_new (meiro_game_default (), level, &(MeiroStartOptions){ 4, .score = start_score }, NULL);
  g_autoptr (GPtrArray) replay = meiro_replay_new ();
  int place;

  meiro_replay_add (replay, session);
  ((MeiroSegment *) replay->pdata[0])->score = score;
  g_assert_true (meiro_scores_add ("table", replay, &place, NULL));
  return place;
}

static int
add_score (int score)
{
  return add_score_from (0, score);
}

static void
test_the_ten_best_are_kept_with_their_replays (void)
{
  g_assert_cmpint (add_score (0), ==, -1);
  g_assert_cmpint (add_score_from (500, 500), ==, -1);

  for (int score = 100; score <= 1000; score += 100)
    g_assert_cmpint (add_score (score), ==, 0);
  g_assert_cmpint (add_score (100), ==, -1);
  g_assert_cmpint (add_score (900), ==, 2);

  g_autoptr (GPtrArray) scores = meiro_scores_list ("table");
  const MeiroScore *last = scores->pdata[scores->len - 1];
  g_autoptr (GPtrArray) replay = read_replay (last->path);

  g_assert_cmpint (scores->len, ==, MEIRO_MAX_SCORES);
  g_assert_cmpint (last->score, ==, 200);
  g_assert_cmpint (last->level, ==, 4);
  g_assert_cmpint (((MeiroSegment *) replay->pdata[0])->score, ==, 200);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/packs/a-folder-is-played-in-natural-order", test_a_folder_is_played_in_natural_order);
  g_test_add_func ("/packs/scores-belong-to-cells-and-rules", test_scores_belong_to_cells_and_rules);
  g_test_add_func ("/packs/the-ten-best-are-kept-with-their-replays",
                   test_the_ten_best_are_kept_with_their_replays);
  g_test_add_func ("/packs/a-folder-takes-in-foreign-levels", test_a_folder_takes_in_foreign_levels);
  g_test_add_func ("/packs/a-stray-file-spoils-no-pack", test_a_stray_file_spoils_no_pack);
  g_test_add_func ("/packs/a-folder-with-no-sound-level-says-why",
                   test_a_folder_with_no_sound_level_says_why);
  return test_run ();
}
