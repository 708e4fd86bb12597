/* The .meiro file, as it is written and as people type it. */
#include "core/base/error.h"
#include "core/engine/pack.h"
#include "core/formats/native/pack-text.h"
#include "tests/support/support.h"

#define ONE "#####\n#P..#\n#####\n"
#define TWO "######\n#.J.P#\n######\n"
#define CLEAN "[Pack]\ntitle=Night Walk\n===\n" ONE "===\n" TWO

static MeiroPackFile *
read_text (const char *text, char **omissions, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return meiro_pack_text_read (&(MeiroSource){ "a.meiro", bytes, .omissions = omissions }, error);
}

static char *
write_again (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MeiroPackFile) pack = read_text (text, NULL, &error);

  g_assert_no_error (error);
  return test_take_text (meiro_pack_text_write (pack));
}

static const struct
{
  const char *name;
  const char *text;
} spellings[] = {
  { "windows",
    "\xEF\xBB\xBF[Pack]\r\ntitle=Night Walk\r\n===\r\n#####\r\n#P..#\r\n#####\r\n===\r\n######\r\n#.J.P#\r\n######" },
  { "old-mac", "[Pack]\rtitle=Night Walk\r===\r#####\r#P..#\r#####\r===\r######\r#.J.P#\r######\r" },
  { "airy", "\n[Pack] \ntitle = Night Walk\nauthor=\n\n=== \t\n\n" ONE "\n\n===\n" TWO "\n" },
  { "spare-separators", "[Pack]\ntitle=Night Walk\n===\n===\n" ONE "===\n" TWO "===\n" },
  { "from-a-chat", "```text\n" CLEAN "===\n```\n" },
  { "heading", "Night Walk\n\n[Pack]\n===\n" ONE "===\n" TWO },
  { "lower-case", "[Pack]\ntitle=Night Walk\n===\n#####\n#p..#\n#####\n===\n######\n#.j.p#\n######\n" },
};

static void
check_spelling (gconstpointer data)
{
  g_autofree char *expected = write_again (CLEAN);
  g_autofree char *text = write_again (((const typeof (spellings[0]) *) data)->text);

  g_assert_cmpstr (text, ==, expected);
  g_assert_true (g_str_has_prefix (text, "[Pack]\nformat=1\ntitle=Night Walk\nauthor=\nending=\n===\n" ONE));
}

