/* The commands on folders, packs and several files, and `pack`. */
#include "tests/support/commands.h"
#include "tests/support/support.h"

#include <glib/gstdio.h>

#define CORRIDOR "######\n#...P#\n######\n"
#define WALLED "#####\n#P#.#\n#####\n"

static const TestCall calls[] = {
  { "help", "help", 0, "noughts" },
  { "help-for-a-command", "help check", 0, "--strict" },
  { "help-for-play", "help play", 0, "--set" },
  { "help-for-nothing", "help chekc", 2, "", "Did you mean 'check'?" },
  { "a-folder", "check levels", 1, "3 levels: 1 with errors, 3 with warnings, 0 unreadable.\n" },
  { "a-folder-in-order", "run levels --json", 1,
    "{\"file\":\"levels/2.maze\",\"result\":\"cleared\",\"ticks\":23,\"score\":30,\"deaths\":0,\"food_left\":0}\n{\"file\":\"levels/9.maze\",\"error\":" },
  { "an-empty-folder", "check empty", 2, "", "holds no levels" },
  { "a-pack", "check good.meiro --json", 0, "{\"file\":\"good.meiro\",\"index\":2,\"game\":\"maze\"" },
  { "one-level-is-as-before", "run corridor.maze --json", 0, "{\"result\":\"cleared\"" },
  { "every-line-is-labelled", "run good.meiro --trace events", 0,
    "{\"file\":\"good.meiro\",\"index\":2,\"tick\":" },
  { "solve", "solve corridor.maze good.meiro --json", 0,
    "{\"file\":\"good.meiro\",\"index\":3,\"result\":\"cleared\"" },
  { "playtest", "playtest good.meiro --games 2", 0, "good.meiro, level 3:\nDifficulty" },
  { "the-worst-status", "solve absent.maze walled.maze corridor.maze", 2, "corridor.maze:\nCleared",
    "absent.maze" },
  { "a-damaged-level", "check damaged.meiro --json", 2, "\"index\":3,\"game\"", "Level 2 cannot be read" },
  { "beside-a-damaged-level", "convert damaged.meiro - --index 3", 0, CORRIDOR },
  { "convert-needs-an-index", "convert good.meiro -", 2, "", "--index" },
  { "one-record", "run good.meiro --record a.replay", 2, "", "--index" },
  { "strict", "check corridor.maze --strict", 1, "no-ghosts" },
  { "ignore", "check corridor.maze walled.maze --strict --ignore no-ghosts --ignore unreachable-food", 0,
    "0 with errors" },
  { "pack-needs-its-name-first", "pack corridor.maze walled.maze", 2, "", "must end in .meiro" },
  { "pack-of-two-games", "pack a.meiro corridor.maze bricks", 2, "", "one game" },
  { "a-picture-does-not-replace-a-pack", "render corridor.maze pack.txt", 2, "", "--force" },
};

static void
test_quiet (void)
{
  g_assert_cmpint (test_meiro ("check good.meiro corridor.maze --quiet"), ==, 0);
  g_assert_cmpstr (test_output, ==, "");
  g_assert_cmpint (test_meiro ("check levels --quiet"), ==, 1);
  test_assert_contains (test_output, "unreachable-food");
  g_assert_null (strstr (test_output, "2.maze"));
  g_assert_null (strstr (test_output, "no-ghosts"));
}

static void
test_a_level_is_played_at_its_place (void)
{
  static const char *const levels[] = { "level=1\nseed", "level=2\nseed", "level=21\nseed" };

  for (gsize i = 0; i < G_N_ELEMENTS (levels); i++)
    {
      g_autofree char *call = g_strdup_printf ("run good.meiro --index %d --record a.replay", (int) i + 1);

      g_assert_cmpint (test_meiro (call), ==, 0);

      g_autofree char *replay = test_read (test_path ("a.replay"));

      test_assert_contains (replay, levels[i]);
    }
}

static void
test_pack (void)
{
  g_mkdir_with_parents (test_path ("spoilt"), 0700);
  test_write ("spoilt/1.maze", "#####\n#P..#\n#####\n");
  test_write ("spoilt/2.maze", "#####\n#P?.#\n#####\n");
  g_assert_cmpint (test_meiro ("pack out.meiro spoilt"), ==, 2);
  g_assert_false (g_file_test (test_path ("out.meiro"), G_FILE_TEST_EXISTS));

  g_assert_cmpint (test_meiro ("pack out.meiro good.meiro walled.maze"), ==, 0);
  g_assert_cmpint (test_meiro ("pack out.meiro out.meiro corridor.maze --title '夜 <b>'"), ==, 0);
  g_assert_cmpint (test_meiro ("convert out.meiro - --index 4"), ==, 0);
  g_assert_true (g_str_has_prefix (test_output, WALLED));

  g_autofree char *text = test_read (test_path ("out.meiro"));

  g_assert_true (g_str_has_prefix (text, "[Pack]\nformat=1\ntitle=夜 <b>\nauthor=\nending=Bye\n===\n"));
  g_assert_cmpint (test_meiro ("check out.meiro"), ==, 1);
  test_assert_contains (test_output, "5 levels");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_mkdir (test_path ("levels"), 0700);
  g_mkdir (test_path ("empty"), 0700);
  test_write ("levels/2.maze", CORRIDOR);
  test_write ("levels/9.maze", WALLED);
  test_write ("levels/10.maze", CORRIDOR);
  test_write ("levels/README.txt", "These are my mazes.\nHave fun!\n");
  test_write ("corridor.maze", CORRIDOR);
  test_write ("walled.maze", WALLED);
  test_write ("pack.txt", "[Pack]\n===\n" CORRIDOR);
  test_write ("good.meiro",
              "[Pack]\nending=Bye\n===\n" CORRIDOR "===\n" CORRIDOR "===\n" CORRIDOR "[Rules]\nlevel=21\n");
  test_write ("damaged.meiro", "[Pack]\n===\n" CORRIDOR "===\n#Q#\n===\n" CORRIDOR);
  test_add_cases ("/many-levels", calls, test_check_call);
  g_test_add_func ("/many-levels/quiet", test_quiet);
  g_test_add_func ("/many-levels/a-level-is-played-at-its-place", test_a_level_is_played_at_its_place);
  g_test_add_func ("/many-levels/pack", test_pack);
  return test_run ();
}
