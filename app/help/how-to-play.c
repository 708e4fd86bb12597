#include "app/help/how-to-play.h"

#include "app/dialogs/preference-rows.h"
#include "app/help/controls-list.h"
#include "app/help/piece-picture.h"
#include "editor/toolkit/compat.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

#define PICTURE_SIDE 40
#define HEIGHT 560

static void
on_control (AdwPreferencesPage *page, MeiroControl control, guint code, gboolean pressed)
{
  if (!pressed || !meiro_widget_is_in_use (page))
    return;
  if (control == MEIRO_CONTROL_UP || control == MEIRO_CONTROL_DOWN)
    gtk_widget_child_focus (GTK_WIDGET (page), control == MEIRO_CONTROL_UP ? GTK_DIR_UP : GTK_DIR_DOWN);
  else if (control == MEIRO_CONTROL_ACTION || control == MEIRO_CONTROL_LEAVE)
    meiro_compat_close_page (page);
}

static void
add_pieces (AdwPreferencesPage *page, const MeiroGuide *guide, const MeiroLevel *level)
{
  AdwPreferencesGroup *group = meiro_rows_add_group (page, _ ("On the Screen"));

  for (const MeiroPiece *piece = guide->pieces; piece < guide->pieces + guide->n_pieces; piece++)
    {
      if (piece->heading != NULL)
        group = meiro_rows_add_group (page, _ (piece->heading));

      AdwActionRow *row = meiro_rows_add (group, meiro_piece_get_name (piece, level->type), NULL);

      adw_action_row_set_subtitle (row, meiro_piece_get_purpose (piece, level->type));
      adw_action_row_add_prefix (row, meiro_piece_picture_new (piece, level, PICTURE_SIDE));
    }
}

void
meiro_show_how_to_play (GtkWidget *window, const MeiroLevel *level, gboolean rewinds,
                        const MeiroServices *services)
{
  const MeiroGameModule *game = meiro_game_of (level);
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *group = meiro_rows_add_group (page, _ (game->help.title));

  adw_preferences_group_set_description (group, _ (game->guide->goal));
  adw_preferences_group_add (group, meiro_controls_list_new (game, services, rewinds));
  add_pieces (page, game->guide, level);
  meiro_rows_add_switch (meiro_rows_add_group (page, ""), services->preferences, "show-guide",
                         _ ("Guide Beside the Game"), _ ("It says what each thing is as it appears"));
  meiro_gamepads_listen (services->gamepads, G_CALLBACK (on_control), page);
  meiro_compat_show_page (window, _ ("How to Play"), page, HEIGHT);
}
