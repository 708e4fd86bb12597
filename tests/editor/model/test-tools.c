/* The tools, as gestures given to the tool state. */
#include "core/games/maze/cells.h"
#include "core/level/settings.h"
#include "editor/model/tools/reshape.h"
#include "editor/model/tools/tool-state.h"
#include "tests/support/editing.h"

#define BLANK ",     ,\n,     ,\n,     ,\n,     ,\n,     ,\n"
#define SOLID "#######\n#######\n#######\n#######\n#######\n"

typedef struct
{
  const char *name;
  const char *before;
  MeiroPen pen;
  MeiroPoint path[5]; /* After the first, it ends at 0, 0. */
  const char *after;
  MeiroPress press;
} Stroke;

static const Stroke strokes[] = {
  { "brush-leaves-no-gaps",
    BLANK,
    { MEIRO_TOOL_BRUSH, MAZE_WALL },
    { { 1, 1 }, { 5, 1 }, { 5, 3 } },
    ",     ,\n,#####,\n,    #,\n,    #,\n,     ,\n" },
  { "line-is-joined",
    BLANK,
    { MEIRO_TOOL_LINE, MAZE_DOT },
    { { 1, 1 }, { 1, 4 }, { 5, 3 } },
    ",     ,\n,..   ,\n, ... ,\n,   ..,\n,     ,\n" },
  { "rectangle",
    BLANK,
    { MEIRO_TOOL_RECTANGLE, MAZE_WALL },
    { { 3, 3 }, { 6, 4 }, { 1, 1 } },
    ",     ,\n,###  ,\n,###  ,\n,###  ,\n,     ,\n" },
  { "outline",
    SOLID,
    { MEIRO_TOOL_OUTLINE, MAZE_DOT },
    { { 1, 1 }, { 5, 3 } },
    "#######\n#.....#\n#.###.#\n#.....#\n#######\n" },
  { "fill-stops-at-walls",
    "#####\n# # #\n#####\n",
    { MEIRO_TOOL_FILL, MAZE_DOT },
    { { 1, 1 } },
    "#####\n#.# #\n#####\n" },
  { "erase",
    SOLID,
    { MEIRO_TOOL_ERASE, MAZE_DOT },
    { { 1, 1 }, { 2, 1 } },
    "#######\n#  ####\n#######\n#######\n#######\n" },
  { "right-button-erases-in-shape",
    SOLID,
    { MEIRO_TOOL_RECTANGLE, MAZE_DOT },
    { { 1, 1 }, { 2, 2 } },
    "#######\n#  ####\n#  ####\n#######\n#######\n",
    MEIRO_PRESS_ERASE },
  { "mirror-left-right",
    BLANK,
    { MEIRO_TOOL_BRUSH, MAZE_WALL, MEIRO_MIRROR_LEFT_RIGHT },
    { { 1, 1 } },
    ",     ,\n,#   #,\n,     ,\n,     ,\n,     ,\n" },
  { "mirror-top-bottom",
    BLANK,
    { MEIRO_TOOL_LINE, MAZE_WALL, MEIRO_MIRROR_TOP_BOTTOM },
    { { 1, 1 }, { 2, 1 } },
    ",     ,\n,##   ,\n,     ,\n,##   ,\n,     ,\n" },
  { "mirror-both",
    SOLID,
    { MEIRO_TOOL_ERASE, 0, MEIRO_MIRROR_BOTH },
    { { 1, 1 } },
    "#######\n# ### #\n#######\n# ### #\n#######\n" },
  { "mirror-half-turn",
    "#####\n# # #\n#####\n# # #\n#####\n",
    { MEIRO_TOOL_FILL, MAZE_DOT, MEIRO_MIRROR_HALF_TURN },
    { { 1, 1 } },
    "#####\n#.# #\n#####\n# #.#\n#####\n" },
  { "player-moves-and-is-not-doubled",
    "#####\n#.P.#\n#####\n",
    { MEIRO_TOOL_BRUSH, MAZE_PLAYER, MEIRO_MIRROR_BOTH },
    { { 1, 1 } },
    "#####\n#P .#\n#####\n" },
  { "bonus-on-the-mirrors-seam",
    "####\n#..#\n####\n",
    { MEIRO_TOOL_BRUSH, MAZE_BONUS, MEIRO_MIRROR_LEFT_RIGHT },
    { { 1, 1 } },
    "####\n#BB#\n####\n" },
  { "tunnel-brings-its-partner",
    SOLID,
    { MEIRO_TOOL_BRUSH, MAZE_TUNNEL },
    { { 0, 2 } },
    "#######\n#######\nT#####T\n#######\n#######\n" },
  { "corridor-forgives-a-wobble",
    SOLID,
    { MEIRO_TOOL_CORRIDOR },
    { { 1, 1 }, { 3, 2 }, { 5, 1 } },
    "#######\n#.....#\n#######\n#######\n#######\n" },
  { "corridor-turns",
    SOLID,
    { MEIRO_TOOL_CORRIDOR },
    { { 1, 1 }, { 5, 1 }, { 5, 3 }, { 1, 3 } },
    "#######\n#.....#\n#####.#\n#.....#\n#######\n" },
  { "corridor-runs-out-as-a-tunnel",
    SOLID,
    { MEIRO_TOOL_CORRIDOR },
    { { 2, 2 }, { -4, 2 } },
    "#######\n#######\nT..###T\n#######\n#######\n" },
  { "corridor-spares-homes-and-pellets",
    "########\n#o##H###\n########\n",
    { MEIRO_TOOL_CORRIDOR },
    { { 1, 1 }, { 6, 1 } },
    "########\n#o.#H#.#\n########\n" },
  { "home",
    BLANK,
    { MEIRO_TOOL_HOME },
    { { 1, 1 }, { 5, 4 } },
    ",     ,\n,##-##,\n,#HHH#,\n,#HHH#,\n,#####,\n" },
  { "home-faces-a-corridor",
    "#######\n####.##\n####.##\n####.##\n#######\n",
    { MEIRO_TOOL_HOME },
    { { 1, 1 }, { 3, 3 } },
    "#######\n####.##\n##H-.##\n####.##\n#######\n" },
  { "home-joins-its-image",
    BLANK,
    { MEIRO_TOOL_HOME, 0, MEIRO_MIRROR_LEFT_RIGHT },
    { { 1, 1 }, { 3, 3 } },
    ",     ,\n,##-##,\n,#HHH#,\n,#####,\n,     ,\n" },
};

