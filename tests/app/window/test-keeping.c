/* Opening, saving and closing in the real window. */
#include "config.h"
#include "core/games/maze/cells.h"
#include "tests/support/paint-program.h"
#include "tests/support/ui/driver.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define FIRST "#####\n#P..#\n#####\n"
#define EDITED "#####\n#P.##\n#####\n"

static const char *
front_path (void)
{
  return meiro_file_link_get_path (ui_link ());
}

static void
test_save_as_and_export (void)
{
  g_auto (GStrv) recent = NULL;

  if (!ui_open (NULL))
    return;
  ui_key ("ctrl+s");
  ui_choose_file (test_path ("no-extension"));
  test_wait_until (front_path () != NULL);
  g_assert_cmpstr (front_path (), ==, test_path ("no-extension.png"));

  g_autoptr (MeiroLevel) saved = test_load (front_path ());

  test_assert_same_level (saved, ui_level ());
  recent = g_settings_get_strv (ui_services ()->preferences, "recent-files");
  test_assert_contains (recent[0], "no-extension.png");

  ui_key ("ctrl+e");
  ui_choose_file (test_path ("picture.svg"));
  test_wait_until (ui_find_text ("The picture is saved") != NULL);

  g_autofree char *picture = test_read (test_path ("picture.svg"));

  test_assert_contains (picture, "<svg");
  ui_close ();
}

static void
test_a_file_has_one_tab (void)
{
  const char *first = test_write ("first.maze", FIRST);

  if (!ui_open (first))
    return;
  ui_open_another (test_write ("second.maze", EDITED));
  test_wait_until (ui_count_tabs () == 2);

  /* Another tab cannot be saved over it. */
  g_assert_cmpint (symlink (first, test_path ("alias.maze")), ==, 0);
  g_unlink (first);
  ui_key ("ctrl+shift+s");
  ui_choose_file (first);
  test_wait_until (ui_find_text ("open in a tab") != NULL);
  g_assert_false (g_file_test (first, G_FILE_TEST_EXISTS));

  test_write ("first.maze", FIRST);
  ui_open_another (test_path ("alias.maze"));
  test_wait_until (g_str_equal (front_path (), first));
  g_assert_cmpint (ui_count_tabs (), ==, 2);

  /* Nor can a tab be torn out of the window. */
  ui_send ("mousemove 300 72 mousedown 1");
  for (int step = 1; step <= 5; step++)
    {
      ui_send ("mousemove %d %d", 300 + step * 250, 72 + step * 100);
      ui_settle ();
    }
  ui_send ("mouseup 1");
  test_linger (500);
  g_assert_cmpint (ui_count_tabs (), ==, 2);
  ui_close ();
}

static void
test_a_bad_file_is_refused_and_work_goes_on (void)
{
  if (!ui_open (test_write ("bad <b>.maze", "#####\n#P?.#\n#####\n")))
    return;
  test_wait_until (ui_find_text ("bad <b>.maze:2:3: '?' is not a maze cell") != NULL);
  g_assert_nonnull (ui_find_text (")? Correct it in a text editor."));
  g_assert_null (ui_find_text ("--legend"));
  ui_click_cell ((MeiroPoint){ 4, 1 });
  g_assert_true (ui_is_modified ());
  ui_close ();
}

static void
test_files_open_together_in_order (void)
{
  g_autoptr (GFile) one = g_file_new_for_path (test_write ("one.maze", FIRST));
  g_autoptr (GFile) two = g_file_new_for_path (test_write ("two.maze", FIRST));

  if (!ui_open (NULL))
    return;
  g_application_open (g_application_get_default (), (GFile *[]){ one, two }, 2, "");
  test_wait_until (ui_count_tabs () == 3);
  g_assert_cmpstr (front_path (), ==, test_path ("two.maze"));
  ui_close ();
}

static void
test_dropped_files_open (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (test_write ("dropped.maze", FIRST));
  g_auto (GValue) files = G_VALUE_INIT;
  gboolean accepted = FALSE;

  if (!ui_open (NULL))
    return;

  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (ui_window ()));

  g_value_init (&files, GDK_TYPE_FILE_LIST);
  g_value_take_boxed (&files, gdk_file_list_new_from_array (&file, 1));
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_DROP_TARGET (controller))
        g_signal_emit_by_name (controller, "drop", &files, 0.0, 0.0, &accepted);
    }
  g_assert_true (accepted);
  test_wait_until (g_strcmp0 (front_path (), test_path ("dropped.maze")) == 0);
  ui_close ();
}

