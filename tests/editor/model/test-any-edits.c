/* Whatever is done in whatever order, undo and redo retrace it, and saving changes nothing. */
#include "core/formats/formats.h"
#include "core/level/game-module.h"
#include "core/level/settings.h"
#include "editor/model/tools/reshape.h"
#include "editor/model/tools/tool-state.h"
#include "tests/support/random-maze.h"
#include "tests/support/support.h"

typedef struct
{
  MeiroRandom random;
  MeiroDocument *document;
  MeiroToolState *tools;
  char *clipboard;
} Monkey;

static int
below (Monkey *monkey, int limit)
{
  return meiro_random_below (&monkey->random, limit);
}

static const MeiroLevel *
level_of (const Monkey *monkey)
{
  return meiro_document_get_level (monkey->document);
}

/* Sometimes beyond the edge. */
static void
wander (Monkey *monkey)
{
  int x = below (monkey, level_of (monkey)->width + 4) - 2;
  int y = below (monkey, level_of (monkey)->height + 4) - 2;

  meiro_tool_state_move_to (monkey->tools, (MeiroPoint){ x, y }, below (monkey, 2));
}

static void
gesture (Monkey *monkey)
{
  wander (monkey);
  meiro_tool_state_press (monkey->tools, below (monkey, 8) == 0 ? MEIRO_PRESS_ERASE : MEIRO_PRESS_TOOL);
  for (int n = below (monkey, 4); n > 0; n--)
    wander (monkey);
  if (below (monkey, 10) == 0)
    meiro_tool_state_cancel (monkey->tools);
  meiro_tool_state_release (monkey->tools);
}

static void
use_tool (Monkey *monkey)
{
  meiro_tool_state_choose_cell (monkey->tools, below (monkey, level_of (monkey)->type->n_cells));
  meiro_tool_state_choose_tool (monkey->tools, below (monkey, MEIRO_N_TOOLS));
  meiro_tool_state_choose_mirror (monkey->tools, below (monkey, MEIRO_N_MIRRORS));
  gesture (monkey);
}

static void
use_selection (Monkey *monkey)
{
  MeiroSelection *selection = meiro_tool_state_get_selection (monkey->tools);
  MeiroMirror mirror = meiro_tool_state_get_pen (monkey->tools).mirror;

  meiro_tool_state_choose_tool (monkey->tools, MEIRO_TOOL_SELECT);
  switch (below (monkey, 8))
    {
    case 0:
      meiro_selection_flip (selection, 1 + below (monkey, 2), mirror);
      break;
    case 1:
      meiro_selection_turn (selection, mirror);
      break;
    case 2:
      meiro_selection_erase (selection, mirror);
      break;
    case 3:
      g_free (monkey->clipboard);
      monkey->clipboard = meiro_selection_copy (selection);
      break;
    case 4:
      g_assert_true (meiro_tool_state_paste (monkey->tools, monkey->clipboard, NULL));
      meiro_tool_state_release (monkey->tools);
      break;
    default:
      gesture (monkey);
    }
}

static MeiroLevel *
reshaped (Monkey *monkey)
{
  const MeiroLevel *level = level_of (monkey);
  MeiroPoint cursor = meiro_tool_state_get_cursor (monkey->tools);
  MeiroPoint size = { MEIRO_MIN_SIDE, MEIRO_MIN_SIDE };
  MeiroMirror mirror = meiro_tool_state_get_pen (monkey->tools).mirror;
  int choice = below (monkey, 9);

  if (choice < MEIRO_N_DIRECTIONS)
    return meiro_reshape_insert (level, cursor, choice, mirror);
  if (choice <= 5 && MIN (level->width, level->height) >= MEIRO_MIN_SIDE + 2)
    return meiro_reshape_delete (level, cursor, choice == 4, mirror);
  size.x += below (monkey, 30);
  size.y += below (monkey, 30);
  return meiro_reshape_resize (level, size, (MeiroPoint){ choice % 3, below (monkey, 3) });
}

