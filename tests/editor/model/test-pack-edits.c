/* A pack as a document: its edits, its history, its file, and what its lab works out. */
#include "core/formats/native/pack-text.h"
#include "core/games/maze/cells.h"
#include "core/level/settings.h"
#include "editor/model/lab.h"
#include "editor/model/pack/pack-edits.h"
#include "editor/model/pack/pack-lab.h"
#include "editor/model/tools/reshape.h"
#include "tests/support/editing.h"
#include "tests/support/random-maze.h"

#define EASY "#####\n#..P#\n#####\n"
#define WALLED "#####\n#P#.#\n#####\n"
#define DAMAGED "#Q#  \n"

static MeiroPackFile *
read_bytes (GBytes *taken)
{
  g_autoptr (GBytes) bytes = taken;
  g_autoptr (GError) error = NULL;
  MeiroPackFile *pack = meiro_pack_text_read (&(MeiroSource){ "a.meiro", bytes }, &error);

  g_assert_no_error (error);
  return pack;
}

static MeiroDocument *
open_text (const char *text)
{
  g_autoptr (MeiroPackFile) pack = read_bytes (g_bytes_new (text, strlen (text)));

  return meiro_document_new_for_contents (MEIRO_CONTENTS_OF_PACK (pack));
}

static void
paint (MeiroDocument *document, MeiroPoint cell, MeiroCell kind)
{
  MeiroLevel *level = meiro_level_copy (meiro_document_get_committed (document));

  meiro_level_set (level, cell, kind);
  meiro_document_apply (document, level);
}

static void
edit_at_random (MeiroDocument *document, MeiroRandom *random)
{
  static const char *const texts[] = { "", "Night", " a\\b\n===\n[Level]\n#.#", "迷路 <b>" };
  int n_levels = (int) meiro_document_get_pack (document)->entries->len;
  const char *text = texts[meiro_random_below (random, G_N_ELEMENTS (texts))];
  g_autoptr (MeiroLevel) level = test_random_maze_of_devices (random);
  g_autoptr (MeiroPackFile) more = meiro_pack_file_new_of_one (level);
  g_autofree double *keys = g_new (double, n_levels);
  g_autoptr (MeiroLevel) titled = meiro_level_copy (meiro_document_get_committed (document));

  for (int i = 0; i < n_levels; i++)
    keys[i] = meiro_random_below (random, 4);
  meiro_settings_set_text (titled, &meiro_common_settings[MEIRO_TITLE], text);
  switch (meiro_random_below (random, 12))
    {
    case 0:
      g_assert_true (
          meiro_pack_edit_insert (document, meiro_random_below (random, n_levels + 1), more, NULL));
      break;
    case 1:
      g_assert_true (meiro_pack_edit_duplicate (document, NULL));
      break;
    case 2:
      meiro_pack_edit_delete (document, NULL);
      break;
    case 3:
      meiro_pack_edit_move (document, meiro_random_below (random, n_levels),
                            meiro_random_below (random, n_levels));
      break;
    case 4:
      meiro_pack_edit_sort (document, keys);
      break;
    case 5:
      meiro_pack_edit_set_text (document, meiro_random_below (random, MEIRO_N_PACK_KEYS), text);
      break;
    case 6:
      meiro_document_amend (document, g_steal_pointer (&titled), &meiro_common_settings[MEIRO_TITLE]);
      break;
    case 7:
      meiro_document_apply (document, meiro_reshape_turn_clockwise (meiro_document_get_committed (document)));
      break;
    case 8:
      paint (document, (MeiroPoint){ 1, 1 }, meiro_random_below (random, MAZE_N_CELLS));
      break;
    case 9:
      (meiro_random_below (random, 2) ? meiro_document_undo : meiro_document_redo) (document);
      break;
    default:
      meiro_document_choose (document, meiro_random_below (random, n_levels));
    }
}

static void
test_random_edits (void)
{
  MeiroRandom random = { 20 };

  for (int round = g_test_slow () ? 2000 : 60; round > 0; round--)
    {
      g_autoptr (MeiroDocument) document =
          open_text ("# Mine\n[Pack]\nx=1\n===\n" EASY "===\n" DAMAGED "===\n" WALLED);
      g_autoptr (MeiroContents) first = meiro_document_copy_shown (document);

      for (int edit = 0; edit < 40; edit++)
        {
          edit_at_random (document, &random);

          g_autoptr (MeiroPackFile) loaded =
              read_bytes (meiro_pack_text_write (meiro_document_get_pack (document)));

          g_assert_true (meiro_document_shows (document, MEIRO_CONTENTS_OF_PACK (loaded)));
          g_assert_cmpint (meiro_document_is_modified (document), ==,
                           !meiro_pack_file_equal (loaded, first->pack));
        }
      while (meiro_document_can_redo (document))
        meiro_document_redo (document);

      g_autoptr (MeiroContents) last = meiro_document_copy_shown (document);

      while (meiro_document_can_undo (document))
        meiro_document_undo (document);
      g_assert_true (meiro_document_shows (document, first));
      while (meiro_document_can_redo (document))
        meiro_document_redo (document);
      g_assert_true (meiro_document_shows (document, last));
    }
}

static void
test_undo_shows_the_level_that_it_changes (void)
{
  g_autoptr (MeiroDocument) document = open_text (EASY "===\n" WALLED);

  paint (document, (MeiroPoint){ 1, 1 }, MAZE_PELLET);
  meiro_document_choose (document, 1);
  meiro_document_undo (document);
  g_assert_cmpuint (meiro_document_get_index (document), ==, 0);
  test_assert_grid (meiro_document_get_level (document), EASY);
  g_assert_false (meiro_document_can_undo (document));
}

