/* What the guess makes of other programs' keys, and what is added for play. */
#include "core/formats/formats.h"
#include "core/formats/legend/completion.h"
#include "core/games/maze/cells.h"
#include "core/level/findings.h"
#include "tests/support/foreign.h"

#define WITH_HOME                                                                                            \
  "11111111111\n13000000031\n10111511101\n10116661101\n10111111101\n10000700001\n10111011101\n13000000031\n11111111111\n"

typedef struct
{
  const char *name, *text;
  const char *legend, *doubts;
} Case;

static const Case cases[] = {
  { "home", WITH_HOME, "1=wall,0=dot,3=pellet,6=ghost,5=door,7=player", "657" },
  { "strangers", "#########\n#a..#..b#\n#.#...#.#\n#c..#..d#\n#########\n",
    "#=wall,.=dot,a=floor,b=floor,c=floor,d=floor", "abcd" },
  { "open-border", "aaaaaaaaa\nazzazazza\nazaaaaaza\naaazzzaaa\nazaaaaaza\nazzazazza\naaaaaaaaa\n",
    "a=dot,z=wall", "a" },
  { "walls-are-nought", "0000000\n0111110\n0101010\n0111110\n0000000\n", "0=wall,1=dot", "1" },
  { "obstacles", "..........\n...@......\n.......@..\n.@........\n.....@@...\n..........\n", ".=floor,@=wall",
    "." },
  { "a-goal-is-no-player", "1111111\n1000021\n1011101\n1000001\n1111111\n", "1=wall,0=floor,2=floor", "02" },
};

static void
test_case (gconstpointer data)
{
  const Case *row = data;
  g_autoptr (GBytes) bytes = g_bytes_new_static (row->text, strlen (row->text));
  g_autoptr (MeiroSourceGrid) grid = meiro_formats_read_grid (&(MeiroSource){ "a.txt", bytes });
  g_autoptr (MeiroLegend) guess = meiro_import_guess (grid, FALSE);
  g_autofree char *text = meiro_legend_to_text (guess);
  g_autoptr (GString) doubts = g_string_new (NULL);

  for (guint i = 0; i < guess->doubts->len; i++)
    g_string_append (doubts, guess->doubts->pdata[i]);
  g_assert_cmpstr (text, ==, row->legend);
  g_assert_cmpstr (doubts->str, ==, row->doubts);
}

static void
test_what_is_missing_is_added (void)
{
  g_autoptr (MeiroLevel) level = test_import ("a.txt", WITH_HOME, "1=wall,5=door,*=floor");
  g_autofree char *added = meiro_complete (level);

  test_assert_grid (
      level,
      "###########\n#.........#\n#.###-###.#\n#.##HHH##.#\n#.#######.#\n#.........#\n#.###P###.#\n#.........#\n###########\n");
  g_assert_cmpstr (added, ==, "A player is added. Ghosts are added. The corridors are filled with dots.");
  g_assert_null (meiro_complete (level));
}

/* It is stored from the bottom up, with no mask that says that it has alpha. */
static void
test_a_bmp_keeps_its_alpha (void)
{
  guint8 file[54 + 36] = {
    'B', 'M', sizeof file, [10] = 54, [14] = 40, [18] = 3, [22] = 3, [26] = 1, [28] = 32
  };

  for (int is_used = 0; is_used <= 1; is_used++)
    {
      for (int i = 1; i < 9; i++)
        file[54 + 4 * i + 3] = is_used ? 0xFF : 0;

      g_autoptr (GBytes) bytes = g_bytes_new (file, sizeof file);
      g_autoptr (MeiroLevel) level =
          test_import_bytes ("a.bmp", bytes, "000000=wall,transparent=dot", FALSE, NULL);

      test_assert_grid (level, is_used ? "###\n###\n.##\n" : "###\n###\n###\n");
    }
}

static int
count_dots (const MeiroLevel *level)
{
  return meiro_level_count (level, MAZE_DOT) + meiro_level_count (level, MAZE_NO_UP_DOT);
}

/* Returns FALSE if the level has a player and the table puts none there. */
static gboolean
has_no_other_player (const MeiroLevel *level, JsonObject *truth)
{
  JsonArray *place =
      json_object_get_null_member (truth, "player") ? NULL : json_object_get_array_member (truth, "player");
  gboolean is_there = place != NULL
                      && meiro_level_has (level,
                                          (MeiroPoint){ (int) json_array_get_int_element (place, 0),
                                                        (int) json_array_get_int_element (place, 1) },
                                          MAZE_PLAYER);

  return meiro_level_count (level, MAZE_PLAYER) == is_there;
}

static void
test_files_from_the_wild (void)
{
  g_autofree char *folder = test_shared_path ("samples/wild");

  if (folder == NULL)
    return;

  g_autofree char *table_path = g_build_filename (folder, "truth.json", NULL);
  g_autofree char *text = test_read (table_path);
  g_autoptr (JsonNode) table = json_from_string (text, NULL);
  g_autoptr (GList) names = json_object_get_members (json_node_get_object (table));
  int n_right = 0;

  for (const GList *name = names; name != NULL; name = name->next)
    {
      JsonObject *truth = json_object_get_object_member (json_node_get_object (table), name->data);
      g_autofree char *path = g_build_filename (folder, name->data, NULL);
      g_autoptr (MeiroLevel) level =
          test_import_file (path, json_object_get_string_member (truth, "legend"), FALSE);
      g_autoptr (MeiroLevel) guessed = test_import_file (path, "guess", FALSE);
      const char *members[] = { "width", "height", "walls", "dots", "pellets", "ghosts" };
      int counts[] = { level->width,
                       level->height,
                       meiro_level_count (level, MAZE_WALL),
                       count_dots (level),
                       meiro_level_count (level, MAZE_PELLET),
                       meiro_level_count (level, MAZE_GHOST) };

      g_test_message ("%s", (char *) name->data);
      for (gsize i = 0; i < G_N_ELEMENTS (members); i++)
        g_assert_cmpint (counts[i], ==, json_object_get_int_member (truth, members[i]));
      g_assert_cmpint (meiro_level_count (level, MAZE_PLAYER), ==,
                       !json_object_get_null_member (truth, "player"));
      g_assert_true (has_no_other_player (level, truth) && has_no_other_player (guessed, truth));
      n_right += count_dots (guessed) == count_dots (level);
      g_free (meiro_complete (guessed));
      g_assert_true (meiro_findings_require_playable (guessed, NULL));
    }
  g_assert_cmpint (n_right, >=, 12);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add_cases ("/guess", cases, test_case);
  g_test_add_func ("/guess/what-is-missing-is-added", test_what_is_missing_is_added);
  g_test_add_func ("/guess/a-bmp-keeps-its-alpha", test_a_bmp_keeps_its_alpha);
  g_test_add_func ("/guess/files-from-the-wild", test_files_from_the_wild);
  return test_run ();
}
