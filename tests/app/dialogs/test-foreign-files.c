/* The legend and export dialogs in the real window. */
#include "core/draw/picture.h"
#include "editor/toolkit/photo-grid.h"
#include "tests/support/ui/driver.h"

#define FOREIGN "XXXXX\nXaaaX\nXaXaX\nXaQaX\nXXXXX\n"
#define WITH_PELLETS "#####\n#ooo#\n#o#o#\n#oPo#\n#####\n"

static gboolean
shows_choice (GtkWidget *widget, gconstpointer choice)
{
  return GTK_IS_DROP_DOWN (widget)
         && g_str_equal (
             gtk_string_object_get_string (gtk_drop_down_get_selected_item (GTK_DROP_DOWN (widget))), choice);
}

static void
choose_later (const char *heading, const char *choice, int n_steps)
{
  GtkWidget *dialog = GTK_WIDGET (gtk_widget_get_root (ui_find_text (heading)));
  GtkDropDown *menu = GTK_DROP_DOWN (ui_find_in (dialog, shows_choice, choice));

  gtk_drop_down_set_selected (menu, gtk_drop_down_get_selected (menu) + n_steps);
}

static void
answer (const char *key, const char *heading)
{
  ui_key (key);
  test_wait_until (ui_find_text (heading) == NULL);
  ui_return_from_dialog ();
}

static void
test_a_legend_is_asked_for_and_remembered (void)
{
  if (!ui_open (NULL))
    return;
  ui_open_another (test_write ("<b>first.txt", FOREIGN));
  ui_open_another (test_write ("cancelled.txt", "ZZZ\nZkZ\nZZZ\n"));
  ui_open_another (test_write ("second.txt", "XXXX\nXQaX\nXXXX\n"));
  ui_open_another (test_write ("unrelated.txt", "aaaaa\naXXXa\naXaXa\naXXXa\naaaaa\n"));
  ui_open_another (test_write ("again.txt", FOREIGN));

  ui_wait_for_dialog ("“<b>first.txt”");
  g_assert_nonnull (ui_find_text ("our guess"));
  g_assert_nonnull (ui_find_text ("× 17"));
  test_wait_until (ui_find_text ("7 dots · 0 pellets") != NULL);
  choose_later ("What Is What", "Dot", 1);
  test_wait_until (ui_find_text ("0 dots · 7 pellets") != NULL);
  ui_key ("alt+o");

  ui_wait_for_dialog ("“cancelled.txt”");
  test_assert_grid (ui_level (), WITH_PELLETS);
  g_assert_false (meiro_file_link_can_save (ui_link ()));
  ui_key ("Escape");

  ui_wait_for_dialog ("the legend that you gave");
  ui_key ("alt+o");

  /* Its keys are among the first map's, but its walls are not. */
  ui_wait_for_dialog ("“unrelated.txt”");
  test_assert_grid (ui_level (), "####\n#Po#\n####\n");
  g_assert_nonnull (ui_find_text ("This is our guess"));
  ui_key ("Escape");

  ui_wait_for_dialog ("“again.txt”");
  test_wait_until (ui_find_text ("0 dots · 7 pellets") != NULL);
  ui_key ("alt+g");
  test_wait_until (ui_find_text ("7 dots · 0 pellets") != NULL);
  answer ("alt+o", "What Is What");
  test_wait_until (ui_count_tabs () == 4);
  ui_close ();
}

static void
test_a_layout_opens_and_is_exported (void)
{
  if (!ui_open (test_write ("in.lay", "%%%%%\n%P.o%\n%%%%%\n")))
    return;
  test_assert_grid (ui_level (), "#####\n#P.o#\n#####\n");
  g_assert_false (meiro_file_link_can_save (ui_link ()));

  gtk_widget_activate_action (GTK_WIDGET (ui_page ()), "page.export-level", NULL);
  ui_wait_for_dialog ("Nothing is dropped");
  choose_later ("Nothing is dropped", "Berkeley layout (.lay)", 1);
  test_wait_until (ui_find_text ("padded to 28 × 29") != NULL);
  ui_key ("alt+e");
  ui_choose_file (test_path ("out"));
  test_wait_until (ui_find_text ("The level is exported") != NULL);

  g_autoptr (MeiroLevel) exported = test_load (test_path ("out.dat"));

  g_assert_cmpint (exported->width, ==, 28);
  ui_close ();
}