static void
test_the_group_is_optional (void)
{
  g_autofree char *expected = write_again ("[Pack]\n===\n" ONE "===\n" TWO);
  g_autofree char *text = write_again (ONE "===\n" TWO);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_comments_and_unknown_keys_survive (void)
{
  g_autofree char *text =
      write_again ("# Mine\n[Pack]\n# Short\ntitle=A\nmusic=b.ogg\n[Notes]\nx=1\n===\n" ONE);

  test_assert_contains (
      text, "# Mine\n[Pack]\nformat=1\n# Short\ntitle=A\nauthor=\nending=\nmusic=b.ogg\n[Notes]\nx=1\n===\n");
}

static void
test_a_row_may_look_like_the_separator (void)
{
  g_autoptr (GPtrArray) levels = meiro_levels_new ();

  for (int i = 0; i < 2; i++)
    g_ptr_array_add (levels, test_level ("===\nRRR\n===\n...\n...\n===\n[Level]\ngame=bricks\n"));

  g_autoptr (MeiroPackFile) pack = meiro_pack_file_new_of_levels (levels, NULL);
  g_autofree char *text = test_take_text (meiro_pack_text_write (pack));
  g_autoptr (MeiroPackFile) again = read_text (text, NULL, NULL);

  g_assert_true (meiro_pack_file_equal (again, pack));
}

static void
test_a_level_that_names_no_game_is_of_the_packs (void)
{
  g_autoptr (MeiroPackFile) pack = read_text (
      "[Pack]\n===\nRRRR\n....\n....\n....\n[Level]\ngame=bricks\n===\nR==R\n....\n....\n....\n", NULL, NULL);

  g_assert_cmpstr (meiro_pack_file_get (pack, 1)->level->type->name, ==, "bricks");
}

static const struct
{
  const char *name;
  const char *text;
  const char *cause;
} damages[] = {
  { "typo", "#####  \r\n#PQ.#\r\n#####\r\n", "a.meiro:8:3: 'Q' is not a maze cell" },
  { "latin-1", ONE "[Level]\ntitle=Caf\xE9\n", "a.meiro:11: This is not UTF-8" },
  { "newer", ONE "[Level]\nformat=9\n", "format 9" },
  { "other-game", "...\n...\n...\n[Level]\ngame=noughts\n", "another game" },
};

static void
check_damage (gconstpointer data)
{
  const typeof (damages[0]) *damage = data;
  g_autofree char *text = g_strconcat ("[Pack]\n===\n" ONE "===\n", damage->text, "===\n" TWO, NULL);
  g_autofree char *between = g_strconcat ("===\n", damage->text, "===\n", NULL);
  g_autofree char *omissions = NULL;
  g_autoptr (MeiroPackFile) file = read_text (text, &omissions, NULL);
  g_autofree char *saved = write_again (text);
  g_autoptr (MeiroPack) pack = meiro_pack_new_from_file (file, "/night.meiro", NULL);

  test_assert_contains (omissions, "Level 2 cannot be read");
  test_assert_contains (omissions, damage->cause);
  g_assert_nonnull (strstr (saved, between));
  g_assert_cmpstr (pack->title, ==, "night");
  g_assert_cmpuint (pack->levels->len, ==, 2);
  g_assert_cmpint (meiro_level_get_difficulty (pack->levels->pdata[1], 2), ==, 3);
}

static const struct
{
  const char *name;
  const char *text;
  const char *message;
} refusals[] = {
  { "empty", "", "no levels" },
  { "no-levels", "[Pack]\ntitle=A\n", "no levels" },
  { "newer", "[Pack]\nformat=2\n===\n" ONE, "Update Meiro" },
  { "no-first-separator", "[Pack]\ntitle=A\nxxxxx\n", "a.meiro:3" },
  { "all-damaged", "[Pack]\n===\n#Q#\n", "'Q' is not a maze cell" },
};

static void
check_refusal (gconstpointer data)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (read_text (((const typeof (refusals[0]) *) data)->text, NULL, &error));
  test_assert_contains (error->message, ((const typeof (refusals[0]) *) data)->message);
}

/* A grid's rows are comments to a key file. */
static void
test_a_first_level_with_no_separator_is_not_lost (void)
{
  g_autofree char *expected = write_again (CLEAN);
  g_autofree char *text = write_again ("[Pack]\ntitle=Night Walk\n\n" ONE "===\n" TWO);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_the_limit_of_levels (void)
{
  g_autoptr (GString) text = g_string_new ("[Pack]\n");
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < MEIRO_MAX_PACK_LEVELS; i++)
    g_string_append (text, "===\n" ONE);

  g_autoptr (MeiroPackFile) full = read_text (text->str, NULL, NULL);
  g_autoptr (MeiroPackFile) one = read_text (ONE, NULL, NULL);

  g_assert_cmpuint (full->entries->len, ==, MEIRO_MAX_PACK_LEVELS);
  g_assert_false (meiro_pack_file_insert (full, 0, one, NULL));
  g_assert_null (read_text (g_string_append (text, "===\n" ONE)->str, NULL, &error));
  g_assert_error (error, MEIRO_ERROR, MEIRO_ERROR_TOO_LARGE);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add_cases ("/pack-text/spelling", spellings, check_spelling);
  test_add_cases ("/pack-text/damage", damages, check_damage);
  test_add_cases ("/pack-text/refusal", refusals, check_refusal);
  g_test_add_func ("/pack-text/the-group-is-optional", test_the_group_is_optional);
  g_test_add_func ("/pack-text/comments-and-unknown-keys-survive", test_comments_and_unknown_keys_survive);
  g_test_add_func ("/pack-text/a-row-may-look-like-the-separator", test_a_row_may_look_like_the_separator);
  g_test_add_func ("/pack-text/a-level-that-names-no-game-is-of-the-packs",
                   test_a_level_that_names_no_game_is_of_the_packs);
  g_test_add_func ("/pack-text/a-first-level-with-no-separator-is-not-lost",
                   test_a_first_level_with_no_separator_is_not_lost);
  g_test_add_func ("/pack-text/the-limit-of-levels", test_the_limit_of_levels);
  return test_run ();
}
