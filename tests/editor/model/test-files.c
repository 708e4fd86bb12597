/* A document and its file: saving, and changes by other programs. */
#include "core/base/error.h"
#include "core/draw/draw.h"
#include "core/formats/io/file.h"
#include "core/games/maze/cells.h"
#include "core/level/settings.h"
#include "editor/model/tools/reshape.h"
#include "tests/support/editing.h"
#include "tests/support/paint-program.h"

#include <glib/gstdio.h>

#define FIRST "#####\n#P..#\n#####\n"
#define MINE "#####\n#P.o#\n#####\n"
#define THEIRS "#####\n#..P#\n#####\n"

static void
test_saving_unchanged_gives_the_same_bytes (void)
{
  for (const MeiroFormat *format = meiro_formats (); format->write != NULL; format++)
    {
      g_autofree char *path = g_strconcat (test_path ("same"), format->extension, NULL);
      g_autoptr (MeiroLevel) level = test_level (FIRST "[Level]\ntitle=Same\n[Other]\nkey=value");
      g_autoptr (GBytes) before = meiro_formats_save (level, format, NULL, path, NULL);
      g_autoptr (MeiroFileLink) link = test_link_open (path);

      g_assert_true (test_link_save (link, path, NULL));

      g_autoptr (GBytes) after = meiro_file_read (path, NULL);

      g_assert_true (g_bytes_equal (before, after));
    }
}

static void
test_a_typed_file_keeps_its_spelling (void)
{
  const char *path = test_write ("typed.maze", "My maze\r\n\r\n" FIRST);
  g_autoptr (MeiroFileLink) link = test_link_open (path);

  g_assert_true (test_link_save (link, NULL, NULL));
  test_assert_file_text (path, "My maze\r\n\r\n" FIRST);
}

static void
test_a_file_that_comes_back_reloads (void)
{
  const char *path = test_write ("away.maze", FIRST);
  g_autoptr (MeiroFileLink) link = test_link_open (path);

  g_unlink (path);
  test_wait_until (test_link_is_modified (link));
  test_write ("away.maze", THEIRS);
  test_wait_until (!test_link_is_modified (link));
  test_assert_grid (test_link_level (link), THEIRS);
}

static void
test_a_failed_save_loses_nothing (void)
{
  g_autoptr (GError) error = NULL;
  const char *path = test_write ("failed.maze", FIRST);
  g_autoptr (MeiroFileLink) link = test_link_open (path);

  test_link_paint (link, (MeiroPoint){ 3, 1 }, MAZE_PELLET);
  g_assert_false (test_link_save (link, test_path ("unmounted/share.png"), &error));
  test_assert_contains (error->message, "share.png could not be written: No such file");
  g_assert_true (test_link_is_modified (link));
  g_assert_cmpstr (meiro_file_link_get_path (link), ==, path);
  test_assert_file_holds (path, FIRST);
}

static void
test_a_changed_file_reloads_as_one_step (void)
{
  g_autoptr (MeiroFileLink) link = test_link_open (test_write ("reload.maze", FIRST));

  test_write ("reload.maze", THEIRS);
  test_wait_until (meiro_level_has (test_link_level (link), (MeiroPoint){ 3, 1 }, MAZE_PLAYER));
  g_assert_false (test_link_is_modified (link));
  meiro_document_undo (meiro_file_link_get_document (link));
  test_assert_grid (test_link_level (link), FIRST);
  g_assert_true (test_link_is_modified (link));
}

static void
test_unsaved_work_is_never_reloaded_over (void)
{
  g_autoptr (MeiroFileLink) link = test_link_open (test_write ("conflict.maze", FIRST));

  test_link_paint (link, (MeiroPoint){ 3, 1 }, MAZE_PELLET);
  test_write ("conflict.maze", THEIRS);
  test_wait_until (meiro_file_link_get_conflict (link) != NULL);
  test_assert_grid (test_link_level (link), MINE);

  meiro_file_link_take_theirs (link);
  test_assert_grid (test_link_level (link), THEIRS);
  meiro_document_undo (meiro_file_link_get_document (link));
  test_assert_grid (test_link_level (link), MINE);
}