static void
undo (MeiroToolState *tools)
{
  meiro_document_undo (meiro_tool_state_get_document (tools));
}

/* Each is also exactly one undo step. */
static void
check_stroke (gconstpointer data)
{
  const Stroke *stroke = data;
  g_autoptr (MeiroToolState) tools = test_tool_state (stroke->before);

  meiro_tool_state_choose_cell (tools, stroke->pen.cell);
  meiro_tool_state_choose_tool (tools, stroke->pen.tool);
  meiro_tool_state_choose_mirror (tools, stroke->pen.mirror);
  meiro_tool_state_move_to (tools, stroke->path[0], FALSE);
  meiro_tool_state_press (tools, stroke->press);
  for (const MeiroPoint *cell = stroke->path + 1; cell->x != 0 || cell->y != 0; cell++)
    meiro_tool_state_move_to (tools, *cell, FALSE);
  meiro_tool_state_release (tools);

  test_assert_grid (test_level_of (tools), stroke->after);
  undo (tools);
  test_assert_grid (test_level_of (tools), stroke->before);
  g_assert_false (meiro_document_can_undo (meiro_tool_state_get_document (tools)));
}

static void
test_pick_goes_back_to_the_tool (void)
{
  g_autoptr (MeiroToolState) tools = test_tool_state ("###\n#o#\n###\n");

  meiro_tool_state_choose_tool (tools, MEIRO_TOOL_LINE);
  meiro_tool_state_choose_tool (tools, MEIRO_TOOL_PICK);
  TEST_DRAG (tools, { 1, 1 }, { 1, 1 });
  g_assert_cmpint (meiro_tool_state_get_pen (tools).cell, ==, MAZE_PELLET);
  g_assert_cmpint (meiro_tool_state_get_pen (tools).tool, ==, MEIRO_TOOL_LINE);
}

static void
test_undo_reverts_exactly_one_gesture (void)
{
  g_autoptr (MeiroToolState) tools = test_tool_state (",,,\n,,,\n,,,\n");

  TEST_DRAG (tools, { 0, 0 }, { 2, 0 });
  TEST_DRAG (tools, { 0, 2 }, { 2, 2 });
  undo (tools);
  test_assert_grid (test_level_of (tools), "###\n, ,\n, ,\n");

  /* In the middle of a stroke it takes back that stroke, which then paints no more. */
  meiro_tool_state_press (tools, MEIRO_PRESS_TOOL);
  undo (tools);
  meiro_tool_state_move_to (tools, (MeiroPoint){ 1, 1 }, FALSE);
  meiro_tool_state_release (tools);
  test_assert_grid (test_level_of (tools), "###\n, ,\n, ,\n");
}

