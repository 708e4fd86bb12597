/* Every edit takes bonuses and shapes along with the cells. */
#include "core/games/bricks/cells.h"
#include "core/level/findings.h"
#include "core/level/game-module.h"
#include "core/level/layer.h"
#include "core/level/settings.h"
#include "core/level/shape-settings.h"
#include "editor/model/tools/reshape.h"
#include "editor/model/tools/tool-state.h"
#include "tests/support/editing.h"

#define AIR "......\n......\n"

/* The green brick has both a life and a shape. */
#define LEVEL                                                                                                \
  "RR#...\n.G....\n" AIR AIR AIR "[Level]\ngame=bricks\ntitle=Kept\n[Bonuses]\nlife=1,1\n"                   \
  "[Shape 1]\ncentre=50,26\nangle=10\nspin=30\noutline=0,0 8,0 0,4\n"

#define LIFE (BRICKS_N_CELLS + BRICKS_BONUS_LIFE)
#define GUN (BRICKS_N_CELLS + BRICKS_BONUS_GUN)

static void
assert_holds (MeiroToolState *tools, const char *part)
{
  g_autofree char *text = meiro_settings_to_text (test_level_of (tools));

  test_assert_contains (text, part);
}

static void
drag (MeiroToolState *tools, MeiroPress press, MeiroPoint from, MeiroPoint to)
{
  meiro_tool_state_move_to (tools, from, TRUE);
  meiro_tool_state_press (tools, press);
  meiro_tool_state_move_to (tools, to, TRUE);
  meiro_tool_state_release (tools);
}

static void
test_painting_bonuses (void)
{
  g_autoptr (MeiroToolState) tools = test_tool_state ("RR#.RR\n.G....\n" AIR "[Level]\ngame=bricks");

  g_assert_cmpint (meiro_tool_state_get_pen (tools).cell, ==, BRICKS_RED);
  meiro_tool_state_choose_cell (tools, LIFE);
  meiro_tool_state_choose_tool (tools, MEIRO_TOOL_RECTANGLE);
  drag (tools, MEIRO_PRESS_TOOL, (MeiroPoint){ 1, 0 }, (MeiroPoint){ 3, 3 });
  assert_holds (tools, "[Bonuses]\nlife=1,0 1,1\n");

  meiro_tool_state_choose_cell (tools, GUN);
  meiro_tool_state_choose_tool (tools, MEIRO_TOOL_FILL);
  meiro_tool_state_choose_mirror (tools, MEIRO_MIRROR_LEFT_RIGHT);
  drag (tools, MEIRO_PRESS_TOOL, (MeiroPoint){ 0, 0 }, (MeiroPoint){ 0, 0 });
  assert_holds (tools, "life=1,1\ngun=0,0 1,0 4,0 5,0\n");

  meiro_tool_state_choose_tool (tools, MEIRO_TOOL_BRUSH);
  drag (tools, MEIRO_PRESS_ERASE, (MeiroPoint){ 0, 0 }, (MeiroPoint){ 0, 0 });
  assert_holds (tools, "gun=1,0 4,0\n");
  test_assert_grid (test_level_of (tools), "RR#.RR\n.G....\n" AIR);
  drag (tools, MEIRO_PRESS_PICK, (MeiroPoint){ 1, 1 }, (MeiroPoint){ 1, 1 });
  g_assert_cmpint (meiro_tool_state_get_pen (tools).cell, ==, LIFE);

  meiro_tool_state_choose_tool (tools, MEIRO_TOOL_ERASE);
  drag (tools, MEIRO_PRESS_TOOL, (MeiroPoint){ 1, 0 }, (MeiroPoint){ 1, 1 });
  g_assert_false (g_key_file_has_group (test_level_of (tools)->settings, "Bonuses"));
}

static void
test_flips_and_turns_reach_the_outline (void)
{
  g_autoptr (MeiroToolState) tools = test_tool_state (LEVEL);

  meiro_selection_flip (meiro_tool_state_get_selection (tools), MEIRO_FLIP_X, MEIRO_MIRROR_OFF);
  assert_holds (tools, "centre=190,26\nangle=350\nspin=-30\n");
  assert_holds (tools, "outline=0,0 -8,0 0,4\n");
  meiro_selection_turn (meiro_tool_state_get_selection (tools), MEIRO_MIRROR_OFF);
  assert_holds (tools, "centre=268,95\nangle=80\nspin=-30\n");
}

