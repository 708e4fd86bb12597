/* The legend and export dialogs in the real window. */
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
  choose_later ("Nothing is dropped", "Pixel map (.png)", 3);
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

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/foreign-files/a-legend-is-asked-for-and-remembered",
                   test_a_legend_is_asked_for_and_remembered);
  g_test_add_func ("/foreign-files/a-layout-opens-and-is-exported", test_a_layout_opens_and_is_exported);
  g_test_add_func ("/foreign-files/an-export-legend-is-checked-and-remembered",
                   test_an_export_legend_is_checked_and_remembered);
  return test_run ();
}