static GtkEditable *
begin_export (void)
{
  gtk_widget_activate_action (GTK_WIDGET (ui_page ()), "page.export-level", NULL);
  ui_wait_for_dialog ("Leave a cell empty");

  GtkGrid *cells = GTK_GRID (gtk_widget_get_parent (ui_find_text ("Leave a cell empty")));

  return GTK_EDITABLE (gtk_grid_get_child_at (cells, 1, 0));
}

static void
test_an_export_legend_is_checked_and_remembered (void)
{
  if (!ui_open (test_write ("a.maze", WITH_PELLETS)))
    return;

  GtkEditable *wall = begin_export ();
  g_autofree char *ours = g_strdup (gtk_editable_get_text (wall));

  gtk_editable_set_text (wall, "00000");
  gtk_widget_grab_focus (GTK_WIDGET (wall));
  ui_key ("Return");
  ui_key ("alt+e");
  g_assert_nonnull (ui_find_text ("'00000' in the legend is not a colour"));
  gtk_editable_set_text (wall, "000000");
  ui_key ("alt+e");
  ui_choose_file (test_path ("black"));
  test_wait_until (ui_find_text ("The level is exported") != NULL);

  wall = begin_export ();
  g_assert_cmpstr (gtk_editable_get_text (wall), ==, "000000");
  ui_key ("alt+r");
  test_wait_until (g_str_equal (gtk_editable_get_text (wall), ours));
  answer ("Escape", "Leave a cell empty");
  ui_close ();
}

static gboolean
file_holds (const char *name, const char *part)
{
  g_autofree char *text = test_read (test_path (name));

  return strstr (text, part) != NULL;
}

static void
paste_text (const char *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (ui_window ())), text);
  ui_key ("ctrl+v");
}

static void
on_text_read (GObject *clipboard, GAsyncResult *result, gpointer text)
{
  *(char **) text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
}

static void
test_an_array_is_pasted_and_goes_back (void)
{
  g_autofree char *copied = NULL;

  if (!ui_open (test_write ("a.maze", WITH_PELLETS)))
    return;
  paste_text ("int m[][5] = {\n{4,4,4,4,4},\n{4,2,2,2,4},\n{4,2,4,2,4},\n{4,2,2,2,4},\n{4,4,4,4,4}};");
  ui_wait_for_dialog ("“Clipboard”");
  g_assert_nonnull (ui_find_label ("?"));
  test_wait_until (ui_find_text ("A player is added. It can be played.") != NULL);
  ui_key ("alt+a");
  test_wait_until (ui_find_text ("There is no player") != NULL);
  answer ("alt+o", "What Is What");
  test_wait_until (ui_count_tabs () == 2);
  ui_click_cell ((MeiroPoint){ 1, 1 });
  ui_key ("ctrl+shift+c");
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (ui_window ())), NULL, on_text_read,
                                 &copied);
  test_wait_until (copied != NULL);
  test_assert_contains (copied, "{{4, 4, 4, 4, 4},\n {4, 4, 2, 2, 4},\n");

  /* The first time asks, and offers the format that it came in. */
  ui_key ("F7");
  ui_wait_for_dialog ("Array with braces");
  ui_key ("alt+e");
  ui_choose_file (test_path ("level.h"));
  test_wait_until (ui_find_text ("The level is exported") != NULL);
  test_assert_file_text (test_path ("level.h"), copied);

  ui_click_cell ((MeiroPoint){ 2, 1 });
  ui_key ("F7");
  test_wait_until (file_holds ("level.h", "{4, 4, 4, 2, 4}") && test_a_draft_holds ("export-file="));

  test_write ("level.h", "Edited by hand");
  ui_key ("F7");
  ui_wait_for_dialog ("has been changed");
  answer ("Escape", "has been changed");
  test_assert_file_text (test_path ("level.h"), "Edited by hand");
  ui_close ();
}

