/* Each ghost stays what it is, and keeps to its cell, through every edit. */
#include "core/games/maze/editing/cast-edits.h"
#include "core/games/maze/rules/layout.h"
#include "core/games/maze/script/storage.h"
#include "core/level/findings.h"
#include "core/level/settings.h"
#include "editor/model/tools/reshape.h"
#include "tests/support/editing.h"

#define ROOM "#########\n#P......#\n#..G.G..#\n#.......#\n#.......#\n#########\n"
#define CAST "[Ghost 1]\nspeed=50\ncorner=4,2\n[Ghost 2]\nscript=aim player\n"
#define HOME "#########\n#P.....G#\n#.##-##.#\n#.#HHH#.#\n#.#####.#\n#########\n"

/* Each ghost as "Chaser 3,2", with "home" for one that starts there, and whatever else it has. */
static void
assert_cast (const MeiroLevel *level, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_auto (MazeLayout) layout;

  maze_layout_init (&layout, level);
  for (int ghost = 0; ghost < layout.n_ghosts; ghost++)
    {
      const MazeRole *role = &layout.cast[ghost];
      MeiroPoint cell = maze_cell_of (layout.spawns[ghost].seat);
      g_autofree char *script = maze_script_load (level, ghost);

      g_string_append_printf (text, "%s%s ", ghost > 0 ? "; " : "",
                              maze_personality_label (role->personality));
      g_string_append_printf (text, layout.spawns[ghost].home != NULL && !role->has_start ? "home" : "%d,%d",
                              cell.x, cell.y);
      if (role->has_corner)
        g_string_append_printf (text, " to %d,%d", role->corner.x, role->corner.y);
      g_string_append (text, role->speed != MAZE_USE_DEFAULT ? " slow" : "");
      g_string_append (text, script[0] != '\0' ? " scripted" : "");
    }
  g_assert_cmpstr (text->str, ==, expected);
  g_assert_true (meiro_findings_require_playable (level, NULL));
}

static void
paint (MeiroToolState *tools, MeiroCell kind, MeiroPoint cell)
{
  meiro_tool_state_choose_cell (tools, kind);
  test_drag (tools, &cell, 1);
}

static void
test_painting_a_ghost_changes_none_of_the_rest (void)
{
  g_autoptr (MeiroToolState) tools = test_tool_state (ROOM);
  g_autoptr (MeiroLevel) plain = test_level (ROOM);

  paint (tools, MAZE_GHOST, (MeiroPoint){ 7, 4 });
  g_assert_false (meiro_settings_exist (test_level_of (tools)));
  paint (tools, MAZE_GHOST, (MeiroPoint){ 2, 1 });
  assert_cast (test_level_of (tools), "Chaser 3,2; Ambusher 5,2; Flanker 7,4; Wanderer 2,1");
  paint (tools, MAZE_DOT, (MeiroPoint){ 7, 4 });
  assert_cast (test_level_of (tools), "Chaser 3,2; Ambusher 5,2; Wanderer 2,1");
  paint (tools, MAZE_DOT, (MeiroPoint){ 2, 1 });
  test_assert_same_level (test_level_of (tools), plain);
}

static void
test_an_erased_ghost_leaves_its_settings_to_the_next (void)
{
  g_autoptr (MeiroToolState) tools = test_tool_state (ROOM CAST);

  paint (tools, MAZE_DOT, (MeiroPoint){ 3, 2 });
  assert_cast (test_level_of (tools), "Ambusher 5,2 scripted");
  paint (tools, MAZE_GHOST, (MeiroPoint){ 7, 1 });
  assert_cast (test_level_of (tools), "Ambusher 5,2 scripted; Chaser 7,1 to 4,2 slow");
}

static void
test_the_cast_follows_a_reshaping (void)
{
  g_autoptr (MeiroLevel) level = test_level (ROOM CAST);
  g_autoptr (MeiroLevel) flipped = meiro_reshape_flip (level, MEIRO_FLIP_X | MEIRO_FLIP_Y);
  g_autoptr (MeiroLevel) back = meiro_reshape_flip (flipped, MEIRO_FLIP_X | MEIRO_FLIP_Y);
  g_autoptr (MeiroLevel) turned = meiro_reshape_turn_clockwise (flipped);
  g_autoptr (MeiroLevel) wider =
      meiro_reshape_insert (flipped, (MeiroPoint){ 4, 0 }, MEIRO_LEFT, MEIRO_MIRROR_OFF);
  g_autoptr (MeiroLevel) narrower =
      meiro_reshape_delete (flipped, (MeiroPoint){ 3, 0 }, FALSE, MEIRO_MIRROR_OFF);
  g_autoptr (MeiroLevel) larger = meiro_reshape_resize (flipped, (MeiroPoint){ 11, 9 }, (MeiroPoint){ 2, 2 });

  assert_cast (flipped, "Chaser 5,3 to 4,3 slow; Ambusher 3,3 scripted");
  test_assert_same_level (back, level);
  assert_cast (turned, "Chaser 2,5 to 2,4 slow; Ambusher 2,3 scripted");
  assert_cast (wider, "Chaser 6,3 to 5,3 slow; Ambusher 3,3 scripted");
  assert_cast (narrower, "Chaser 4,3 to 3,3 slow");
  assert_cast (larger, "Chaser 7,6 to 6,6 slow; Ambusher 5,6 scripted");
}