static void
change_whole (Monkey *monkey)
{
  MeiroLevel *level = meiro_level_copy (level_of (monkey));
  MeiroMirror mirror = 1 + below (monkey, MEIRO_N_MIRRORS - 1);
  g_autofree char *title = g_strdup_printf ("迷路 %d", below (monkey, 100));

  if (below (monkey, 2) == 0)
    meiro_mirror_area (mirror, level,
                       meiro_mirror_part (mirror, level, meiro_tool_state_get_cursor (monkey->tools)));
  else
    meiro_settings_set_text (level, &meiro_common_settings[MEIRO_TITLE], title);
  meiro_document_apply (monkey->document, level);
}

static void
assert_saves_whole (const MeiroLevel *level)
{
  for (const MeiroFormat *format = meiro_formats (); format->write != NULL; format++)
    {
      g_autoptr (GBytes) bytes = format->write (level, NULL);
      g_autoptr (GPtrArray) again = meiro_formats_read (&(MeiroSource){ format->extension, bytes }, NULL);

      test_assert_same_level (again->pdata[0], level);
    }
}

static void
edit_at_random (int seed)
{
  Monkey monkey = { { seed }, .clipboard = g_strdup ("#.\n") };
  g_autoptr (GPtrArray) states = meiro_levels_new ();
  guint now = 0;

  g_ptr_array_add (states, test_random_maze (&monkey.random));
  monkey.document = meiro_document_new (states->pdata[0]);
  monkey.tools = meiro_tool_state_new (monkey.document);

  for (int n = 0; n < 80; n++)
    {
      int choice = below (&monkey, 12);

      if (choice == 0 && now > 0)
        {
          meiro_document_undo (monkey.document);
          test_assert_same_level (level_of (&monkey), states->pdata[--now]);
        }
      else if (choice == 1 && now + 1 < states->len)
        {
          meiro_document_redo (monkey.document);
          test_assert_same_level (level_of (&monkey), states->pdata[++now]);
        }
      else if (choice == 2)
        meiro_document_apply (monkey.document, reshaped (&monkey));
      else
        (choice == 3 ? change_whole : choice < 8 ? use_selection : use_tool) (&monkey);

      if (!meiro_level_equal (level_of (&monkey), states->pdata[now]))
        {
          g_ptr_array_set_size (states, (int) ++now);
          g_ptr_array_add (states, meiro_level_copy (level_of (&monkey)));
        }
      assert_saves_whole (level_of (&monkey));
    }

  g_assert_cmpuint (states->len, >, 10);
  for (; now > 0; now--)
    meiro_document_undo (monkey.document);
  g_assert_false (meiro_document_can_undo (monkey.document));
  test_assert_same_level (level_of (&monkey), states->pdata[0]);
  for (now = 1; now < states->len; now++)
    {
      meiro_document_redo (monkey.document);
      test_assert_same_level (level_of (&monkey), states->pdata[now]);
    }
  g_assert_false (meiro_document_can_redo (monkey.document));

  g_object_unref (monkey.tools);
  g_assert_finalize_object (monkey.document);
  g_free (monkey.clipboard);
}

static void
test_random_edits (void)
{
  for (int seed = g_test_slow () ? 3000 : 100; seed > 0; seed--)
    edit_at_random (seed);
}

static void
test_undo_has_no_limit (void)
{
  g_autoptr (MeiroLevel) first = test_level ("###\n###\n###\n");
  g_autoptr (MeiroDocument) document = meiro_document_new (first);
  int n_steps = 0;

  for (int i = 0; i < 50000; i++)
    {
      MeiroLevel *level = meiro_level_copy (meiro_document_get_level (document));

      level->cells[i % 9] ^= 1;
      meiro_document_apply (document, level);
    }
  for (; meiro_document_can_undo (document); n_steps++)
    meiro_document_undo (document);
  g_assert_cmpint (n_steps, ==, 50000);
  test_assert_same_level (meiro_document_get_level (document), first);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/any-edits/random-edits", test_random_edits);
  g_test_add_func ("/any-edits/undo-has-no-limit", test_undo_has_no_limit);
  return test_run ();
}