static void
test_cells_files_and_sets_are_pasted (void)
{
  if (!ui_open (test_write ("a.maze", WITH_PELLETS)))
    return;
  ui_point_at_cell ((MeiroPoint){ 1, 1 });
  paste_text (".\t\r\n\t.\r\n");
  ui_key ("Return");
  test_wait_until (meiro_level_count (ui_level (), meiro_cell_named (ui_level ()->type, "dot")) == 2);

  paste_text (FOREIGN "\n" FOREIGN);
  ui_wait_for_dialog ("The first of 2 levels");
  answer ("alt+o", "What Is What");
  test_wait_until (meiro_document_get_pack (meiro_page_get_document (ui_page ())) != NULL);

  g_autoptr (GFile) file = g_file_new_for_path (test_write ("copied.lay", "%%%%\n%P.%\n%%%%\n"));

  gdk_clipboard_set (gtk_widget_get_clipboard (GTK_WIDGET (ui_window ())), GDK_TYPE_FILE_LIST,
                     &(GSList){ file });
  ui_key ("ctrl+v");
  test_wait_until (ui_count_tabs () == 3);
  test_assert_grid (ui_level (), "####\n#P.#\n####\n");
  ui_close ();
}

static void
paste_picture (void)
{
  g_autoptr (GBytes) png = meiro_picture_encode (&(MeiroPicture){ ui_level (), .scale = 20 }, ".png", NULL);
  g_autoptr (GdkTexture) texture = gdk_texture_new_from_bytes (png, NULL);

  gdk_clipboard_set_texture (gtk_widget_get_clipboard (GTK_WIDGET (ui_window ())), texture);
  ui_key ("ctrl+v");
  ui_wait_for_dialog ("This is how we trace it");
}

static void
test_a_picture_is_traced_or_drawn_over (void)
{
  if (!ui_open (NULL))
    return;

  g_autoptr (MeiroLevel) level = meiro_level_copy (ui_level ());
  MeiroCell wall = level->type->solid;

  paste_picture ();
  answer ("alt+o", "What Is What");
  test_wait_until (ui_count_tabs () == 2);
  g_assert_cmpint (meiro_level_count (ui_level (), wall), ==, meiro_level_count (level, wall));

  paste_picture ();

  GtkWidget *dialog = GTK_WIDGET (gtk_widget_get_root (ui_find_text ("This is how we trace it")));
  MeiroPhotoGrid *grid = ui_find_widget_in (dialog, MEIRO_TYPE_PHOTO_GRID);
  double left = meiro_photo_grid_get_placement (grid).x;

  gtk_widget_grab_focus (GTK_WIDGET (grid));
  ui_key ("Right");
  g_assert_cmpfloat_with_epsilon (meiro_photo_grid_get_placement (grid).x, left + 2.5, 0.1);
  gtk_spin_button_set_value (ui_find_widget_in (dialog, GTK_TYPE_SPIN_BUTTON), 14);
  test_wait_until (ui_find_text ("14 × ") != NULL);
  answer ("alt+d", "What Is What");
  test_wait_until (ui_count_tabs () == 3);
  g_assert_cmpint (ui_level ()->width, ==, 14);
  g_assert_false (meiro_level_uses (ui_level (), wall));
  ui_click_text ("Remove");
  test_wait_until (ui_find_widget (MEIRO_TYPE_UNDERLAY_BAR) == NULL);
  ui_close ();
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/foreign-files/a-legend-is-asked-for-and-remembered",
                   test_a_legend_is_asked_for_and_remembered);
  g_test_add_func ("/foreign-files/a-layout-opens-and-is-exported", test_a_layout_opens_and_is_exported);
  g_test_add_func ("/foreign-files/an-export-legend-is-checked-and-remembered",
                   test_an_export_legend_is_checked_and_remembered);
  g_test_add_func ("/foreign-files/an-array-is-pasted-and-goes-back", test_an_array_is_pasted_and_goes_back);
  g_test_add_func ("/foreign-files/cells-files-and-sets-are-pasted", test_cells_files_and_sets_are_pasted);
  g_test_add_func ("/foreign-files/a-picture-is-traced-or-drawn-over",
                   test_a_picture_is_traced_or_drawn_over);
  return test_run ();
}
