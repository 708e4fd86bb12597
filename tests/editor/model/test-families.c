/* Drawing arrows, portals, keys and locks, and what mirrors, flips and pasting do to them. */
#include "core/games/maze/cells.h"
#include "editor/model/stamps.h"
#include "editor/model/tools/reshape.h"
#include "tests/support/editing.h"

#define FIELD ".......\n.......\n.......\n"

static MeiroToolState *
begin (const char *rows, MeiroCell family, MeiroMirror mirror)
{
  g_autofree char *text = g_strconcat (rows, "[Level]\n", NULL);
  MeiroToolState *tools = test_tool_state (text);

  meiro_tool_state_choose_family (tools, family);
  meiro_tool_state_choose_mirror (tools, mirror);
  return tools;
}

static void
test_a_drag_lays_arrows_along_its_way (void)
{
  g_autoptr (MeiroToolState) tools = begin (FIELD, MAZE_ONE_WAY_LEFT, MEIRO_MIRROR_LEFT_RIGHT);

  TEST_DRAG (tools, { 0, 0 }, { 2, 0 }, { 2, 2 });
  test_assert_grid (test_level_of (tools), ">>V.V<<\n..V.V..\n..V.V..\n");
  TEST_DRAG (tools, { 0, 2 });
  TEST_DRAG (tools, { 1, 1 }, { 5, 1 });
  test_assert_grid (test_level_of (tools), ">>V.V<<\n.>>>>>.\n<.V.V.>\n");

  meiro_tool_state_choose_mirror (tools, MEIRO_MIRROR_OFF);
  meiro_tool_state_choose_tool (tools, MEIRO_TOOL_OUTLINE);
  TEST_DRAG (tools, { 0, 0 }, { 6, 2 });
  test_assert_grid (test_level_of (tools), ">>>>>>V\nA>>>>>V\nA<<<<<<\n");
}

static void
test_flips_and_turns_point_arrows_anew (void)
{
  g_autoptr (MeiroLevel) level = test_level ("<A.\n.V>\n1.1\n[Level]");
  g_autoptr (MeiroLevel) across = meiro_reshape_flip (level, MEIRO_FLIP_X);
  g_autoptr (MeiroLevel) down = meiro_reshape_flip (level, MEIRO_FLIP_Y);
  g_autoptr (MeiroLevel) turned = meiro_reshape_turn_clockwise (level);

  test_assert_grid (across, ".A>\n<V.\n1.1\n");
  test_assert_grid (down, "1.1\n.A>\n<V.\n");
  test_assert_grid (turned, "1.A\n.<>\n1V.\n");
}

static void
test_two_clicks_make_a_pair (void)
{
  g_autoptr (MeiroToolState) tools = begin (FIELD, MAZE_PORTAL_1, MEIRO_MIRROR_OFF);

  for (int i = 0; i < 14; i++)
    TEST_DRAG (tools, { i % 7, i / 7 });
  test_assert_grid (test_level_of (tools), "1122334\n45566..\n.......\n");
  meiro_document_undo (meiro_tool_state_get_document (tools));
  TEST_DRAG (tools, { 6, 1 });

  meiro_tool_state_choose_family (tools, MAZE_KEY_1);
  TEST_DRAG (tools, { 0, 2 });
  TEST_DRAG (tools, { 1, 2 }, { 2, 2 });
  TEST_DRAG (tools, { 3, 2 });
  TEST_DRAG (tools, { 4, 2 });
  test_assert_grid (test_level_of (tools), "1122334\n4556..6\nJXXKY..\n");

  /* A kind that is picked out stays in the pen. */
  meiro_tool_state_choose_cell (tools, MAZE_LOCK_1);
  TEST_DRAG (tools, { 5, 2 });
  TEST_DRAG (tools, { 6, 2 });
  test_assert_grid (test_level_of (tools), "1122334\n4556..6\nJXXKYXX\n");
}

static const struct
{
  const char *name;
  MeiroMirror mirror;
  MeiroPoint first, second;
  const char *rows;
} mirrored_pairs[] = {
  { "on-one-side", MEIRO_MIRROR_LEFT_RIGHT, { 0, 0 }, { 1, 2 }, "1.....2\n.......\n.1...2.\n" },
  { "across", MEIRO_MIRROR_LEFT_RIGHT, { 0, 0 }, { 5, 2 }, "1.....2\n.......\n.2...1.\n" },
  { "with-its-own-image", MEIRO_MIRROR_LEFT_RIGHT, { 0, 0 }, { 6, 0 }, "1.....1\n.......\n.......\n" },
  { "to-the-axis", MEIRO_MIRROR_LEFT_RIGHT, { 0, 0 }, { 3, 2 }, "1.....,\n.......\n...1...\n" },
  { "four-ways", MEIRO_MIRROR_BOTH, { 0, 0 }, { 1, 0 }, "11...22\n.......\n33...44\n" },
};

