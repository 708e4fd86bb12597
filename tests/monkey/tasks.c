#include "tests/monkey/tasks.h"

#include "core/level/game-module.h"
#include "tests/monkey/actions.h"
#include "tests/monkey/random.h"
#include "tests/monkey/widget-search.h"

/* A task that meets something unforeseen is given up after so many steps. */
#define MAX_STEPS 30

static gboolean
start_task (const char *task)
{
  if (search_see_dialog ())
    return FALSE;
  random_note ("task", task);
  return TRUE;
}

static void
let_it_happen (void)
{
  actions_settle ();
  test_linger (300);
}

void
tasks_remix (void)
{
  if (!g_test_slow () || search_has_seen ("Keep") || !start_task ("remix"))
    return;

  g_autofree char *name = g_strdup_printf ("remixed-%d.maze", random_get_count ());

  ui_open_another (test_write (name, TEST_SMALL_HUNT));
  let_it_happen ();
  if (search_see_dialog () || !actions_click_label ("Lab") || !actions_click_label ("Evolve"))
    return;
  search_look ();
  while (ui_find_text ("Bots are trying") != NULL)
    test_linger (100);
  search_look ();
  actions_click_label (random_word ("Try Keep"));
}

/* They wait their turn for seconds each, and the monkey earns them faster than that. */
void
tasks_read_toasts (void)
{
  if (!start_task ("toasts"))
    return;
  for (int step = 0; step < MAX_STEPS && !search_see_dialog (); step++)
    {
      GType type = g_type_from_name ("AdwToastWidget");
      GtkWidget *shown = type != G_TYPE_INVALID ? ui_find_widget (type) : NULL;
      g_autoptr (AdwToast) toast = NULL;

      if (shown == NULL)
        return;
      search_look ();
      g_object_get (shown, "toast", &toast, NULL);
      if (gtk_widget_get_can_target (shown))
        adw_toast_dismiss (toast);
      test_linger (100);
    }
}

void
tasks_visit_arcade (void)
{
  const MeiroGameModule *game = meiro_games[random_below ((int) g_strv_length ((char **) meiro_games))];

  if (!start_task ("arcade"))
    return;
  actions_tap ("<Alt>g");
  for (int step = 0; step < 4 && ui_find_widget (g_type_from_name ("MeiroGallery")) == NULL; step++)
    {
      let_it_happen ();
      if (search_see_dialog ())
        return;
      gtk_widget_activate_action (GTK_WIDGET (ui_window ()), "arcade.back", NULL);
    }
  let_it_happen ();
  if (search_see_dialog () || !actions_click_label (game->help.title))
    return;
  let_it_happen ();
  /* The jump leaves the focus on the game's first card. */
  if (search_see_dialog ())
    return;
  actions_tap ("Return");
  let_it_happen ();
  if (!search_see_dialog ())
    actions_click_label ("Play");
}

void
tasks_close_every_tab (void)
{
  if (!start_task ("close every tab"))
    return;
  actions_tap ("<Alt>d");
  for (int step = 0; step < MAX_STEPS && ui_count_tabs () > 0; step++)
    {
      actions_tap (ui_find_label ("Discard") != NULL ? "<Alt>d" : "<Control>w");
      let_it_happen ();
      search_give_focus ();
    }
}

void
tasks_place_shape (void)
{
  if (!start_task ("shape"))
    return;
  ui_open_another (test_path ("bricks.maze"));
  let_it_happen ();
  actions_tap ("<Control>i");
}

void
tasks_export (void)
{
  if (!start_task ("export"))
    return;
  ui_open_another (test_path ("hunt.maze"));
  let_it_happen ();
  if (search_see_dialog ())
    return;
  gtk_widget_activate_action (GTK_WIDGET (ui_window ()), random_word ("page.export page.export-level"), NULL);
  let_it_happen ();
  if (search_top_window () != NULL)
    actions_click_label ("Export…");
}
