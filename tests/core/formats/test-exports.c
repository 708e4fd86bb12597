/* Whatever an export changes, it names. */
#include "core/engine/pack.h"
#include "core/formats/formats.h"
#include "core/formats/native/text.h"
#include "core/games/maze/formats/ghost-numbers.h"
#include "core/level/layer.h"
#include "core/level/settings.h"
#include "core/level/shape-settings.h"
#include "tests/support/foreign.h"
#include "tests/support/random-maze.h"

#define NOTES "\n# A comment\n[Level]\ntitle=迷路 <&> \"%\"\n"
#define SHAPE "[Shape 1]\ncentre=20,20\noutline=-8,-8 8,-8 0,8\n"

static int
roll (MeiroRandom *random, int n)
{
  return meiro_random_below (random, n);
}

/* A few kinds of cell, and sometimes in stripes or blocks, which is when a reader is most easily misled. */
static MeiroLevel *
random_cells (const MeiroLevelType *type, MeiroRandom *random)
{
  MeiroLevel *level = meiro_level_new (type, 3 + roll (random, 7), 3 + roll (random, 7));
  int pattern = roll (random, 6);
  int n_kinds = 1 + roll (random, 5);
  MeiroCell kinds[5];

  for (int i = 0; i < n_kinds; i++)
    kinds[i] = roll (random, 3) == 0 ? type->blank : roll (random, type->n_cells);
  for (gsize i = 0; i < meiro_level_area (level); i++)
    {
      MeiroPoint at = meiro_level_point (level, i);

      if (pattern == 0 && (at.x % 2 == 1 || at.y % 2 == 1))
        level->cells[i] = meiro_level_get (level, (MeiroPoint){ at.x / 2 * 2, at.y / 2 * 2 });
      else if (pattern != 1 || at.x % 2 == 0)
        level->cells[i] = kinds[roll (random, n_kinds)];
    }
  return level;
}

static void
scatter (MeiroLevel *level, const MeiroLayer *layer, int under, MeiroRandom *random)
{
  g_autoptr (MeiroLevel) grid = meiro_layer_read_other (level, layer);

  for (gsize i = 0; i < meiro_level_area (level); i++)
    if ((under == MEIRO_NO_CELL || level->cells[i] == under) && roll (random, 2) == 0)
      grid->cells[i] = roll (random, grid->type->n_cells);
  meiro_layer_store_other (level, layer, grid);
}

static MeiroLevel *
random_level (const MeiroLevelType *type, MeiroRandom *random)
{
  MeiroLevel *level = type == meiro_game_default ()->level_type && roll (random, 3) == 0
                          ? test_random_maze (random)
                          : random_cells (type, random);
  g_autofree char *text = g_strconcat ("###\n###\n###\n[Rules]", roll (random, 3) == 0 ? NOTES : "\n",
                                       type->has_shapes && roll (random, 3) == 0 ? SHAPE : "", NULL);
  g_autoptr (MeiroLevel) settings = test_level (text);
  const MeiroSetting *rule = &type->rules[roll (random, type->n_rules)];

  meiro_settings_share (level, settings->settings, settings->comments);
  if (rule->kind == MEIRO_SETTING_NUMBER && rule->apply == NULL)
    {
      g_autofree char *least = meiro_setting_format (rule, rule->min);

      meiro_settings_set_text (level, rule, least);
    }
  if (type->layer != NULL && roll (random, 2) == 0)
    scatter (level, type->layer, MEIRO_NO_CELL, random);
  if (type == meiro_game_default ()->level_type && roll (random, 2) == 0)
    scatter (level, &maze_ghost_numbers, meiro_cell_named (type, "ghost"), random);
  return level;
}

