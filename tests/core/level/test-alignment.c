/* Cells are found again after rows and columns have come and gone, and a game follows them. */
#include "core/engine/match.h"
#include "core/level/alignment.h"
#include "tests/support/maze-support.h"

#define RING "#######\n#o...P#\n#.###.#\n#G....#\n#######\n"

typedef struct
{
  const char *name, *text;
  MeiroPoint pellet, player, ghost;
} Edit;

static const Edit edits[] = {
  { "a-row-painted", "#######\n#######\n#.###.#\n#G....#\n#######\n", { 1, 1 }, { 5, 1 }, { 1, 3 } },
  { "a-row-above", "#######\n" RING, { 1, 2 }, { 5, 2 }, { 1, 4 } },
  { "a-row-deleted", "#######\n#o...P#\n#G....#\n#######\n", { 1, 1 }, { 5, 1 }, { 1, 2 } },
  { "a-row-and-a-column",
    "########\n#o....P#\n#.####.#\n#.####.#\n#G.....#\n########\n",
    { 1, 1 },
    { 6, 1 },
    { 1, 4 } },
  { "one-comes-and-one-goes", "_______\n#######\n#o...P#\n#.###.#\n#G....#\n", { 1, 2 }, { 5, 2 }, { 1, 4 } },
  { "resized",
    "___________\n___________\n__#######__\n__#o...P#__\n__#.###.#__\n__#G....#__\n__#######__\n",
    { 3, 3 },
    { 7, 3 },
    { 3, 5 } },
  { "cropped", "o...P\n.###.\nG....\n", { 0, 0 }, { 4, 0 }, { 0, 2 } },
};

static void
assert_follows (const MeiroAlignment *alignment, MeiroPoint from, MeiroPoint to)
{
  g_assert_true (meiro_alignment_keeps (alignment, from));
  assert_point (meiro_alignment_follow (alignment, from), to.x, to.y);
}

static void
check_edit (gconstpointer data)
{
  const Edit *edit = data;
  g_autoptr (MeiroLevel) old = test_level (RING);
  g_autoptr (MeiroLevel) new = test_level (edit->text);
  MeiroAlignment alignment = meiro_align (old, new);

  assert_follows (&alignment, (MeiroPoint){ 1, 1 }, edit->pellet);
  assert_follows (&alignment, (MeiroPoint){ 5, 1 }, edit->player);
  assert_follows (&alignment, (MeiroPoint){ 1, 3 }, edit->ghost);
}

static void
test_a_game_follows_its_cells (void)
{
  g_autoptr (MeiroMatch) match =
      meiro_match_new (test_session ("##########\n#o......P#\n#.######.#\n#.....G..#\n##########\n"));
  g_autoptr (MeiroLevel) moved =
      test_level ("____________\n__##########\n__#o......P#\n__#.######.#\n__#.....G..#\n__##########\n");

  test_play (match->session, "1:left", 30);

  MazeState before = *state_of (match->session);
  MazeGhost ghost = state_of (match->session)->ghosts[0];

  g_assert_cmpint (before.food_eaten, >, 1);
  g_assert_true (meiro_match_carry_over (match, moved, NULL));

  const MazeSetup *setup = match->session->setup;
  const MazeState *after = state_of (match->session);

  g_assert_cmpint (after->food_eaten, ==, before.food_eaten);
  g_assert_false (
      maze_state_has_food (setup, after, maze_board_tile (&setup->layout.board, (MeiroPoint){ 9, 2 })));
  assert_point (after->life.player.position, before.life.player.position.x + 16,
                before.life.player.position.y + 8);
  assert_point (after->ghosts[0].position, ghost.position.x + 16, ghost.position.y + 8);
  g_assert_cmpint (after->ghosts[0].direction, ==, ghost.direction);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add_cases ("/alignment", edits, check_edit);
  g_test_add_func ("/alignment/a-game-follows-its-cells", test_a_game_follows_its_cells);
  return test_run ();
}
