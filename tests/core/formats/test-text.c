#include "core/base/error.h"
#include "core/formats/formats.h"
#include "core/formats/native/text.h"
#include "core/level/game-module.h"
#include "core/level/settings.h"
#include "tests/support/support.h"

#define GRID "#######\n#P..o.#\n,.#-#.,\n#.#H#.#\n#######\n"
#define CLEAN GRID "[Level]\nformat=1\ngame=maze\nsize=7x5\ntitle=Tiny\nauthor=\n\n[Rules]\nbook=arcade\n"
#define TITLE "[Level]\ntitle=Tiny\n"

typedef struct
{
  const char *name;
  const char *text;
  const char *outcome;
} Case;

/* Each must read as the clean one does. */
static const Case spellings[] = {
  { "clean", CLEAN },
  { "byte-order-mark", "\xEF\xBB\xBF" CLEAN },
  { "crlf", "#######\r\n#P..o.#\r\n,.#-#.,\r\n#.#H#.#\r\n#######\r\n[Level]\r\ntitle=Tiny\r\n" },
  { "no-last-newline", GRID "[Level]\ntitle=Tiny" },
  { "blank-lines-round-the-grid", "\n \n" GRID "\n\t\n" TITLE "\n\n" },
  { "white-space-at-ends",
    "#######  \n#P..o.#\t\n,.#-#., \n#.#H#.#\xC2\xA0\n#######\n[Level] \ntitle = Tiny \n" },
  { "other-case", "#######\n#p..O.#\n,.#-#.,\n#.#h#.#\n#######\n" TITLE },
  { "short-rows-and-spaces", "#######\n#P..o.#\n .#-#.\n#.#H#.#\n#######\n" TITLE },
  { "heading", "Tiny\n" GRID },
  { "heading-and-blank-line", "Tiny\n\n" GRID },
  { "heading-and-title", "Tiny\n" GRID TITLE },
  { "fences", "```\n" CLEAN "```\n" },
  { "fences-with-a-language", "Tiny\n```text\n" GRID "```" },
  { "fences-on-the-rows", "```" GRID "[Level]\ntitle=Tiny```" },
  { "wrong-size", GRID "[Level]\nsize=90x2\ntitle=Tiny\n" },
  { "groups-in-another-order", GRID "[Rules]\nbook=arcade\n[Level]\ntitle=Tiny\ngame=maze\n" },
};

static const Case refusals[] = {
  { "unknown-character", "#####\n#P.w#\n#####\n",
    "a.maze:2:4: 'w' is not a maze cell\n 2 | #P.w#\n   |    ^\nDid you mean '#' (wall)?" },
  { "zero-for-a-pellet", "#####\n#P.0#\n#####\n", "Did you mean 'o' (pellet)?" },
  { "control-character", "#####\n#P\x1B.#\n#####\n", "U+001B is not a maze cell\n 2 | #P␛.#" },
  { "blank-line-inside", "#####\n\n#P..#\n#####\n", "a.maze:2: There is a blank line inside the grid" },
  { "empty", "", "There is no grid" },
  { "only-settings", TITLE, "There is no grid" },
  { "too-small", "##\n##\n", "2 × 2 cells, but each side must be from 3 to 512" },
  { "not-utf-8", GRID "[Level]\ntitle=Caf\xE9\n", "a.maze:7: This is not UTF-8" },
  { "newer-format", "?!?\n[Level]\nformat=3\n", "format 3, which is newer" },
  { "another-encoding", GRID "[Rules]\n[Level]\nEncoding=Latin-1\n",
    "a.maze:8:1: This line is not a setting" },
  { "unknown-game", GRID "[Level]\ngame=mase\n", "'mase' is not a game. Did you mean 'maze'?" },
  { "broken-setting", GRID "[Level]\n\ntitle Tiny\n", "a.maze:8:1: This line is not a setting" },
};

#define HEADER "[Level]\nformat=1\ngame=maze\nsize=7x5\n"

