#include "core/engine/pack-reading.h"
#include "core/formats/formats.h"
#include "core/formats/io/file.h"
#include "core/formats/native/text.h"
#include "core/games/bricks/cells.h"
#include "core/level/game-module.h"
#include "core/level/settings.h"
#include "tests/support/foreign.h"
#include "tests/support/lbreakout-set.h"

#define PLAIN LB_LEVEL ("Plain", "d.............", "..............")

static GPtrArray *
read_file (const char *path, char **told)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = meiro_file_read (path, NULL);
  GPtrArray *levels = meiro_formats_read (&(MeiroSource){ path, bytes, .omissions = told }, &error);

  g_assert_no_error (error);
  return levels;
}

static void
test_every_character (void)
{
  g_autofree char *told = NULL;
  g_autoptr (GPtrArray) levels =
      read_file (test_write ("P.I.T.A.", LB_LEVEL ("F\xEAte", "E#@abcvxyz*! .cut", "012345+-lbsmwp")
                                             LB_LEVEL ("", "defghijkFGHIJK", "f><*?~W.......")),
                 &told);
  g_autoptr (GString) first = meiro_text_write_grid (levels->pdata[0]);
  g_autoptr (GString) second = meiro_text_write_grid (levels->pdata[1]);
  g_autofree char *settings = meiro_settings_to_text (levels->pdata[0]);
  g_autofree char *more = meiro_settings_to_text (levels->pdata[1]);

  test_assert_contains (first->str, "################\n##=@123?456*+..#\n#..............#\n");
  g_assert_true (g_str_has_suffix (first->str, "#\n................\n................\n................\n"));
  test_assert_contains (second->str, "#ROYGTBVPYGTBVP#");
  test_assert_contains (settings, "size=16x24\ntitle=Fête\n");
  test_assert_contains (settings,
                        "200=1,1\n500=2,1\n1000=3,1\n2000=4,1\n5000=5,1\n10000=6,1\nlong=7,1\nshort=8,1\n"
                        "life=9,1\nball=10,1\nsticky=11,1\nfireball=12,1\nfloor=13,1\ngun=14,1\n");
  test_assert_contains (more, "freeze=1,1\nfast=2,1\nslow=3,1\nblast=4,1\nsurprise=5,1\n");
  g_assert_cmpstr (told, ==, "These bonuses of the set are left out: weak balls, ghost paddle.");
}

static void
test_line_endings_and_names (void)
{
  g_autoptr (GString) text = g_string_new ("\xEF\xBB\xBF" LB_SET "\n\n");
  g_autofree char *told = NULL;
  g_autofree char *told_again = NULL;
  g_autoptr (GPtrArray) plain = read_file (test_write ("Set", LB_SET), &told);

  g_string_replace (text, "\n", "\r\n", 0);

  g_autoptr (GPtrArray) other = read_file (test_write ("set.dat", text->str), &told_again);

  g_assert_cmpuint (other->len, ==, 3);
  g_assert_cmpstr (told, ==, told_again);
  for (guint i = 0; i < plain->len; i++)
    test_assert_same_level (other->pdata[i], plain->pdata[i]);
}

static const TestImport refusals[] = {
  { "short-row", LB_LEVEL ("", "d", ".............."), NULL, ":5: This row is shorter than 14" },
  { "extra-row", LB_LEVEL ("", LB_ROW "d.............", ".............."), NULL,
    ":23: This line should be 'Bonus:'" },
  { "no-author", "Level:\nTitle\nBricks:\n" LB_ROW, NULL, ":4: This line should be 'Bricks:'" },
  { "cut-short", "Level:\n\n\nBricks:\n" LB_ROW, NULL, ":5: The file ends in the middle" },
};

static void
test_damage_is_told (void)
{
  g_autofree char *told = NULL;
  g_autoptr (GPtrArray) levels = read_file (
      test_write ("Set", PLAIN LB_LEVEL ("", "d\xE9............", "..............") "Level:\n"), &told);

  g_assert_cmpuint (levels->len, ==, 2);
  test_assert_contains (told, "only as far as level 2");
  test_assert_contains (told, "the first on line 46");
}

static void
test_a_set_has_a_limit (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  for (int i = 0; i <= MEIRO_MAX_PACK_LEVELS; i++)
    g_string_append (text, PLAIN);
  g_assert_null (meiro_pack_read (test_write ("Set", text->str), &error));
  test_assert_contains (error->message, "limit of 1000 levels");
}

static void
test_empty_levels_are_skipped (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MeiroPack) pack = meiro_pack_read (test_write ("Set", LB_SET), NULL);

  g_assert_cmpuint (pack->levels->len, ==, 2);
  test_assert_contains (pack->omissions, "joker");
  test_assert_contains (pack->omissions, "Level 2 has nothing to break");
  g_assert_null (
      meiro_pack_read (test_write ("Set", LB_LEVEL ("", "E.............", "..............")), &error));
  test_assert_contains (error->message, "no-food");
}