static void
test_closing_asks_about_unsaved_work (void)
{
  const char *path = test_write ("closing.maze", FIRST);

  if (!ui_open (path))
    return;
  ui_click_cell ((MeiroPoint){ 3, 1 });
  ui_key ("ctrl+q");
  ui_wait_for_dialog ("Save Changes?");
  ui_key ("Escape");
  ui_return_from_dialog ();
  test_assert_grid (ui_level (), EDITED);

  ui_key ("ctrl+w");
  ui_wait_for_dialog ("Save Changes?");
  ui_click_text ("Discard");
  test_wait_until (ui_count_tabs () == 0);
  ui_return_from_dialog ();
  test_assert_file_holds (path, FIRST);

  ui_open_another (path);
  test_wait_until (ui_count_tabs () == 1);
  ui_settle ();
  ui_click_cell ((MeiroPoint){ 3, 1 });
  ui_key ("ctrl+q");
  ui_wait_for_dialog ("Save Changes?");
  ui_key ("Return");
  test_wait_until (ui_window () == NULL);
  test_assert_file_holds (path, EDITED);
  ui_forget_tabs ();
}

static void
test_a_failed_save_offers_save_as (void)
{
  g_mkdir (test_path ("share"), 0700);
  if (!ui_open (test_write ("share/level.maze", FIRST)))
    return;
  ui_click_cell ((MeiroPoint){ 3, 1 });
  g_rename (test_path ("share"), test_path (".unmounted"));
  ui_key ("ctrl+s");
  test_wait_until (ui_find_text ("level.maze could not be written: No such file") != NULL);
  g_assert_true (ui_is_modified ());

  ui_click_text ("Save As…");
  ui_choose_file (test_path ("rescued.maze"));
  test_wait_until (!ui_is_modified ());
  test_assert_file_holds (test_path ("rescued.maze"), EDITED);
  g_assert_null (ui_find_text ("could not be written"));
  ui_close ();
}

static void
test_the_person_settles_a_conflict (void)
{
  if (!ui_open (test_write ("shared.maze", FIRST)))
    return;
  ui_click_cell ((MeiroPoint){ 3, 1 });
  test_write ("shared.maze", "#####\n#o.P#\n#####\n");
  ui_click_text ("Reload");
  test_assert_grid (ui_level (), "#####\n#o.P#\n#####\n");
  ui_key ("ctrl+z");
  test_assert_grid (ui_level (), EDITED);
  ui_close ();
}

static void
test_the_window_remembers_its_size (void)
{
  if (!ui_open (NULL))
    return;

  int width = gtk_widget_get_width (GTK_WIDGET (ui_window ()));

  ui_send ("search --onlyvisible --name ' Meiro$' windowsize 800 600");
  test_wait_until (gtk_widget_get_width (GTK_WIDGET (ui_window ())) < width);
  ui_settle ();
  width = gtk_widget_get_width (GTK_WIDGET (ui_window ()));
  g_assert_cmpint (width, <=, 800);
  ui_close ();

  ui_open (NULL);
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (ui_window ())), ==, width);
  ui_close ();
}

/* GIO's resources stand in for a server's folder: they can be browsed, and have no path. */
static void
test_a_file_with_no_path_is_refused_aloud (void)
{
  if (!ui_open (NULL))
    return;
  ui_key ("ctrl+o");
  ui_wait_for_dialog ("Cancel");
  ui_key ("ctrl+l");
  ui_type ("resource://" MEIRO_RESOURCES "/ui/window.ui");
  test_linger (400);
  ui_key ("Return");
  test_wait_until (ui_find_text ("Only files on this computer") != NULL);
  g_assert_cmpint (ui_count_tabs (), ==, 1);
  ui_close ();
}

static void
test_a_click_on_discard_closes_the_window (void)
{
  if (!ui_open (test_write ("discarded.maze", FIRST)))
    return;
  ui_click_cell ((MeiroPoint){ 3, 1 });
  ui_key ("ctrl+q");
  ui_wait_for_dialog ("Save Changes?");
  ui_click_text ("Discard");
  test_wait_until (ui_window () == NULL);
  test_assert_file_holds (test_path ("discarded.maze"), FIRST);
  ui_forget_tabs ();
}