static void
test_pasting (void)
{
  g_autoptr (MeiroToolState) source = test_tool_state (LEVEL);
  g_autoptr (MeiroToolState) small = test_tool_state ("...\n...\n...\n[Level]\ngame=bricks\ntitle=Mine");
  g_autoptr (MeiroToolState) maze = test_tool_state ("#####\n#P..#\n#####\n");
  g_autoptr (GError) to_maze = NULL;
  g_autoptr (GError) from_maze = NULL;

  meiro_tool_state_select (source, (MeiroRect){ 1, 0, 3, 3 });

  g_autofree char *piece = meiro_selection_copy (meiro_tool_state_get_selection (source));

  g_assert_true (meiro_tool_state_paste (small, piece, NULL));
  meiro_tool_state_release (small);
  assert_holds (small, "title=Mine");
  assert_holds (small, "life=0,1\n");
  assert_holds (small, "centre=10,26\n");

  g_assert_false (meiro_tool_state_paste (maze, piece, &to_maze));
  test_assert_contains (to_maze->message, "cells of a brick level, which do not fit a maze");
  g_assert_false (meiro_tool_state_paste (small, "#.o\n", &from_maze));
  test_assert_contains (from_maze->message, "cells of a maze, which do not fit a brick level");
  g_assert_true (meiro_tool_state_paste (small, "RY\n", NULL));
}

static void
test_the_shape_tool (void)
{
  g_autoptr (MeiroToolState) tools = test_tool_state (LEVEL);
  g_autoptr (GPtrArray) shapes = meiro_shapes_read (test_level_of (tools));
  MeiroShape *shape = shapes->pdata[0];
  g_autoptr (GError) error = NULL;

  meiro_tool_state_choose_mirror (tools, MEIRO_MIRROR_LEFT_RIGHT);
  shape->centre = (MeiroPoint){ -50, 80 };
  g_assert_true (meiro_tool_state_add_shape (tools, shape, NULL));
  assert_holds (tools, "[Shape 3]\ncentre=230,80\nangle=350");

  meiro_tool_state_point_at (tools, (MeiroPoint){ 12, 81 });
  meiro_tool_state_press (tools, MEIRO_PRESS_TOOL);
  meiro_tool_state_point_at (tools, (MeiroPoint){ 24, 76 });
  meiro_tool_state_release (tools);
  assert_holds (tools, "[Shape 2]\ncentre=20,75");
  assert_holds (tools, "[Shape 3]\ncentre=220,75");

  meiro_tool_state_press (tools, MEIRO_PRESS_ERASE);

  g_autoptr (MeiroLevel) original = test_level (LEVEL);

  test_assert_same_level (test_level_of (tools), original);
  test_repeat_until (!meiro_tool_state_add_shape (tools, shape, &error))
    continue;
  test_assert_contains (error->message, "64 shapes");
}

static void
test_the_pen_suits_every_game (void)
{
  g_autoptr (MeiroToolState) tools = test_tool_state (LEVEL);

  for (const MeiroGameModule *const *game = meiro_games; *game != NULL; game++)
    {
      meiro_tool_state_choose_cell (tools, meiro_paint_count (test_level_of (tools)->type) - 1);
      meiro_document_apply (meiro_tool_state_get_document (tools),
                            meiro_level_new ((*game)->level_type, 9, 9));
      for (MeiroTool tool = 0; tool < MEIRO_N_TOOLS; tool++)
        {
          meiro_tool_state_choose_tool (tools, tool);
          g_assert_cmpint (meiro_tool_state_get_pen (tools).tool == tool, ==,
                           meiro_tool_is_available (tool, (*game)->level_type));
          g_assert_cmpint (meiro_tool_state_get_pen (tools).cell, <, meiro_paint_count ((*game)->level_type));
          drag (tools, MEIRO_PRESS_TOOL, (MeiroPoint){ 1, 1 }, (MeiroPoint){ 6, 5 });
        }
    }
}

/* Each green brick has a life and a shape, and nothing else has either. */
static void
assert_all_in_place (const MeiroLevel *level, gboolean counts_shapes)
{
  g_autoptr (MeiroLevel) layer = meiro_layer_read (level);
  g_autoptr (GPtrArray) shapes = meiro_shapes_read (level);
  g_autoptr (GPtrArray) findings = meiro_findings_check (level);
  g_autofree guint8 *has_shape = g_malloc0 (meiro_level_area (level));

  for (guint i = 0; i < shapes->len; i++)
    has_shape[meiro_level_index (level, meiro_shape_cell (shapes->pdata[i], level))] = TRUE;
  for (gsize i = 0; i < meiro_level_area (level); i++)
    {
      g_assert_cmpint (layer->cells[i] == BRICKS_BONUS_LIFE, ==, level->cells[i] == BRICKS_GREEN);
      if (counts_shapes || level->cells[i] == BRICKS_GREEN)
        g_assert_cmpint (has_shape[i], ==, level->cells[i] == BRICKS_GREEN);
    }
  for (guint i = 0; i < findings->len; i++)
    g_assert_null (strstr (((MeiroFinding *) findings->pdata[i])->code, "setting"));
}