static void
test_only_real_changes_count (void)
{
  g_autoptr (MeiroToolState) tools = test_tool_state (BLANK);
  MeiroDocument *document = meiro_tool_state_get_document (tools);

  meiro_tool_state_choose_tool (tools, MEIRO_TOOL_ERASE);
  TEST_DRAG (tools, { 1, 1 }, { 4, 3 });
  meiro_tool_state_choose_tool (tools, MEIRO_TOOL_SELECT);
  TEST_DRAG (tools, { 1, 1 }, { 4, 3 });
  TEST_DRAG (tools, { 2, 2 }, { 2, 2 });
  g_assert_false (meiro_document_is_modified (document));
  g_assert_false (meiro_document_can_undo (document));

  meiro_tool_state_choose_cell (tools, MAZE_WALL);
  TEST_DRAG (tools, { 1, 1 }, { 1, 1 });
  g_assert_true (meiro_document_is_modified (document));
  undo (tools);
  g_assert_false (meiro_document_is_modified (document));
}

static void
test_a_moved_selection_floats_and_undoes_exactly (void)
{
  g_autoptr (MeiroToolState) tools = test_tool_state ("#o...\n.....\n.....\n");

  meiro_tool_state_choose_tool (tools, MEIRO_TOOL_SELECT);
  TEST_DRAG (tools, { 0, 0 }, { 1, 0 });
  TEST_DRAG (tools, { 0, 0 }, { 1, 1 });
  TEST_DRAG (tools, { 1, 1 }, { 3, 2 });
  test_assert_grid (test_level_of (tools), ", ...\n.....\n...#o\n");
  undo (tools);
  test_assert_grid (test_level_of (tools), ", ...\n.#o..\n.....\n");
  undo (tools);
  test_assert_grid (test_level_of (tools), "#o...\n.....\n.....\n");
}

static void
test_moving_half_of_a_seam_keeps_one_player (void)
{
  g_autoptr (MeiroToolState) tools = test_tool_state ("....\n.PP.\n....\n");

  meiro_tool_state_select (tools, (MeiroRect){ 1, 1, 1, 1 });
  meiro_selection_move (meiro_tool_state_get_selection (tools), (MeiroPoint){ 0, -1 },
                        MEIRO_MIRROR_LEFT_RIGHT);
  test_assert_grid (test_level_of (tools), ".PP.\n.  .\n....\n");
}

static void
test_flip_and_turn (void)
{
  g_autoptr (MeiroToolState) tools = test_tool_state (".....\n.#oT.\n.....\n");
  MeiroSelection *selection = meiro_tool_state_get_selection (tools);

  meiro_tool_state_select (tools, (MeiroRect){ 1, 1, 3, 1 });
  meiro_selection_flip (selection, MEIRO_FLIP_X, MEIRO_MIRROR_OFF);
  test_assert_grid (test_level_of (tools), ".....\n.To#.\n.....\n");
  meiro_selection_turn (selection, MEIRO_MIRROR_OFF);
  test_assert_grid (test_level_of (tools), "..T..\n. o .\n..#..\n");

  meiro_tool_state_cancel (tools);
  meiro_selection_turn (selection, MEIRO_MIRROR_OFF);
  test_assert_grid (test_level_of (tools), "...\n. .\n#oT\n. .\n...\n");
}

static void
test_copy_and_paste_between_levels (void)
{
  g_autoptr (MeiroToolState) from = test_tool_state ("#####\n# P.#\n#####\n");
  g_autoptr (MeiroToolState) to = test_tool_state ("P....\n.....\n.....\n");

  meiro_tool_state_select (from, (MeiroRect){ 1, 1, 2, 1 });

  g_autofree char *text = meiro_selection_copy (meiro_tool_state_get_selection (from));

  g_assert_cmpstr (text, ==, ",P\n");
  meiro_tool_state_move_to (to, (MeiroPoint){ 4, 2 }, FALSE);
  g_assert_true (meiro_tool_state_paste (to, text, NULL));
  meiro_tool_state_release (to);
  test_assert_grid (test_level_of (to), ",....\n.....\n... P\n");
  g_assert_false (meiro_tool_state_paste (to, "Not a maze at all!", NULL));
}

static void
test_a_maze_from_a_chat_takes_the_levels_place (void)
{
  g_autoptr (MeiroToolState) tools = test_tool_state (SOLID);
  g_autoptr (MeiroLevel) expected = test_level ("####\n#P.#\n####\n[Level]\ntitle=Small\n");

  meiro_tool_state_select (tools, meiro_level_bounds (test_level_of (tools)));
  g_assert_true (meiro_tool_state_paste (tools, "```\n####\n#P.#\n####\n[Level]\ntitle=Small\n```", NULL));
  test_assert_same_level (test_level_of (tools), expected);
}

