/* Real files from other programs. */
#include "core/formats/image/foreign-image.h"
#include "core/formats/io/file.h"
#include "core/games/maze/cells.h"
#include "core/level/game-module.h"
#include "tests/support/samples.h"

#define LINE_COLOURS "FFFFFF=wall,000000=floor,0000FF=dot,FF0000=pellet,00FF00=player,FF00FF=home,00FFFF=door"

static int n_guessed_right;

static void
compare (const char *name, JsonObject *truth, const char *member, int found)
{
  if (json_object_get_int_member_with_default (truth, member, found) != found)
    g_test_fail_printf ("%s has %d %s", name, found, member);
}

static void
check_counts (const char *name, const MeiroLevel *level, JsonObject *truth)
{
  static const char *const members[MAZE_N_CELLS] = {
    [MAZE_WALL] = "walls", [MAZE_DOT] = "dots",       [MAZE_PELLET] = "pellets",
    [MAZE_DOOR] = "doors", [MAZE_TUNNEL] = "tunnels", [MAZE_PLAYER] = "players"
  };
  g_autoptr (GArray) players = meiro_level_find (level, MAZE_PLAYER);

  /* An arrow holds no food, and one sample has a dot on two of its arrows. */
  int n_on_arrows = g_str_equal (name, "world/pacman.world") ? 2 : 0;

  compare (name, truth, "width", level->width);
  compare (name, truth, "height", level->height);
  for (int cell = 0; cell < MAZE_N_CELLS; cell++)
    if (members[cell] != NULL)
      compare (name, truth, members[cell],
               meiro_level_count (level, cell) + (cell == MAZE_DOT ? n_on_arrows : 0));
  /* A home holds four ghosts. */
  compare (name, truth, "ghosts",
           meiro_level_count (level, MAZE_GHOST) + (meiro_level_count (level, MAZE_HOME) > 0 ? 4 : 0));
  if (players->len > 0)
    {
      JsonArray *player = json_object_get_array_member (truth, "player");

      g_assert_cmpint (meiro_points_get (players, 0).x, ==, json_array_get_int_element (player, 0));
      g_assert_cmpint (meiro_points_get (players, 0).y, ==, json_array_get_int_element (player, 1));
    }
}

static void
test_counts (void)
{
  g_test_message ("%d mazes", test_for_each_sample (check_counts));
}

static void
test_the_broken_map (void)
{
  g_autofree char *path = test_shared_path ("samples/tiled/real/carmenta/pacman.tmx");
  g_autofree char *text = path != NULL ? test_read (path) : NULL;

  if (path != NULL)
    test_assert_refused (path, text, "guess", "980 values for 868 cells");
}

static void
try_guess (const char *name, const MeiroLevel *level, JsonObject *truth)
{
  if (!g_str_has_prefix (name, "png-maps/"))
    return;

  g_autoptr (MeiroLevel) guessed = test_sample (name, "guess", FALSE);
  gboolean is_right = meiro_level_area (guessed) == meiro_level_area (level);

  for (gsize i = 0; is_right && i < meiro_level_area (level); i++)
    is_right = (guessed->cells[i] == MAZE_WALL) == (level->cells[i] == MAZE_WALL)
               && (level->cells[i] != MAZE_PLAYER || guessed->cells[i] == MAZE_PLAYER);
  n_guessed_right += is_right;
}

static void
test_guesses (void)
{
  if (test_for_each_sample (try_guess) > 0)
    g_assert_cmpint (n_guessed_right, >=, 9);
}

/* A line map does not say where a tunnel slows the ghosts. */
static void
test_line_maps (void)
{
  g_autofree char *path = test_shared_path ("samples/line-map/source.maze");

  if (path == NULL)
    return;

  g_autoptr (MeiroLevel) source = test_load (path);

  meiro_level_replace (source, MAZE_TUNNEL, MAZE_FLOOR);
  for (int i = 0; i < 4; i++)
    {
      g_autoptr (MeiroLevel) level = test_sample (i % 2 == 0 ? "line-map/even.png" : "line-map/uneven.png",
                                                  i < 2 ? LINE_COLOURS : "guess", i < 3);

      g_assert_cmpint (level->width, ==, source->width);
      g_assert_cmpmem (level->cells, meiro_level_area (level), source->cells, meiro_level_area (source));
    }
}

static void
test_png_suite (void)
{
  g_autofree char *folder = test_shared_path ("samples/pngsuite");
  g_autoptr (GDir) listing = folder != NULL ? g_dir_open (folder, 0, NULL) : NULL;
  const char *name;
  int n_grids = 0;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autoptr (GBytes) bytes = meiro_file_read (path, NULL);
      g_autoptr (MeiroSourceGrid) grid = meiro_image_read_grid (&(MeiroSource){ path, bytes }, NULL);

      n_grids += grid != NULL;
      if (grid != NULL && grid->width >= MEIRO_MIN_SIDE && grid->height >= MEIRO_MIN_SIDE)
        meiro_level_free (test_import_file (path, "guess", FALSE));
    }
  if (listing != NULL)
    g_assert_cmpint (n_grids, ==, 161);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/foreign-samples/counts", test_counts);
  g_test_add_func ("/foreign-samples/the-broken-map", test_the_broken_map);
  g_test_add_func ("/foreign-samples/guesses", test_guesses);
  g_test_add_func ("/foreign-samples/line-maps", test_line_maps);
  g_test_add_func ("/foreign-samples/png-suite", test_png_suite);
  return test_run ();
}