static void
test_a_damaged_level_takes_no_edits (void)
{
  g_autoptr (MeiroDocument) document = open_text (DAMAGED "===\n" EASY);

  paint (document, (MeiroPoint){ 1, 1 }, MAZE_PELLET);
  g_assert_false (meiro_document_is_modified (document));
  meiro_document_choose (document, 1);
  g_assert_false (meiro_pack_edit_delete (document, NULL));
}

static void
test_a_file_is_saved_and_reloaded (void)
{
  const char *path = test_write ("linked.meiro", "[Pack]\n===\n" EASY "===\n" DAMAGED);
  g_autoptr (MeiroFileLink) link = test_link_open (path);
  MeiroDocument *document = meiro_file_link_get_document (link);

  test_link_paint (link, (MeiroPoint){ 1, 1 }, MAZE_PELLET);
  g_assert_true (test_link_save (link, NULL, NULL));

  g_autofree char *saved = test_read (path);

  test_assert_contains (saved, "#o.P#");
  g_assert_true (g_str_has_suffix (saved, "===\n" DAMAGED));

  meiro_document_choose (document, 1);
  test_write ("linked.meiro", "[Pack]\n===\n" EASY "===\n" WALLED);
  test_wait_until (!meiro_document_is_damaged (document));
  test_assert_grid (test_link_level (link), WALLED);
  g_assert_false (test_link_is_modified (link));
  meiro_document_undo (document);
  g_assert_true (meiro_document_is_damaged (document));
}

static void
wait_for_all (MeiroPackLab *lab)
{
  for (guint i = 0; i < meiro_document_get_pack (meiro_pack_lab_get_document (lab))->entries->len; i++)
    test_wait_until (meiro_pack_lab_get_results (lab, i).knows == MEIRO_KNOWS_ALL);
}

static void
test_only_what_changed_is_worked_out (void)
{
  g_autoptr (MeiroDocument) document = open_text (EASY "===\n" WALLED "===\n" DAMAGED "===\n" EASY);
  g_autoptr (MeiroPackLab) lab = meiro_pack_lab_new (document);

  meiro_pack_lab_set_running (lab, TRUE);
  wait_for_all (lab);
  g_assert_true (meiro_pack_lab_get_results (lab, 0).is_solved);
  g_assert_cmpuint (meiro_pack_lab_get_results (lab, 1).n_errors, ==, 1);
  g_assert_cmpuint (meiro_pack_lab_get_results (lab, 2).n_errors, ==, 1);

  guint n_done = meiro_pack_lab_count_work (lab);

  paint (document, (MeiroPoint){ 1, 1 }, MAZE_PELLET);
  g_assert_cmpint (meiro_pack_lab_get_results (lab, 0).knows, ==, MEIRO_KNOWS_NOTHING);
  wait_for_all (lab);
  g_assert_cmpuint (meiro_pack_lab_count_work (lab), ==, n_done + 3);
  meiro_document_undo (document);
  g_assert_cmpint (meiro_pack_lab_get_results (lab, 0).knows, ==, MEIRO_KNOWS_ALL);
}

static void
test_a_level_is_rated_at_its_place_and_ordered_by_itself (void)
{
  g_autoptr (MeiroDocument) document = open_text (WALLED "===\n" TEST_SMALL_HUNT "===\n" EASY);
  g_autoptr (MeiroPackLab) pack_lab = meiro_pack_lab_new (document);
  g_autoptr (MeiroLevel) second = test_level (TEST_SMALL_HUNT "[Rules]\nlevel=2");
  g_autoptr (MeiroDocument) alone = meiro_document_new (second);
  g_autoptr (MeiroLab) lab = meiro_lab_new (alone);

  meiro_pack_lab_set_running (pack_lab, TRUE);
  meiro_lab_set_wanted (lab, MEIRO_EXPERIMENT_BATCH, TRUE);
  wait_for_all (pack_lab);
  test_wait_until (meiro_lab_get_figures (lab) != NULL);
  g_assert_cmpfloat (meiro_pack_lab_get_results (pack_lab, 1).rating, ==,
                     meiro_lab_get_figures (lab)->rating.value);

  meiro_pack_lab_set_ordering (pack_lab, TRUE);
  test_wait_until (meiro_pack_lab_get_ordering_progress (pack_lab) < 0);
  test_assert_grid (meiro_pack_file_get (meiro_document_get_pack (document), 0)->level, EASY);
  g_assert_cmpuint (meiro_document_get_index (document), ==, 2);
  test_assert_grid (meiro_document_get_level (document), WALLED);
  meiro_document_undo (document);
  g_assert_false (meiro_document_is_modified (document));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/pack-edits/random-edits", test_random_edits);
  g_test_add_func ("/pack-edits/undo-shows-the-level-that-it-changes",
                   test_undo_shows_the_level_that_it_changes);
  g_test_add_func ("/pack-edits/a-damaged-level-takes-no-edits", test_a_damaged_level_takes_no_edits);
  g_test_add_func ("/pack-edits/a-file-is-saved-and-reloaded", test_a_file_is_saved_and_reloaded);
  g_test_add_func ("/pack-edits/only-what-changed-is-worked-out", test_only_what_changed_is_worked_out);
  g_test_add_func ("/pack-edits/a-level-is-rated-at-its-place-and-ordered-by-itself",
                   test_a_level_is_rated_at_its_place_and_ordered_by_itself);
  return test_run ();
}