static void
test_mirror_this_half (void)
{
  g_autoptr (MeiroLevel) level = test_level ("#o.###\n#.P###\n#B.###\n");

  meiro_mirror_area (MEIRO_MIRROR_LEFT_RIGHT, level,
                     meiro_mirror_part (MEIRO_MIRROR_LEFT_RIGHT, level, (MeiroPoint){ 1, 1 }));
  test_assert_grid (level, "#o..o#\n#.PP.#\n#B.. #\n");
}

static void
test_resize_keeps_its_anchor (void)
{
  g_autoptr (MeiroLevel) level = test_level ("o..\n.P.\n..T\n");
  g_autoptr (MeiroLevel) grown = meiro_reshape_resize (level, (MeiroPoint){ 5, 4 }, (MeiroPoint){ 1, 2 });
  g_autoptr (MeiroLevel) shrunk = meiro_reshape_resize (grown, (MeiroPoint){ 3, 3 }, (MeiroPoint){ 2, 0 });

  test_assert_grid (grown, "#####\n#o..#\n#.P.#\n#..T#\n");
  test_assert_grid (shrunk, "###\n..#\nP.#\n");
}

static void
test_rows_and_columns (void)
{
  g_autoptr (MeiroLevel) level = test_level ("#####\n#o.P#\n#.#.#\n#####\n");
  g_autoptr (MeiroLevel) taller =
      meiro_reshape_insert (level, (MeiroPoint){ 1, 1 }, MEIRO_DOWN, MEIRO_MIRROR_LEFT_RIGHT);
  g_autoptr (MeiroLevel) wider =
      meiro_reshape_insert (level, (MeiroPoint){ 2, 1 }, MEIRO_LEFT, MEIRO_MIRROR_OFF);
  g_autoptr (MeiroLevel) mirrored =
      meiro_reshape_insert (level, (MeiroPoint){ 2, 1 }, MEIRO_LEFT, MEIRO_MIRROR_LEFT_RIGHT);
  g_autoptr (MeiroLevel) shorter =
      meiro_reshape_delete (taller, (MeiroPoint){ 0, 2 }, TRUE, MEIRO_MIRROR_OFF);
  g_autoptr (MeiroLevel) narrower =
      meiro_reshape_delete (mirrored, (MeiroPoint){ 2, 0 }, FALSE, MEIRO_MIRROR_BOTH);

  test_assert_grid (taller, "#####\n#o.P#\n#.#.#\n#.#.#\n#####\n");
  test_assert_grid (wider, "######\n#o..P#\n#.##.#\n######\n");
  test_assert_grid (mirrored, "#######\n#o...P#\n#.###.#\n#######\n");
  test_assert_same_level (shorter, level);
  test_assert_same_level (narrower, level);
}

static void
test_typing_a_title_is_one_step (void)
{
  g_autoptr (MeiroToolState) tools = test_tool_state (SOLID);
  MeiroDocument *document = meiro_tool_state_get_document (tools);
  const MeiroSetting *title = &meiro_common_settings[MEIRO_TITLE];

  for (const char *const *text = (const char *[]){ "M", "Mo", "Moon", NULL }; *text != NULL; text++)
    {
      MeiroLevel *level = meiro_level_copy (test_level_of (tools));

      meiro_settings_set_text (level, title, *text);
      meiro_document_amend (document, level, title);
    }
  g_assert_true (meiro_document_is_modified (document));
  undo (tools);
  g_assert_false (meiro_document_is_modified (document));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add_cases ("/tools", strokes, check_stroke);
  g_test_add_func ("/tools/pick-goes-back-to-the-tool", test_pick_goes_back_to_the_tool);
  g_test_add_func ("/tools/undo-reverts-exactly-one-gesture", test_undo_reverts_exactly_one_gesture);
  g_test_add_func ("/tools/only-real-changes-count", test_only_real_changes_count);
  g_test_add_func ("/tools/a-moved-selection-floats-and-undoes-exactly",
                   test_a_moved_selection_floats_and_undoes_exactly);
  g_test_add_func ("/tools/flip-and-turn", test_flip_and_turn);
  g_test_add_func ("/tools/copy-and-paste-between-levels", test_copy_and_paste_between_levels);
  g_test_add_func ("/tools/a-maze-from-a-chat-takes-the-levels-place",
                   test_a_maze_from_a_chat_takes_the_levels_place);
  g_test_add_func ("/tools/mirror-this-half", test_mirror_this_half);
  g_test_add_func ("/tools/resize-keeps-its-anchor", test_resize_keeps_its_anchor);
  g_test_add_func ("/tools/rows-and-columns", test_rows_and_columns);
  g_test_add_func ("/tools/typing-a-title-is-one-step", test_typing_a_title_is_one_step);
  g_test_add_func ("/tools/moving-half-of-a-seam-keeps-one-player",
                   test_moving_half_of_a_seam_keeps_one_player);
  return test_run ();
}