/* In keys of another program's, of which a few may be missing. */
static char *
random_legend (const MeiroLevelType *type, const MeiroFormat *format, MeiroRandom *random)
{
  GString *legend = g_string_new (NULL);
  gboolean is_whole = roll (random, 2) == 0;

  for (int cell = 0; cell < type->n_cells; cell++)
    {
      if (cell > 1 && !is_whole && roll (random, 8) == 0)
        continue;
      if (format->write != NULL)
        g_string_append_printf (legend, "%02X%02X00", cell % 6 * 50, cell / 6 * 50);
      else
        g_string_append_printf (legend, g_str_equal (format->extension, ".txt") ? "%c" : "Tile%c",
                                "abcdefghijklmnopqrstuvwxyz0123456789"[cell]);
      g_string_append_printf (legend, "=%s,", type->cells[cell].name);
    }
  return g_string_free (g_string_truncate (legend, legend->len - 1), FALSE);
}

static void
require (gboolean is_named, const char *difference, const MeiroLevel *level, const char *name,
         const char *losses)
{
  if (!is_named)
    g_error ("%s changed %s in silence. It said:\n%s\nThe level:\n%s", name, difference, losses,
             test_take_text (meiro_text_write (level)));
}

static gboolean
names_change (const char *losses, const MeiroCellKind *from, const MeiroCellKind *to)
{
  g_autofree char *leaves = g_strdup_printf ("(^|\n)%s × \\d+: written as", from->label);
  g_autofree char *arrives = g_strdup_printf ("written as %s.", to->label);

  return g_regex_match_simple (leaves, losses, 0, 0) && strstr (losses, arrives) != NULL;
}

static void
compare_cells (const MeiroLevel *level, const MeiroLevel *again, MeiroPoint offset, const char *name,
               const char *losses)
{
  const MeiroCellKind *kinds = level->type->cells;

  for (gsize i = 0; i < meiro_level_area (level); i++)
    {
      MeiroPoint at = meiro_level_point (level, i);
      MeiroCell is = meiro_level_get (again, (MeiroPoint){ at.x + offset.x, at.y + offset.y });

      require (is == level->cells[i] || names_change (losses, &kinds[level->cells[i]], &kinds[is]),
               kinds[level->cells[i]].name, level, name, losses);
    }
}

static char *
settings_apart_from_numbers (const MeiroLevel *level)
{
  g_autoptr (MeiroLevel) plain = meiro_level_new (level->type, 3, 3);

  meiro_settings_share (plain, level->settings, NULL);
  g_key_file_remove_group (meiro_settings_edit (plain), MEIRO_GROUP_IMPORTED, NULL);
  return meiro_settings_to_text (plain);
}

/* A .dat numbers every ghost, and leaves the numbers out of the settings when they are in reading order. */
static void
compare_numbers (const MeiroLevel *level, const MeiroLevel *again, MeiroPoint offset, const char *name,
                 const char *losses)
{
  g_autoptr (MeiroLevel) were = meiro_layer_read_other (level, &maze_ghost_numbers);
  g_autoptr (MeiroLevel) are = meiro_layer_read_other (again, &maze_ghost_numbers);
  int ghost = meiro_cell_named (level->type, "ghost");

  if (g_str_has_suffix (name, ".dat") && !g_key_file_has_group (again->settings, MEIRO_GROUP_IMPORTED))
    for (gsize i = 0, number = 0; i < meiro_level_area (again); i++)
      are->cells[i] = again->cells[i] == ghost ? ++number : 0;
  for (gsize i = 0; i < meiro_level_area (level); i++)
    {
      MeiroPoint at = meiro_level_point (level, i);
      MeiroPoint moved = { at.x + offset.x, at.y + offset.y };

      require (were->cells[i] == 0 || !meiro_level_has (again, moved, ghost)
                   || meiro_level_get (are, moved) == were->cells[i]
                   || strstr (losses, "share a number") != NULL
                   || strstr (losses, "settings are dropped") != NULL,
               "a ghost's number", level, name, losses);
    }
}

