/* Random actions in the real window. `-m slow` makes a long run, and MEIRO_MONKEY_SEED another one.
 *
 * Each action is logged with the seed before it is made, so the log ends in the way to a crash or a hang. The
 * games run by the clock, so two runs of one seed part after a while. */
#include "core/formats/formats.h"
#include "core/formats/native/text.h"
#include "core/level/game-module.h"
#include "editor/toolkit/widgets.h"
#include "tests/monkey/actions.h"
#include "tests/monkey/files.h"
#include "tests/monkey/input.h"
#include "tests/monkey/random.h"
#include "tests/monkey/widget-search.h"

#include <unistd.h>

#define SHORT_RUN 250
#define LONG_RUN 20000

/* The monkey closes tabs with a key, so this many mean that the window no longer hears it. */
#define TABS_OF_A_DEAF_WINDOW 25

/* It only turns a hang into a failure. */
#define PATIENCE_SECONDS 300

/* With no window manager GTK moves and resizes a window by itself, and then miscounts the buttons that are
 * down. */
static void
pin_windows (void)
{
  g_autoptr (GPtrArray) widgets = search_list_widgets ();

  for (guint i = 0; i < widgets->len; i++)
    if (GTK_IS_WINDOW_HANDLE (widgets->pdata[i]))
      meiro_widget_disable_controllers (widgets->pdata[i], GTK_TYPE_EVENT_CONTROLLER);
    else if (GTK_IS_WINDOW (widgets->pdata[i]))
      meiro_widget_disable_controllers (widgets->pdata[i], GTK_TYPE_GESTURE_CLICK);
}

/* The one control that starts another program. */
static void
disarm (void)
{
  GtkWidget *label = ui_find_label ("Open Folder");

  if (label != NULL)
    gtk_widget_set_sensitive (gtk_widget_get_ancestor (label, GTK_TYPE_LIST_BOX_ROW), FALSE);
}

/* GTK 4.8 finds no monitor for the list of a drop-down that has been scrolled off the screen. */
static void
drop_distant_focus (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  graphene_rect_t bounds;

  if (focus != NULL && GTK_IS_DROP_DOWN (gtk_widget_get_parent (focus))
      && gtk_widget_compute_bounds (focus, GTK_WIDGET (window), &bounds)
      && (bounds.origin.y < 0 || bounds.origin.y > (float) gtk_widget_get_height (GTK_WIDGET (window))))
    gtk_window_set_focus (window, NULL);
}

/* Does a window manager's work, and what the monkey may not be left to do. */
static void
prepare (void)
{
  if (gtk_application_get_active_window (GTK_APPLICATION (g_application_get_default ())) == NULL)
    {
      random_note ("start", "again");
      test_wait_until (ui_window () == NULL);
      ui_open (NULL);
    }
  test_wait_until (search_top_window () == NULL
                   || gtk_widget_get_width (GTK_WIDGET (search_top_window ())) > 0);

  GtkWindow *top = search_top_window ();

  if (top != NULL)
    search_look ();
  if (top == NULL || files_is_chooser (top))
    {
      random_note ("answer", "the file chooser");
      if (top != NULL)
        files_answer (top);
      actions_settle ();
      prepare ();
      return;
    }
  disarm ();
  pin_windows ();
  drop_distant_focus (top);
  search_give_focus ();
}

/* Whatever has been done to it, it must be possible to save it and open it again. */
static void
check_level (void)
{
  if (ui_window () == NULL || meiro_window_get_tabs (ui_window ()) == NULL || ui_page () == NULL)
    return;

  g_assert_cmpint (ui_count_tabs (), <, TABS_OF_A_DEAF_WINDOW);

  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) text = meiro_text_write (ui_level ());
  g_autoptr (GPtrArray) levels = meiro_formats_read (&(MeiroSource){ "monkey.maze", text }, &error);

  g_assert_no_error (error);
  g_assert_cmpmem (((MeiroLevel *) levels->pdata[0])->cells, meiro_level_area (levels->pdata[0]),
                   ui_level ()->cells, meiro_level_area (ui_level ()));
}

static const Move *
pick_move (void)
{
  const Move *chosen = moves;
  int total = 0;

  for (const Move *move = moves; move->name != NULL; move++)
    {
      total += move->weight;
      chosen = random_below (total) < move->weight ? move : chosen;
    }
  return chosen;
}

static void
test_random_actions (void)
{
  random_seed (g_ascii_strtoull (g_getenv ("MEIRO_MONKEY_SEED") ?: "1", NULL, 10));
  if (!ui_open (test_write ("first.maze", TEST_SMALL_HUNT)))
    return;
  files_lay_out ();
  actions_resize ();

  while (random_get_count () < (g_test_slow () ? LONG_RUN : SHORT_RUN))
    {
      const Move *move = pick_move ();

      alarm (PATIENCE_SECONDS);
      prepare ();
      for (int left = 1 + random_below (move->longest_run); left > 0; left--, random_count_action ())
        {
          move->make ();
          search_tally (move->name);
        }
      actions_settle ();
      check_level ();
    }

  for (prepare (); search_see_dialog (); prepare ())
    {
      actions_tap ("Escape");
      actions_settle ();
      test_linger (300);
    }
  ui_settle ();
  search_report (g_test_slow ());
  for (const Move *move = moves; g_test_slow () && move->name != NULL; move++)
    g_assert_true (search_has_seen (move->name));
  ui_close ();
  search_assert_all_freed ();
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/monkey/random-actions", test_random_actions);
  return test_run ();
}