static void
test_a_save_never_overwrites_a_change_unseen (void)
{
  g_autoptr (GError) error = NULL;
  const char *path = test_write ("race.maze", FIRST);
  g_autoptr (MeiroFileLink) link = test_link_open (path);

  test_link_paint (link, (MeiroPoint){ 3, 1 }, MAZE_PELLET);
  test_write ("race.maze", THEIRS);
  g_assert_false (test_link_save (link, NULL, &error));
  g_assert_error (error, MEIRO_ERROR, MEIRO_ERROR_CHANGED);
  test_assert_file_holds (path, THEIRS);

  test_wait_until (meiro_file_link_get_conflict (link) != NULL);
  meiro_file_link_keep_mine (link);
  g_assert_true (test_link_save (link, NULL, NULL));
  test_assert_file_holds (path, MINE);
}

static void
test_our_own_save_is_no_change (void)
{
  g_autoptr (MeiroFileLink) link = test_link_open (test_write ("own.maze", FIRST));

  test_link_paint (link, (MeiroPoint){ 3, 1 }, MAZE_PELLET);
  g_assert_true (test_link_save (link, NULL, NULL));
  meiro_document_undo (meiro_file_link_get_document (link));
  test_linger (600);
  g_assert_null (meiro_file_link_get_conflict (link));
  test_assert_grid (test_link_level (link), FIRST);
}

static void
test_a_damaged_or_deleted_file_leaves_the_document (void)
{
  const char *path = test_write ("fragile.maze", FIRST);
  g_autoptr (MeiroFileLink) link = test_link_open (path);

  test_write ("fragile.maze", "#?#");
  test_wait_until (meiro_file_link_get_conflict (link) != NULL);
  g_assert_nonnull (meiro_file_link_get_conflict (link)->error);
  g_assert_true (test_link_is_modified (link));

  g_unlink (path);
  test_wait_until (test_link_is_modified (link) && meiro_file_link_get_conflict (link) == NULL);
  g_assert_true (test_link_save (link, NULL, NULL));
  test_assert_file_holds (path, FIRST);
}

static void
test_settings_outlive_a_paint_program (void)
{
  const char *path = test_path ("painted.png");
  g_autoptr (MeiroLevel) level = test_level (FIRST "[Level]\ntitle=Kept");
  g_autoptr (MeiroLevel) expected = test_level ("#####\n#####\n#####\n[Level]\ntitle=Kept");
  g_bytes_unref (meiro_formats_save (level, meiro_formats (), NULL, path, NULL));
  g_autoptr (MeiroFileLink) link = test_link_open (path);
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 5, 3);
  g_autoptr (cairo_t) cr = cairo_create (image);

  meiro_draw_set (cr, maze_level_type.cells[MAZE_WALL].colour, 1);
  cairo_paint (cr);
  cairo_surface_write_to_png (image, path);

  test_wait_until (meiro_level_count (test_link_level (link), MAZE_WALL) == 15);
  test_assert_same_level (test_link_level (link), expected);
  g_assert_true (test_link_is_modified (link));
}

static void
test_a_replay_is_not_ours_to_overwrite (void)
{
  g_autoptr (MeiroFileLink) link = test_link_open (test_write ("game.replay", FIRST "[Replay]\nseed=1\n"));

  g_assert_false (meiro_file_link_can_save (link));
  g_assert_true (test_link_save (link, test_path ("game.png"), NULL));
  g_assert_true (meiro_file_link_can_save (link));
}

static void
note_message (GString *heard, const char *news)
{
  g_string_append (heard, news);
}

static void
test_a_closed_png_gets_its_settings_back (void)
{
  g_autoptr (MeiroFileLink) first =
      test_link_open (test_write ("first.maze", FIRST "[Level]\ntitle=迷路\n# Kind\n[Rules]\nlives=5"));

  g_assert_true (test_link_save (first, test_path ("closed.png"), NULL));

  g_autoptr (MeiroLevel) expected = meiro_level_copy (test_link_level (first));

  g_clear_object (&first);
  test_strip_png (test_path ("closed.png"), NULL);

  g_autoptr (MeiroFileLink) second = test_link_open (test_path ("closed.png"));

  test_assert_same_level (test_link_level (second), expected);
  g_assert_true (test_link_is_modified (second));
  g_assert_true (test_link_save (second, NULL, NULL));

  g_autoptr (MeiroLevel) saved = test_load (test_path ("closed.png"));

  test_assert_same_level (saved, expected);
}

