/* Drawing a brick level in the real window, and opening a set of them. */
#include "core/games/bricks/rules/shapes.h"
#include "core/level/settings.h"
#include "editor/shape-commands.h"
#include "tests/support/lbreakout-set.h"
#include "tests/support/ui/driver.h"

#define RING                                                                                                 \
  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10'>"                                             \
  "<circle cx='5' cy='5' r='4' fill='none' stroke='black'/></svg>"

static gboolean
level_holds (const char *part)
{
  g_autofree char *text = meiro_settings_to_text (ui_level ());

  return strstr (text, part) != NULL;
}

static gboolean
has_tooltip (GtkWidget *widget, gconstpointer start)
{
  const char *tooltip = gtk_widget_get_tooltip_text (widget);

  return tooltip != NULL && g_str_has_prefix (tooltip, start);
}

static GtkWidget *
find_by_tooltip (const char *start)
{
  return ui_find_in (GTK_WIDGET (ui_window ()), has_tooltip, start);
}

static void
test_bricks_a_bonus_and_a_shape (void)
{
  if (!ui_open (NULL))
    return;
  ui_key ("ctrl+n");
  ui_wait_for_dialog ("All wall");
  ui_click_text ("Bricks");
  test_wait_until (ui_find_text ("Nothing but open air") != NULL);
  ui_click_text ("Nothing but open air");
  ui_key ("Return");
  ui_return_from_dialog ();
  test_wait_until (ui_find_text ("nothing to break") != NULL);
  g_assert_null (find_by_tooltip ("Corridor"));

  int least_width;

  gtk_widget_measure (GTK_WIDGET (ui_page ()), GTK_ORIENTATION_HORIZONTAL, 500, &least_width, NULL, NULL,
                      NULL);
  g_assert_cmpint (least_width, <=, 800);

  ui_key ("r");
  UI_DRAG ({ 2, 2 }, { 13, 4 });
  ui_click_widget (find_by_tooltip ("Extra Life"), 0.5, 0.5);
  ui_click_cell ((MeiroPoint){ 12, 3 });
  g_assert_cmpint (meiro_level_count (ui_level (), BRICKS_RED), ==, 36);
  g_assert_true (level_holds ("life=12,3\n"));

  ui_key ("ctrl+i");
  ui_choose_file (test_write ("ring.svg", RING));
  test_wait_until (level_holds ("centre=320,280\n"));
  UI_DRAG ({ 8, 13 }, { 6, 7 });
  ui_key ("period");
  test_wait_until (ui_find_text ("ball's width of a brick") != NULL);
  for (const char *const *key = (const char *const[]){ "minus", "minus", "alt+Down", "alt+Down", "t", NULL };
       *key != NULL; key++)
    ui_key (*key);
  g_assert_true (level_holds ("centre=240,170\nangle=15\nspin=15\nscale=80\n"));
  test_wait_until (ui_find_text ("All Clear") != NULL);

  /* A number counts as it is typed, with no Enter. */
  gtk_widget_grab_focus (gtk_widget_get_next_sibling (ui_find_label ("Size, in per cent")));
  ui_key ("ctrl+a");
  ui_type ("75");
  g_assert_true (level_holds ("spin=15\nscale=75\n"));

  /* On the way it reads "00", which must not be tidied. */
  gtk_widget_grab_focus (gtk_widget_get_next_sibling (ui_find_label ("Spin, in degrees a second")));
  ui_key ("ctrl+a 1 0 0 Home Delete 1");
  g_assert_true (level_holds ("spin=100\n"));
  gtk_widget_grab_focus (GTK_WIDGET (ui_canvas ()));

  MeiroViewport view = meiro_canvas_get_viewport (ui_canvas ());

  g_assert_true (meiro_shape_command_drop (ui_editor (), test_path ("ring.svg"), GTK_WIDGET (ui_canvas ()),
                                           meiro_viewport_pixel_at (&view, 12, 15)));
  test_wait_until (level_holds ("[Shape 2]\ncentre=480,300\n"));
  ui_key ("n");
  ui_key ("Delete");
  g_assert_true (level_holds ("[Shape 1]\ncentre=480,300\n"));
  ui_key ("ctrl+z");
  g_assert_true (level_holds ("[Shape 1]\ncentre=240,170\n"));

  ui_key ("F5");
  test_wait_until (ui_play_view () != NULL);
  ui_close ();
}

static void
test_a_set_is_edited_or_played (void)
{
  if (!ui_open (NULL))
    return;
  ui_open_another (test_write ("Set", LB_SET));
  test_wait_until (ui_find_text ("left out: joker") != NULL && ui_find_text ("2 · Arena") != NULL);
  ui_key ("Next");
  ui_key ("Next");
  test_wait_until (level_holds ("title=Third"));
  g_assert_false (meiro_file_link_can_save (ui_link ()));

  meiro_arcade_open (meiro_window_show_games (ui_window ()), test_path ("Set"));
  test_wait_until (ui_find_text ("Level 2 has nothing to break") != NULL);
  g_assert_nonnull (
      gtk_widget_get_ancestor (ui_find_text ("Level 2 has nothing to break"), MEIRO_TYPE_ARCADE));
  ui_close ();
}

static void
test_a_file_becomes_another_game (void)
{
  if (!ui_open (test_write ("level.maze", "R..\n...\n...\n...\n[Level]\ngame=bricks\n")))
    return;
  ui_click_widget (find_by_tooltip ("Gun"), 0.5, 0.5);
  test_write ("level.maze", "#####\n#P..#\n#####\n");
  test_wait_until (ui_find_text ("Pellet") != NULL);
  ui_click_cell ((MeiroPoint){ 3, 1 });
  test_assert_grid (ui_level (), "#####\n#P.##\n#####\n");

  /* A paused maze game cannot go on among bricks. */
  ui_key ("F5");
  ui_key ("p");
  test_wait_until (meiro_play_view_is_paused (ui_play_view ()));
  ui_key ("ctrl+z ctrl+z");
  g_assert_cmpstr (ui_level ()->type->name, ==, "bricks");
  g_assert_null (ui_play_view ());
  ui_close ();
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/brick-drawing/bricks-a-bonus-and-a-shape", test_bricks_a_bonus_and_a_shape);
  g_test_add_func ("/brick-drawing/a-set-is-edited-or-played", test_a_set_is_edited_or_played);
  g_test_add_func ("/brick-drawing/a-file-becomes-another-game", test_a_file_becomes_another_game);
  return test_run ();
}
