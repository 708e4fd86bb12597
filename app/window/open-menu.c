#include "app/window/open-menu.h"

#include "app/files/recent.h"
#include "core/engine/pack.h"
#include "core/level/settings.h"

#include <glib/gi18n.h>

static void
add_examples (GMenu *menu, const MeiroGameModule *game)
{
  g_autoptr (GPtrArray) levels = meiro_bundled_levels_of_all_packs (game);
  g_autoptr (GMenu) examples = g_menu_new ();

  for (guint i = 0; i < levels->len; i++)
    {
      g_autofree char *title =
          meiro_settings_get_text (levels->pdata[i], &meiro_common_settings[MEIRO_TITLE]);
      g_autofree char *action =
          g_strdup_printf ("win.open-bundled(('%s', uint32 %u))", game->level_type->name, i);

      g_menu_append (examples, title, action);
    }
  g_menu_append_submenu (menu, _ (game->help.title), G_MENU_MODEL (examples));
}

void
meiro_open_menu_fill (GMenu *menu, GSettings *preferences)
{
  g_autoptr (GMenuModel) recent = meiro_recent_menu_new (preferences);
  g_autoptr (GMenu) games = g_menu_new ();

  for (const MeiroGameModule *const *game = meiro_games; *game != NULL; game++)
    add_examples (games, *game);
  g_menu_append_section (menu, NULL, recent);
  g_menu_append_section (menu, _ ("Examples"), G_MENU_MODEL (games));
}