static void
test_a_stripped_board_keeps_its_size (void)
{
  const char *path = test_write_png (
      "board.png", "......\n......\n......\n......\n......\n......\n[Level]\ngame=noughts", 1);
  g_autoptr (MeiroFileLink) link = test_link_open (path);
  g_autoptr (GString) heard = g_string_new (NULL);

  g_signal_connect_swapped (link, "message", G_CALLBACK (note_message), heard);
  test_strip_png (path, NULL);
  test_wait_until (test_link_is_modified (link));
  g_assert_cmpint (test_link_level (link)->width, ==, 6);
  test_assert_contains (heard->str, "dropped the title, rules and size");
  g_signal_handlers_disconnect_by_data (link, heard);
}

static void
test_another_games_png_gets_no_old_settings (void)
{
  g_object_unref (test_link_open (test_write_png ("reused.png", FIRST "[Level]\ntitle=Old", 1)));
  test_strip_png (test_write_png ("reused.png", "O..\n...\n...\n[Level]\ngame=noughts", 1), NULL);

  g_autoptr (MeiroFileLink) link = test_link_open (test_path ("reused.png"));

  g_assert_false (meiro_settings_exist (test_link_level (link)));
  g_assert_false (test_link_is_modified (link));
}

static void
test_an_enlarged_png_stays_enlarged (void)
{
  g_autoptr (MeiroFileLink) link = test_link_open (test_write_png ("large.png", FIRST, 8));

  test_link_paint (link, (MeiroPoint){ 3, 1 }, MAZE_PELLET);
  g_assert_true (test_link_save (link, NULL, NULL));
  g_assert_true (test_link_save (link, test_path ("copy.png"), NULL));
  test_assert_file_holds (test_path ("large.png"), MINE);
  g_assert_cmpint (test_measure_png (test_path ("large.png")).x, ==, 40);
  g_assert_cmpint (test_measure_png (test_path ("copy.png")).y, ==, 24);
}

static void
test_comments_outlast_resizing_and_undo (void)
{
  const char *path = test_write ("notes.maze", FIRST "[Level]\n\n# Notes\n[Rules]\n#lives=9\n");
  g_autoptr (MeiroFileLink) link = test_link_open (path);
  MeiroDocument *document = meiro_file_link_get_document (link);

  meiro_document_apply (document, test_level (MINE));
  meiro_document_undo (document);
  meiro_document_apply (document, meiro_reshape_turn_clockwise (test_link_level (link)));
  g_assert_true (test_link_save (link, NULL, NULL));

  g_autofree char *text = test_read (path);

  test_assert_contains (text, "\n\n# Notes\n[Rules]\nbook=arcade\n#lives=9\n");
}

static void
test_a_renamed_file_is_followed (void)
{
  static const char *const names[] = { "moves/new name.maze", "moves/deeper/moved.maze", "moves/back.maze" };

  g_mkdir_with_parents (test_path ("moves/deeper"), 0700);

  g_autoptr (MeiroFileLink) link = test_link_open (test_write ("moves/old.maze", FIRST));

  test_link_paint (link, (MeiroPoint){ 3, 1 }, MAZE_PELLET);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_assert_no_errno (g_rename (meiro_file_link_get_path (link), test_path (names[i])));
      test_wait_until (g_str_equal (meiro_file_link_get_path (link), test_path (names[i])));
    }

  /* No monitor tells of this one before the save. */
  g_assert_no_errno (g_rename (test_path ("moves"), test_path ("moved")));
  g_assert_true (test_link_save (link, NULL, NULL));
  test_assert_file_holds (test_path ("moved/back.maze"), MINE);
  g_assert_cmpstr (meiro_file_link_get_path (link), ==, test_path ("moved/back.maze"));
}

static void
test_a_backup_a_copy_and_the_trash_are_not_followed (void)
{
  static const char *const names[] = { "kept.maze~", "kept.maze.bak", ".trash/kept.maze" };

  g_mkdir (test_path (".trash"), 0700);
  test_write ("twin.maze", THEIRS);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      const char *path = test_write ("kept.maze", THEIRS);
      g_autoptr (MeiroFileLink) link = test_link_open (path);

      g_assert_no_errno (g_rename (path, test_path (names[i])));
      test_wait_until (test_link_is_modified (link));
      g_assert_cmpstr (meiro_file_link_get_path (link), ==, path);
    }
}