static void
test_exports (void)
{
  g_autoptr (MeiroLevel) level =
      test_level ("RR#\n...\n...\n...\n[Level]\ngame=bricks\n[Bonuses]\ngun=0,0 1,0\n"
                  "[Shape 1]\ncentre=9,9\noutline=0,0 5,0 0,5\n");
  g_autofree char *text_losses = test_export (level, "rows.txt", "R=red,#=wall,.=empty");
  g_autofree char *own_text_losses = test_export (level, "out.txt", NULL);
  g_autoptr (MeiroLevel) from_text = test_load (test_path ("out.txt"));
  g_autofree char *tiled_losses = test_export (level, "out.tmx", NULL);
  g_autoptr (MeiroLevel) back = test_load (test_path ("out.tmx"));

  test_assert_contains (text_losses, "Bonuses × 2: dropped.\nShapes × 1: dropped.");
  g_assert_cmpstr (own_text_losses, ==, "");
  test_assert_same_level (from_text, level);
  g_assert_cmpstr (tiled_losses, ==, "");
  test_assert_same_level (back, level);
  for (const char *const *name = (const char *const[]){ "a.lay", "a.dat", NULL }; *name != NULL; name++)
    {
      g_auto (MeiroExport) export = { 0 };
      g_autoptr (GError) error = NULL;

      g_assert_false (meiro_formats_export (&export, level, meiro_format_of_name (*name), NULL, &error));
      test_assert_contains (error->message, "only mazes");
    }
}

/* Returns its number of levels. */
static guint
check_installed_set (const char *game, const char *name, JsonObject *truths)
{
  g_autofree char *path = g_strdup_printf ("/usr/share/games/%s/levels/%s", game, name);
  g_autofree char *key = g_strdup_printf ("%s/%s", game, name);
  g_autofree char *told = NULL;
  g_autoptr (GPtrArray) levels = read_file (path, &told);
  g_autoptr (MeiroPack) pack = meiro_pack_read (path, NULL);
  int n_bricks = 0;

  for (guint i = 0; i < levels->len; i++)
    n_bricks += bricks_level_type.count_goal (levels->pdata[i]);
  g_assert_cmpint (pack != NULL, ==, n_bricks > 0);
  g_assert_true (told == NULL || strstr (told, "line") == NULL);
  if (truths != NULL)
    {
      JsonObject *truth = json_object_get_object_member (truths, key);

      g_assert_cmpint (levels->len, ==, json_object_get_int_member (truth, "levels"));
      g_assert_cmpint (n_bricks, ==, json_object_get_int_member (truth, "destructible_bricks"));
    }
  return levels->len;
}

static void
check_installed_sets (JsonObject *truths)
{
  static const char *const games[] = { "lbreakout2", "lbreakouthd" };
  guint n_sets = 0;
  guint n_levels = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autofree char *path = g_strdup_printf ("/usr/share/games/%s/levels", games[i]);
      g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);

      if (folder == NULL)
        {
          g_test_skip ("LBreakout's sets are not installed");
          return;
        }
      for (const char *name; (name = g_dir_read_name (folder)) != NULL; n_sets++)
        n_levels += check_installed_set (games[i], name, truths);
    }
  /* Other releases of the packages have other sets. */
  g_assert_cmpuint (n_sets, >=, 200);
  if (truths != NULL)
    g_assert_true (n_sets == 248 && n_levels == 5836);
}

static void
test_installed_sets (void)
{
  g_autofree char *path = test_shared_path ("samples/truth.json");
  g_autoptr (JsonParser) parser = json_parser_new ();

  check_installed_sets (path != NULL && json_parser_load_from_file (parser, path, NULL)
                            ? json_object_get_object_member (
                                json_node_get_object (json_parser_get_root (parser)), "lbreakout_installed")
                            : NULL);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/lbreakout/every-character", test_every_character);
  g_test_add_func ("/lbreakout/line-endings-and-names", test_line_endings_and_names);
  test_add_cases ("/lbreakout/refuses", refusals, test_check_refusal);
  g_test_add_func ("/lbreakout/damage-is-told", test_damage_is_told);
  g_test_add_func ("/lbreakout/a-set-has-a-limit", test_a_set_has_a_limit);
  g_test_add_func ("/lbreakout/empty-levels-are-skipped", test_empty_levels_are_skipped);
  g_test_add_func ("/lbreakout/exports", test_exports);
  g_test_add_func ("/lbreakout/installed-sets", test_installed_sets);
  return test_run ();
}