static void
test_the_cast_follows_a_selection (void)
{
  g_autoptr (MeiroToolState) tools = test_tool_state (ROOM CAST);
  MeiroSelection *selection = meiro_tool_state_get_selection (tools);

  meiro_tool_state_select (tools, (MeiroRect){ 3, 2, 3, 1 });
  meiro_selection_move (selection, (MeiroPoint){ 2, 1 }, MEIRO_MIRROR_OFF);
  assert_cast (test_level_of (tools), "Chaser 5,3 to 6,3 slow; Ambusher 7,3 scripted");
  meiro_selection_flip (selection, MEIRO_FLIP_X, MEIRO_MIRROR_OFF);
  assert_cast (test_level_of (tools), "Chaser 7,3 to 6,3 slow; Ambusher 5,3 scripted");
  meiro_selection_turn (selection, MEIRO_MIRROR_OFF);
  assert_cast (test_level_of (tools), "Chaser 6,4 to 6,3 slow; Ambusher 6,2 scripted");
}

static void
test_a_door_can_be_drawn_again (void)
{
  g_autoptr (MeiroToolState) tools =
      test_tool_state (HOME "[Rules]\nghosts=2\n[Ghost 2]\npersonality=wanderer\nstart=5,3\n");
  g_autoptr (MeiroLevel) before = meiro_level_copy (test_level_of (tools));

  paint (tools, MAZE_WALL, (MeiroPoint){ 4, 2 });
  paint (tools, MAZE_DOOR, (MeiroPoint){ 4, 2 });
  test_assert_same_level (test_level_of (tools), before);
}

static void
test_more_at_home_come_after_the_rest (void)
{
  g_autoptr (MeiroLevel) before = test_level (HOME "[Rules]\nghosts=1\n");
  g_autoptr (MeiroLevel) level = meiro_level_copy (before);

  g_assert_true (meiro_settings_override (level, "ghosts=2", NULL));
  meiro_level_follow_edit (level, before, NULL, NULL);
  assert_cast (level, "Chaser home; Ambusher 7,1; Flanker home");
}

static void
test_moving_a_start (void)
{
  g_autoptr (MeiroLevel) level = test_level (HOME "[Rules]\nghosts=2\n");

  g_assert_false (maze_cast_move_start (level, 0, (MeiroPoint){ 1, 1 }));
  g_assert_false (maze_cast_move_start (level, 0, (MeiroPoint){ -1, 1 }));
  g_assert_true (maze_cast_move_start (level, 0, (MeiroPoint){ 7, 4 }));
  assert_cast (level, "Chaser 7,4; Ambusher home; Flanker 7,1");
  g_assert_true (maze_cast_move_start (level, 2, (MeiroPoint){ 3, 3 }));
  assert_cast (level, "Chaser 7,4; Ambusher home; Flanker 3,3");
  g_assert_true (maze_cast_move_start (level, 1, (MeiroPoint){ 7, 4 }));
  assert_cast (level, "Chaser home; Ambusher 7,4; Flanker 3,3");
  g_assert_true (maze_cast_move_start (level, 1, (MeiroPoint){ 7, 4 }));
  assert_cast (level, "Chaser home; Ambusher 7,4; Flanker 3,3");
  test_assert_grid (level, "#########\n#P..... #\n#.##-##.#\n#.#HHH#.#\n#.#####G#\n#########\n");
}

static void
test_a_script_goes_on_naming_the_same_ghost (void)
{
  g_autoptr (MeiroToolState) tools =
      test_tool_state ("#######\n#PGGG.#\n#######\n[Ghost 1]\nscript=aim - Ghost3.next ghost2");

  paint (tools, MAZE_FLOOR, (MeiroPoint){ 3, 1 });

  g_autofree char *script = maze_script_load (test_level_of (tools), 0);

  g_assert_cmpstr (script, ==, "aim - Ghost2.next ghost3");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/cast/painting-a-ghost-changes-none-of-the-rest",
                   test_painting_a_ghost_changes_none_of_the_rest);
  g_test_add_func ("/cast/an-erased-ghost-leaves-its-settings-to-the-next",
                   test_an_erased_ghost_leaves_its_settings_to_the_next);
  g_test_add_func ("/cast/follows-a-reshaping", test_the_cast_follows_a_reshaping);
  g_test_add_func ("/cast/follows-a-selection", test_the_cast_follows_a_selection);
  g_test_add_func ("/cast/a-door-can-be-drawn-again", test_a_door_can_be_drawn_again);
  g_test_add_func ("/cast/more-at-home-come-after-the-rest", test_more_at_home_come_after_the_rest);
  g_test_add_func ("/cast/moving-a-start", test_moving_a_start);
  g_test_add_func ("/cast/a-script-goes-on-naming-the-same-ghost",
                   test_a_script_goes_on_naming_the_same_ghost);
  return test_run ();
}