/* The settings as they are typed, and as they are saved. */
static const Case commented[] = {
  { "above-a-group-and-at-the-end", GRID TITLE "\n# Notes\n[Rules]\nbook=arcade\n#lives=9\n#ghost-speed=50\n",
    HEADER "title=Tiny\nauthor=\n\n# Notes\n[Rules]\nbook=arcade\n#lives=9\n#ghost-speed=50\n" },
  { "at-the-end-of-a-group", GRID TITLE "#colour=FF0000\n\n[Rules]\n",
    HEADER "title=Tiny\nauthor=\n#colour=FF0000\n\n[Rules]\nbook=arcade\n" },
  { "above-the-keys-that-we-write", GRID "[Level]\n#1\nsize=7x5\n#2\ngame=maze\n  # 3\n#\nformat=1\n",
    "[Level]\n  # 3\n#\nformat=1\n#2\ngame=maze\n#1\nsize=7x5\ntitle=\nauthor=\n\n[Rules]\nbook=arcade\n" },
  { "above-a-late-level-group", GRID "[Rules]\n\n# Mine\n[Level]\n",
    "[Level]\n# Mine\nformat=1\ngame=maze\nsize=7x5\ntitle=\nauthor=\n\n[Rules]\nbook=arcade\n" },
  { "alone-in-a-group", GRID "[Ideas]\n# More pellets\n",
    HEADER "title=\nauthor=\n\n[Rules]\nbook=arcade\n\n[Ideas]\n# More pellets\n" },
  { "a-heading-beside-a-title", "My first maze\n" GRID TITLE,
    HEADER "# My first maze\ntitle=Tiny\nauthor=\n\n[Rules]\nbook=arcade\n" },
};

static GError *
refusal_of (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  GError *error = NULL;

  g_assert_null (meiro_formats_read (&(MeiroSource){ "a.maze", bytes }, &error));
  return error;
}

static void
check_spelling (gconstpointer spelling)
{
  g_autoptr (MeiroLevel) level = test_level (((const Case *) spelling)->text);
  g_autofree char *text = test_take_text (meiro_text_write (level));

  g_assert_cmpstr (text, ==, CLEAN);
}

static void
check_refusal (gconstpointer data)
{
  const Case *refusal = data;
  g_autoptr (GError) error = refusal_of (refusal->text);

  test_assert_contains (error->message, refusal->outcome);
}

static void
test_a_heading_of_cells_needs_its_blank_line (void)
{
  g_autoptr (MeiroLevel) headed = test_level ("Top\n\n" GRID);
  g_autoptr (MeiroLevel) plain = test_level ("Top\n" GRID);

  g_assert_cmpint (headed->height, ==, 5);
  g_assert_cmpint (plain->height, ==, 6);
}

static void
test_unknown_settings_survive (void)
{
  g_autoptr (MeiroLevel) level =
      test_level (GRID "[Mine]\n# why\nkey=a\\sb\n~~~k=1\n```=2```\n[Level]\ntitle[ja]=小\nmood=calm\n");
  g_autofree char *text = test_take_text (meiro_text_write (level));
  g_autoptr (MeiroLevel) again = test_level (text);

  test_assert_contains (text, "author=\ntitle[ja]=小\nmood=calm\n");
  test_assert_contains (text, "[Mine]\n# why\nkey=a\\sb\n~~~k=1\n```=2```\n");
  test_assert_same_level (again, level);
}

static void
test_the_last_of_a_repeated_key_stands (void)
{
  g_autoptr (MeiroLevel) level =
      test_level ("...\n...\n...\n[Level]\ngame=maze\ntitle=First\n[Mine]\ntitle=Mine\n"
                  "[Level]\n game = noughts\ntitle=Second\n");
  g_autofree char *text = test_take_text (meiro_text_write (level));
  g_autoptr (MeiroLevel) again = test_level (text);

  g_assert_cmpstr (again->type->name, ==, "noughts");
  test_assert_contains (text, "title=Second\n");
  test_assert_contains (text, "[Mine]\ntitle=Mine\n");
  meiro_settings_set_text (level, &meiro_common_settings[MEIRO_TITLE], "");
  meiro_settings_set_text (level, &meiro_common_settings[MEIRO_AUTHOR], "Me");

  g_autofree char *cleared = test_take_text (meiro_text_write (level));

  test_assert_contains (cleared, "title=\nauthor=Me\n");
}

static void
test_any_title_stays_text (void)
{
  static const char *const titles[] = { "迷路の庭", "a\nb\t[Rules]\\n", "```", "<b>&amp;\"", "#1 = 2;" };

  for (gsize i = 0; i < G_N_ELEMENTS (titles); i++)
    {
      g_autoptr (MeiroLevel) level = test_level (GRID);

      meiro_settings_set_text (level, &meiro_common_settings[MEIRO_TITLE], titles[i]);

      g_autofree char *text = test_take_text (meiro_text_write (level));
      g_autoptr (MeiroLevel) again = test_level (text);
      g_autofree char *title = meiro_settings_get_text (again, &meiro_common_settings[MEIRO_TITLE]);

      g_assert_cmpstr (title, ==, titles[i]);
    }
}