static void
test_a_hard_link_is_not_followed (void)
{
  const char *path = test_write ("linked.maze", FIRST);

  g_assert_no_errno (link (path, test_path ("snapshot.maze")));

  g_autoptr (MeiroFileLink) file = test_link_open (path);

  g_unlink (path);
  test_link_paint (file, (MeiroPoint){ 3, 1 }, MAZE_PELLET);
  g_assert_true (test_link_save (file, NULL, NULL));
  test_assert_file_holds (path, MINE);
  test_assert_file_holds (test_path ("snapshot.maze"), FIRST);
}

static void
test_only_a_like_level_of_another_size_gets_old_settings (void)
{
  static const char *const successors[] = {
    "#########\n#P..#...#\n#.#...#.#\n#...#...#\n#########\n,,,,,,,,,\n",
    "#####\n#.#.#\n#.,P#\n#o#.#\n#.,.#\n#.#.#\n#####\n"
  };

  for (gsize i = 0; i < G_N_ELEMENTS (successors); i++)
    {
      g_object_unref (test_link_open (test_write_png (
          "reused.png", "#########\n#P..#...#\n#.#...#.#\n#...#...#\n#########\n[Level]\ntitle=Old", 1)));
      test_strip_png (test_write_png ("reused.png", successors[i], 1), NULL);

      g_autoptr (MeiroFileLink) link = test_link_open (test_path ("reused.png"));

      g_assert_cmpint (meiro_settings_exist (test_link_level (link)), ==, i == 0);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/files/saving-unchanged-gives-the-same-bytes",
                   test_saving_unchanged_gives_the_same_bytes);
  g_test_add_func ("/files/a-failed-save-loses-nothing", test_a_failed_save_loses_nothing);
  g_test_add_func ("/files/a-changed-file-reloads-as-one-step", test_a_changed_file_reloads_as_one_step);
  g_test_add_func ("/files/unsaved-work-is-never-reloaded-over", test_unsaved_work_is_never_reloaded_over);
  g_test_add_func ("/files/a-save-never-overwrites-a-change-unseen",
                   test_a_save_never_overwrites_a_change_unseen);
  g_test_add_func ("/files/our-own-save-is-no-change", test_our_own_save_is_no_change);
  g_test_add_func ("/files/a-damaged-or-deleted-file-leaves-the-document",
                   test_a_damaged_or_deleted_file_leaves_the_document);
  g_test_add_func ("/files/settings-outlive-a-paint-program", test_settings_outlive_a_paint_program);
  g_test_add_func ("/files/a-replay-is-not-ours-to-overwrite", test_a_replay_is_not_ours_to_overwrite);
  g_test_add_func ("/files/a-typed-file-keeps-its-spelling", test_a_typed_file_keeps_its_spelling);
  g_test_add_func ("/files/a-file-that-comes-back-reloads", test_a_file_that_comes_back_reloads);
  g_test_add_func ("/files/a-closed-png-gets-its-settings-back", test_a_closed_png_gets_its_settings_back);
  g_test_add_func ("/files/a-stripped-board-keeps-its-size", test_a_stripped_board_keeps_its_size);
  g_test_add_func ("/files/another-games-png-gets-no-old-settings",
                   test_another_games_png_gets_no_old_settings);
  g_test_add_func ("/files/an-enlarged-png-stays-enlarged", test_an_enlarged_png_stays_enlarged);
  g_test_add_func ("/files/comments-outlast-resizing-and-undo", test_comments_outlast_resizing_and_undo);
  g_test_add_func ("/files/a-renamed-file-is-followed", test_a_renamed_file_is_followed);
  g_test_add_func ("/files/a-backup-a-copy-and-the-trash-are-not-followed",
                   test_a_backup_a_copy_and_the_trash_are_not_followed);
  g_test_add_func ("/files/a-hard-link-is-not-followed", test_a_hard_link_is_not_followed);
  g_test_add_func ("/files/only-a-like-level-of-another-size-gets-old-settings",
                   test_only_a_like_level_of_another_size_gets_old_settings);
  return test_run ();
}