static void
compare (const MeiroLevel *level, const MeiroLevel *again, const char *name, const char *losses)
{
  MeiroPoint offset = { (again->width - level->width) / 2, (again->height - level->height) / 2 };
  g_autofree char *settings = settings_apart_from_numbers (level);
  g_autofree char *settings_again = settings_apart_from_numbers (again);

  require (again->type == level->type, "the game", level, name, losses);
  require ((again->width == level->width && again->height == level->height)
               || strstr (losses, "padded") != NULL || strstr (losses, "a wall is added") != NULL,
           "the size", level, name, losses);
  compare_cells (level, again, offset, name, losses);
  compare_numbers (level, again, offset, name, losses);
  require (g_str_equal (settings, settings_again) || strstr (losses, "settings are dropped") != NULL,
           "the settings", level, name, losses);
  require ((level->comments == NULL) == (again->comments == NULL) || strstr (losses, "Comments × 1") != NULL,
           "the comments", level, name, losses);
}

/* Returns whether the format took the level. */
static gboolean
try_format (const MeiroLevel *level, const MeiroFormat *format, const char *legend_text)
{
  g_autoptr (MeiroLegend) legend = legend_text != NULL ? meiro_legend_parse (legend_text, NULL) : NULL;
  g_autofree char *name = g_strconcat ("level", format->extension, NULL);
  g_autofree char *numbers =
      legend_text == NULL && format->returns_keys ? test_spell_numbers (level->type) : NULL;
  g_auto (MeiroExport) export = { 0 };
  g_autoptr (GError) error = NULL;

  if (!meiro_formats_export (&export, level, format, legend, NULL))
    return FALSE;

  g_autoptr (MeiroLevel) again =
      test_import_bytes (name, export.bytes, legend_text ?: numbers, FALSE, &error);

  require (error == NULL, error != NULL ? error->message : "", level, name, export.losses->str);
  compare (level, again, name, export.losses->str);
  return TRUE;
}

static void
test_every_difference_is_named (void)
{
  MeiroRandom random = { 15 };
  int n_levels = g_test_slow () ? 2000 : 100;

  for (const MeiroGameModule *const *game = meiro_games; *game != NULL; game++)
    for (const MeiroFormat *format = meiro_formats (); format->label != NULL; format++)
      {
        gboolean is_for_mazes = format->usual_key == NULL && format->write == NULL && format->name == NULL;
        int n_taken = 0;

        if (format->write == NULL && format->export == NULL)
          continue;
        for (int i = 0; i < n_levels; i++)
          {
            g_autoptr (MeiroLevel) level = random_level ((*game)->level_type, &random);
            g_autofree char *legend = format->usual_key != NULL && i % 2 == 1
                                          ? random_legend ((*game)->level_type, format, &random)
                                          : NULL;

            n_taken += try_format (level, format, legend);
          }
        if (is_for_mazes && *game != meiro_game_default ())
          g_assert_cmpint (n_taken, ==, 0);
        else
          g_assert_cmpint (n_taken, >, n_levels / 2);
      }
}

static void
test_a_capture_layout_keeps_its_numbers (void)
{
  static const char layout[] = "%%%%%%%\n%3.o.2%\n%1.G.4%\n%%%%%%%\n";
  g_autoptr (MeiroLevel) level = test_import ("capture.lay", layout, NULL);
  g_autofree char *losses = test_export (level, "capture.lay", NULL);

  test_assert_file_text (test_path ("capture.lay"), layout);
  g_assert_cmpstr (losses, ==, "");

  meiro_level_set (level, (MeiroPoint){ 1, 1 }, level->type->blank);

  g_autofree char *later = test_export (level, "capture.lay", NULL);

  g_assert_cmpstr (later, ==, "Numbers of ghosts that have moved or gone × 1: dropped.");
}