static void
test_a_typed_backslash_is_literal (void)
{
  g_autoptr (MeiroLevel) level = test_level (GRID "[Level]\ntitle=up\\down\n");
  g_autofree char *title = meiro_settings_get_text (level, &meiro_common_settings[MEIRO_TITLE]);

  g_assert_cmpstr (title, ==, "up\\down");
}

static void
test_the_limit_on_sides (void)
{
  g_autofree char *row = g_strnfill (MEIRO_MAX_SIDE, '#');
  g_autofree char *widest = g_strconcat (row, "\n#\n#\n", NULL);
  g_autofree char *too_wide = g_strconcat ("#", widest, NULL);
  g_autoptr (MeiroLevel) level = test_level (widest);
  g_autoptr (GError) error = refusal_of (too_wide);

  g_assert_cmpint (level->width, ==, MEIRO_MAX_SIDE);
  g_assert_error (error, MEIRO_ERROR, MEIRO_ERROR_TOO_LARGE);
  test_assert_contains (error->message, "512");
}

static void
test_white_space_that_a_file_would_lose_is_not_stored (void)
{
  g_autoptr (MeiroLevel) level = test_level (GRID);

  meiro_settings_set_text (level, &meiro_common_settings[MEIRO_TITLE], "迷路\u3000");

  g_autofree char *text = test_take_text (meiro_text_write (level));
  g_autoptr (MeiroLevel) again = test_level (text);

  test_assert_contains (text, "title=迷路\n");
  g_assert_true (meiro_level_equal (again, level));
}

static void
check_comments (gconstpointer data)
{
  const Case *row = data;
  g_autoptr (MeiroLevel) level = test_level (row->text);
  g_autofree char *settings = meiro_settings_to_text (level);
  g_autofree char *text = test_take_text (meiro_text_write (level));
  g_autoptr (MeiroLevel) again = test_level (text);

  g_assert_cmpstr (settings, ==, row->outcome);
  test_assert_same_level (again, level);
}

static void
test_comments_outlast_edits (void)
{
  g_autoptr (MeiroLevel) level = test_level (
      GRID TITLE "\n# Notes\n[Rules]\n# Generous\nlives=9\npellets=false\n\n# Sly\n[Ghost 1]\nscript=a\n");

  meiro_settings_set_text (level, &meiro_common_settings[MEIRO_COLOUR], "FF0000");
  meiro_settings_unset (meiro_settings_edit (level), "Rules", "lives");
  meiro_settings_prune (meiro_settings_edit (level), "Ghost 1", "script");

  g_autofree char *settings = meiro_settings_to_text (level);

  test_assert_contains (settings,
                        "colour=FF0000\n\n# Notes\n[Rules]\nbook=arcade\n# Generous\npellets=false\n# Sly\n");
}

static void
test_a_mistyped_key_of_a_replay_is_refused (void)
{
  g_autoptr (GError) mistyped = refusal_of (GRID "[Replay]\nimputs=1:left\n");
  g_autoptr (GError) newer = refusal_of (GRID "[Replay]\nformat=2\nweather=rain\n");

  test_assert_contains (mistyped->message,
                        "a.maze: 'imputs' is not a setting of [Replay]. Did you mean 'inputs'?");
  g_assert_error (newer, MEIRO_ERROR, MEIRO_ERROR_TOO_NEW);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add_cases ("/text/reads", spellings, check_spelling);
  test_add_cases ("/text/keeps-comments", commented, check_comments);
  test_add_cases ("/text/refuses", refusals, check_refusal);
  g_test_add_func ("/text/a-heading-of-cells-needs-its-blank-line",
                   test_a_heading_of_cells_needs_its_blank_line);
  g_test_add_func ("/text/unknown-settings-survive", test_unknown_settings_survive);
  g_test_add_func ("/text/the-last-of-a-repeated-key-stands", test_the_last_of_a_repeated_key_stands);
  g_test_add_func ("/text/any-title-stays-text", test_any_title_stays_text);
  g_test_add_func ("/text/a-typed-backslash-is-literal", test_a_typed_backslash_is_literal);
  g_test_add_func ("/text/the-limit-on-sides", test_the_limit_on_sides);
  g_test_add_func ("/text/white-space-that-a-file-would-lose-is-not-stored",
                   test_white_space_that_a_file_would_lose_is_not_stored);
  g_test_add_func ("/text/comments-outlast-edits", test_comments_outlast_edits);
  g_test_add_func ("/text/a-mistyped-key-of-a-replay-is-refused", test_a_mistyped_key_of_a_replay_is_refused);
  return test_run ();
}