static void
test_the_next_start_has_the_same_tabs (void)
{
  const char *edited = test_write ("edited.maze", FIRST);

  if (!ui_open (NULL))
    return;
  ui_open_another (edited);
  test_wait_until (ui_count_tabs () == 2);
  ui_settle ();
  ui_click_cell ((MeiroPoint){ 3, 1 });
  ui_open_another (test_write ("front.maze", FIRST));
  test_wait_until (ui_count_tabs () == 3);

  AdwTabView *view = meiro_tabs_get_view (meiro_window_get_tabs (ui_window ()));
  MeiroDraft *draft = meiro_page_get_draft (ui_page ());

  adw_tab_view_reorder_backward (view, adw_tab_view_get_selected_page (view));
  g_object_add_weak_pointer (G_OBJECT (draft), (gpointer *) &draft);
  ui_key ("ctrl+q");
  ui_wait_for_dialog ("Save Changes?");
  ui_click_text ("Discard");
  test_wait_until (ui_window () == NULL && draft == NULL);

  ui_open (NULL);
  g_assert_cmpint (ui_count_tabs (), ==, 3);
  g_assert_cmpstr (front_path (), ==, test_path ("front.maze"));
  ui_key ("alt+3");
  g_assert_cmpstr (front_path (), ==, edited);
  test_assert_grid (ui_level (), FIRST);
  g_assert_false (ui_is_modified ());
  ui_close ();
}

static void
test_a_damaged_draft_can_be_discarded (void)
{
  g_mkdir_with_parents (test_path ("data/meiro/drafts"), 0700);
  test_write ("data/meiro/drafts/1.draft", "#?#");
  if (!ui_open (NULL))
    return;
  test_wait_until (ui_find_text ("could not be brought back") != NULL);
  g_assert_true (g_file_test (test_path ("data/meiro/drafts/1.damaged.maze"), G_FILE_TEST_EXISTS));
  test_linger (600);
  ui_click_text ("Discard");
  test_wait_until (!g_file_test (test_path ("data/meiro/drafts/1.damaged.maze"), G_FILE_TEST_EXISTS));
  ui_close ();
}

static void
test_a_level_with_rules_is_saved_as_text_and_spared_by_a_picture (void)
{
  g_autoptr (MeiroLevel) level = test_level (FIRST "[Rules]\nlives=5");
  const char *other = test_write_png ("other.png", EDITED, 1);

  if (!ui_open (NULL))
    return;
  meiro_tabs_add (meiro_window_get_tabs (ui_window ()), MEIRO_CONTENTS_OF_LEVEL (level), NULL);
  ui_key ("ctrl+s");
  ui_choose_file (test_path ("with-rules"));
  test_wait_until (front_path () != NULL);
  g_assert_cmpstr (front_path (), ==, test_path ("with-rules.maze"));

  ui_key ("ctrl+e");
  ui_wait_for_dialog ("Name");
  ui_key ("ctrl+a");
  ui_type (test_path ("other"));
  test_linger (400);
  ui_key ("Return");
  ui_wait_for_dialog ("Replace File?");
  ui_key ("alt+r");
  test_wait_until (ui_find_text ("That file is a level") != NULL);
  test_assert_file_holds (other, EDITED);
  ui_close ();
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/keeping/save-as-and-export", test_save_as_and_export);
  g_test_add_func ("/keeping/a-file-has-one-tab", test_a_file_has_one_tab);
  g_test_add_func ("/keeping/a-bad-file-is-refused-and-work-goes-on",
                   test_a_bad_file_is_refused_and_work_goes_on);
  g_test_add_func ("/keeping/files-open-together-in-order", test_files_open_together_in_order);
  g_test_add_func ("/keeping/dropped-files-open", test_dropped_files_open);
  g_test_add_func ("/keeping/closing-asks-about-unsaved-work", test_closing_asks_about_unsaved_work);
  g_test_add_func ("/keeping/a-file-with-no-path-is-refused-aloud",
                   test_a_file_with_no_path_is_refused_aloud);
  g_test_add_func ("/keeping/a-click-on-discard-closes-the-window",
                   test_a_click_on_discard_closes_the_window);
  g_test_add_func ("/keeping/a-failed-save-offers-save-as", test_a_failed_save_offers_save_as);
  g_test_add_func ("/keeping/the-person-settles-a-conflict", test_the_person_settles_a_conflict);
  g_test_add_func ("/keeping/the-window-remembers-its-size", test_the_window_remembers_its_size);
  g_test_add_func ("/keeping/the-next-start-has-the-same-tabs", test_the_next_start_has_the_same_tabs);
  g_test_add_func ("/keeping/a-damaged-draft-can-be-discarded", test_a_damaged_draft_can_be_discarded);
  g_test_add_func ("/keeping/a-level-with-rules-is-saved-as-text-and-spared-by-a-picture",
                   test_a_level_with_rules_is_saved_as_text_and_spared_by_a_picture);
  return test_run ();
}