/* pacman4console spins on a ghost that is missing, or has wall on every side. */
static void
assert_four_ghosts_can_move (const MeiroLevel *level)
{
  g_autofree char *losses = test_export (level, "ghosts.dat", NULL);
  g_autoptr (MeiroLevel) again = test_load (test_path ("ghosts.dat"));
  g_autoptr (GArray) ghosts = meiro_level_find (again, meiro_cell_named (again->type, "ghost"));

  test_assert_contains (losses, "needs four ghosts");
  g_assert_cmpuint (ghosts->len, ==, 4);
  for (guint i = 0; i < ghosts->len; i++)
    {
      int n_walls = 0;

      for (MeiroDirection way = 0; way < MEIRO_N_DIRECTIONS; way++)
        n_walls += meiro_level_has (again, meiro_point_move (meiro_points_get (ghosts, i), way, 1),
                                    again->type->solid);
      g_assert_cmpint (n_walls, <, 4);
    }
}

static void
test_a_dat_always_has_four_ghosts_that_can_move (void)
{
  static const char *const mazes[] = { "#####\n#P..#\n#####\n", "#######\n#P.GGG#\n#######\n",
                                       "#########\n#P.GGG#G#\n#########\n" };
  g_autoptr (MeiroLevel) open_field = meiro_level_new (meiro_game_default ()->level_type, 28, 29);

  for (gsize i = 0; i < G_N_ELEMENTS (mazes); i++)
    {
      g_autoptr (MeiroLevel) level = test_level (mazes[i]);

      assert_four_ghosts_can_move (level);
    }
  assert_four_ghosts_can_move (open_field);
}

static void
test_a_dat_keeps_its_numbers (void)
{
  g_autoptr (MeiroLevel) level =
      test_level ("########\n#P.GGGG#\n########\n[Imported]\nghost-1=6,1\nlevel-number=7\n");

  g_free (test_export (level, "first.dat", NULL));

  g_autoptr (MeiroLevel) again = test_load (test_path ("first.dat"));
  g_autofree char *losses = test_export (again, "second.dat", NULL);
  g_autofree char *text = test_read (test_path ("first.dat"));

  test_assert_contains (text, " 9 2 6 7 8 5 1 ");
  g_assert_true (g_str_has_suffix (text, "\n7\n"));
  test_assert_file_text (test_path ("second.dat"), text);
  g_assert_cmpstr (losses, ==, "");
}

static void
test_every_game_comes_back_from_ascii (void)
{
  for (const MeiroGameModule *const *game = meiro_games + 1; *game != NULL; game++)
    {
      g_autoptr (GPtrArray) levels = meiro_bundled_levels (*game);
      g_autofree char *losses = test_export (levels->pdata[1], "game.txt", NULL);
      g_autoptr (MeiroLevel) again = test_load (test_path ("game.txt"));

      test_assert_same_level (again, levels->pdata[1]);
      g_assert_cmpstr (losses, ==, "");
    }
}

static void
test_a_repainted_tileset_is_kept (void)
{
  g_autoptr (MeiroLevel) level = test_level (TEST_SMALL_HUNT);
  g_autofree char *first = test_export (level, "first.tmx", NULL);
  g_autofree char *second = test_export (level, "second.tmx", NULL);
  const char *tiles = test_write ("meiro-maze-tiles.png", "Repainted");
  g_autofree char *third = test_export (level, "third.tmj", NULL);

  g_assert_cmpstr (first, ==, "");
  g_assert_cmpstr (second, ==, "");
  test_assert_contains (third, "meiro-maze-tiles.png is already there");
  test_assert_file_text (tiles, "Repainted");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/exports/every-difference-is-named", test_every_difference_is_named);
  g_test_add_func ("/exports/a-capture-layout-keeps-its-numbers", test_a_capture_layout_keeps_its_numbers);
  g_test_add_func ("/exports/a-dat-always-has-four-ghosts-that-can-move",
                   test_a_dat_always_has_four_ghosts_that_can_move);
  g_test_add_func ("/exports/a-dat-keeps-its-numbers", test_a_dat_keeps_its_numbers);
  g_test_add_func ("/exports/every-game-comes-back-from-ascii", test_every_game_comes_back_from_ascii);
  g_test_add_func ("/exports/a-repainted-tileset-is-kept", test_a_repainted_tileset_is_kept);
  return test_run ();
}
