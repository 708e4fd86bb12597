#include "tests/monkey/errands.h"

#include "core/games/registry.h"
#include "tests/monkey/chance.h"
#include "tests/monkey/eyes.h"
#include "tests/monkey/moves.h"

/* An errand that meets something unforeseen is given up after so many steps. */
#define MOST_STEPS 30

static gboolean
set_out (const char *errand)
{
  if (eyes_see_dialog ())
    return FALSE;
  chance_note ("errand", errand);
  return TRUE;
}

static void
let_it_happen (void)
{
  moves_settle ();
  test_linger (300);
}

void
errands_remix (void)
{
  if (!g_test_slow () || eyes_has_seen ("Keep") || !set_out ("remix"))
    return;

  g_autofree char *name = g_strdup_printf ("remixed-%d.maze", chance_get_count ());

  ui_open_another (test_write (name, TEST_SMALL_HUNT));
  let_it_happen ();
  if (eyes_see_dialog () || !moves_click_label ("Lab") || !moves_click_label ("Evolve"))
    return;
  eyes_look ();
  while (ui_find_text ("Bots are trying") != NULL)
    test_linger (100);
  eyes_look ();
  moves_click_label (chance_word ("Try Keep"));
}

/* They wait their turn for seconds each, and the monkey earns them faster than that. */
void
errands_read_toasts (void)
{
  if (!set_out ("toasts"))
    return;
  for (int step = 0; step < MOST_STEPS && !eyes_see_dialog (); step++)
    {
      GType type = g_type_from_name ("AdwToastWidget");
      GtkWidget *shown = type != G_TYPE_INVALID ? ui_find_widget (type) : NULL;
      g_autoptr (AdwToast) toast = NULL;

      if (shown == NULL)
        return;
      eyes_look ();
      g_object_get (shown, "toast", &toast, NULL);
      if (gtk_widget_get_can_target (shown))
        adw_toast_dismiss (toast);
      test_linger (100);
    }
}

void
errands_visit_arcade (void)
{
  const MeiroGame *game = meiro_games[chance_below ((int) g_strv_length ((char **) meiro_games))];

  if (!set_out ("arcade"))
    return;
  moves_tap ("<Alt>g");
  for (int step = 0; step < 4 && ui_find_widget (g_type_from_name ("MeiroGallery")) == NULL; step++)
    {
      let_it_happen ();
      if (eyes_see_dialog ())
        return;
      gtk_widget_activate_action (GTK_WIDGET (ui_window ()), "arcade.back", NULL);
    }
  let_it_happen ();
  if (eyes_see_dialog () || !moves_click_label (game->title))
    return;
  let_it_happen ();
  /* The jump leaves the focus on the game's first card. */
  if (eyes_see_dialog ())
    return;
  moves_tap ("Return");
  let_it_happen ();
  if (!eyes_see_dialog ())
    moves_click_label ("Play");
}

void
errands_close_every_tab (void)
{
  if (!set_out ("close every tab"))
    return;
  moves_tap ("<Alt>d");
  for (int step = 0; step < MOST_STEPS && ui_count_tabs () > 0; step++)
    {
      moves_tap (ui_find_label ("Discard") != NULL ? "<Alt>d" : "<Control>w");
      let_it_happen ();
      eyes_give_focus ();
    }
}

void
errands_place_shape (void)
{
  if (!set_out ("shape"))
    return;
  ui_open_another (test_path ("bricks.maze"));
  let_it_happen ();
  moves_tap ("<Control>i");
}

void
errands_export (void)
{
  if (!set_out ("export"))
    return;
  ui_open_another (test_path ("hunt.maze"));
  let_it_happen ();
  if (eyes_see_dialog ())
    return;
  gtk_widget_activate_action (GTK_WIDGET (ui_window ()), chance_word ("page.export page.export-level"), NULL);
  let_it_happen ();
  if (eyes_top_window () != NULL)
    moves_click_label ("Export…");
}