static void
check_mirrored_pair (gconstpointer data)
{
  const typeof (mirrored_pairs[0]) *row = data;
  g_autoptr (MeiroToolState) tools = begin (FIELD, MAZE_PORTAL_1, row->mirror);

  test_drag (tools, &row->first, 1);
  test_drag (tools, &row->second, 1);
  test_assert_grid (test_level_of (tools), row->rows);
}

static void
test_mirroring_a_half_gives_portals_their_own_pairs (void)
{
  g_autoptr (MeiroLevel) level = test_level ("1>1....\n2......\nJ.....2\n[Level]");

  for (int i = 0; i < 2; i++)
    {
      meiro_mirror_area (MEIRO_MIRROR_LEFT_RIGHT, level, (MeiroRect){ 0, 0, 4, 3 });
      test_assert_grid (level, "1>1.3<3\n2.....2\nJ.....J\n");
    }
}

static void
test_a_pasted_piece_follows_the_cursor (void)
{
  g_autoptr (MeiroToolState) tools = begin ("1>1....\n.......\n.......\n", MAZE_SLOW, MEIRO_MIRROR_OFF);
  MeiroDocument *document = meiro_tool_state_get_document (tools);

  meiro_tool_state_select (tools, (MeiroRect){ 0, 0, 3, 1 });

  g_autofree char *text = meiro_selection_copy (meiro_tool_state_get_selection (tools));

  g_assert_true (meiro_tool_state_paste (tools, text, NULL));
  meiro_tool_state_move_to (tools, (MeiroPoint){ 6, 2 }, FALSE);
  test_assert_grid (meiro_document_get_level (document), "1>1....\n.......\n....2>2\n");
  meiro_tool_state_cancel (tools);
  test_assert_grid (meiro_document_get_level (document), "1>1....\n.......\n.......\n");
  g_assert_false (meiro_document_can_undo (document));

  g_assert_true (meiro_tool_state_paste (tools, text, NULL));
  meiro_selection_turn (meiro_tool_state_get_selection (tools), MEIRO_MIRROR_OFF);
  test_assert_grid (meiro_document_get_level (document), "1>1...2\n......V\n......2\n");
  TEST_DRAG (tools, { 5, 1 });
  test_assert_grid (meiro_document_get_committed (document), "1>1..2.\n.....V.\n.....2.\n");
  meiro_document_undo (document);
  g_assert_false (meiro_document_can_undo (document));
}

static void
test_stamps_are_kept_under_any_name (void)
{
  const char *name = "../角 <b>&\\";
  g_autoptr (MeiroLevel) level = test_level (FIELD "~~~,1..\n[Level]\ntitle=Other");
  g_autoptr (MeiroLevel) piece = meiro_reshape_cut_out (level, (MeiroRect){ 0, 3, 5, 1 });
  g_autoptr (GPtrArray) bundled = meiro_stamps_list (&maze_level_type);

  g_assert_cmpuint (bundled->len, ==, 5);
  g_assert_true (meiro_stamp_save (name, level, NULL));
  g_assert_true (meiro_stamp_save (name, piece, NULL));

  g_autoptr (GPtrArray) stamps = meiro_stamps_list (&maze_level_type);
  const MeiroStamp *stamp = stamps->pdata[0];

  g_assert_cmpuint (stamps->len, ==, 6);
  g_assert_cmpstr (stamp->name, ==, name);
  test_assert_grid (stamp->piece, "~~~ 1\n");
  g_assert_true (meiro_stamp_delete (stamp, NULL));
  g_assert_false (meiro_stamp_delete (stamp, NULL));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/families/a-drag-lays-arrows-along-its-way", test_a_drag_lays_arrows_along_its_way);
  g_test_add_func ("/families/flips-and-turns-point-arrows-anew", test_flips_and_turns_point_arrows_anew);
  g_test_add_func ("/families/two-clicks-make-a-pair", test_two_clicks_make_a_pair);
  test_add_cases ("/families/mirrored-pair", mirrored_pairs, check_mirrored_pair);
  g_test_add_func ("/families/mirroring-a-half-gives-portals-their-own-pairs",
                   test_mirroring_a_half_gives_portals_their_own_pairs);
  g_test_add_func ("/families/a-pasted-piece-follows-the-cursor", test_a_pasted_piece_follows_the_cursor);
  g_test_add_func ("/families/stamps-are-kept-under-any-name", test_stamps_are_kept_under_any_name);
  return test_run ();
}