/* Returns FALSE for an edit that may cover or delete a brick, which leaves its shape standing. */
static gboolean
edit_at_random (MeiroToolState *tools, MeiroRandom *random)
{
  const MeiroLevel *level = test_level_of (tools);
  MeiroDocument *document = meiro_tool_state_get_document (tools);
  MeiroSelection *selection = meiro_tool_state_get_selection (tools);
  MeiroPoint cell = { meiro_random_below (random, level->width), meiro_random_below (random, level->height) };
  MeiroPoint shift = { meiro_random_below (random, 3), meiro_random_below (random, 3) };
  MeiroMirror mirror = meiro_random_below (random, MEIRO_N_MIRRORS);
  int choice = meiro_random_below (random, 8);
  g_autofree char *text = NULL;
  MeiroLevel *edited = NULL;

  meiro_tool_state_select (tools, choice < 2 ? (MeiroRect){ 0 } : meiro_rect_between (cell, shift));
  if (choice == 0 || choice == 2)
    meiro_selection_flip (selection, 1 + shift.x, MEIRO_MIRROR_OFF);
  else if (choice == 1)
    meiro_selection_turn (selection, mirror);
  else if (choice == 3)
    edited = meiro_reshape_resize (level, (MeiroPoint){ cell.x + 4, cell.y + 4 }, shift);
  else if (choice == 4)
    edited = meiro_reshape_insert (level, cell, meiro_random_below (random, 4), mirror);
  else if (choice == 5 && MIN (level->width, level->height) > 4)
    edited = meiro_reshape_delete (level, cell, shift.x == 0, mirror);
  else if (choice == 6)
    meiro_selection_move (selection, (MeiroPoint){ shift.x - 1, shift.y - 1 }, MEIRO_MIRROR_OFF);
  else
    {
      meiro_tool_state_paste (tools, text = meiro_selection_copy (selection), NULL);
      meiro_tool_state_release (tools);
    }
  if (edited != NULL)
    meiro_document_apply (document, edited);
  return choice < 5;
}

static void
test_any_edits (void)
{
  g_autoptr (MeiroLevel) original = test_level (LEVEL);
  MeiroRandom random = { 8 };

  for (int round = 0; round < (g_test_slow () ? 5000 : 300); round++)
    {
      g_autoptr (MeiroToolState) tools = test_tool_state (LEVEL);
      MeiroDocument *document = meiro_tool_state_get_document (tools);
      MeiroLevel *mirrored = meiro_level_copy (original);
      MeiroMirror mirror = round % MEIRO_N_MIRRORS;
      gboolean counts_shapes = TRUE;

      meiro_mirror_area (mirror, mirrored, meiro_mirror_part (mirror, mirrored, (MeiroPoint){ 0, 0 }));
      meiro_document_apply (document, mirrored);
      for (int step = 0; step < 5; step++)
        {
          counts_shapes &= edit_at_random (tools, &random);
          assert_all_in_place (test_level_of (tools), counts_shapes);
        }
      while (meiro_document_can_undo (document))
        meiro_document_undo (document);
      test_assert_same_level (test_level_of (tools), original);
    }
}

static void
test_ghost_numbers_go_with_their_cells (void)
{
  g_autoptr (MeiroLevel) level = test_level ("#####\n#G.G#\n#####\n[Imported]\nghost-1=1,1\nghost-2=3,1\n");
  g_autoptr (MeiroLevel) flipped = meiro_reshape_flip (level, MEIRO_FLIP_X);
  g_autoptr (MeiroLevel) cropped = meiro_reshape_crop (flipped, (MeiroRect){ 2, 0, 3, 3 });
  g_autoptr (MeiroLevel) expected = test_level ("###\n.G#\n###\n[Imported]\nghost-1=1,1\n");

  test_assert_same_level (cropped, expected);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/carrying/painting-bonuses", test_painting_bonuses);
  g_test_add_func ("/carrying/flips-and-turns-reach-the-outline", test_flips_and_turns_reach_the_outline);
  g_test_add_func ("/carrying/pasting", test_pasting);
  g_test_add_func ("/carrying/the-shape-tool", test_the_shape_tool);
  g_test_add_func ("/carrying/the-pen-suits-every-game", test_the_pen_suits_every_game);
  g_test_add_func ("/carrying/any-edits", test_any_edits);
  g_test_add_func ("/carrying/ghost-numbers-go-with-their-cells", test_ghost_numbers_go_with_their_cells);
  return test_run ();
}
