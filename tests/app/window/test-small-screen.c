/* The window on a screen of 800 × 600, in Japanese, whose words are the wider. */
#include "config.h"
#include "core/level/game-module.h"
#include "tests/support/ui/driver.h"

#include <glib/gi18n.h>
#include <locale.h>

#define LOCALE "ja_JP.UTF-8"

static gboolean
speak_japanese (void)
{
  g_autofree char *translations = g_build_filename (g_getenv ("MEIRO_BUILD"), "po", NULL);
  const char *compile[] = { "localedef", "-i", "ja_JP", "-f", "UTF-8", test_path (LOCALE), NULL };

  g_spawn_sync (NULL, (char **) compile, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL, NULL);
  g_setenv ("LOCPATH", test_path (""), TRUE);
  g_setenv ("LC_ALL", LOCALE, TRUE);
  g_setenv ("LANGUAGE", "ja", TRUE);
  bindtextdomain (GETTEXT_PACKAGE, translations);
  textdomain (GETTEXT_PACKAGE);
  return setlocale (LC_ALL, "") != NULL;
}

static void
assert_fits (void)
{
  GtkRequisition least;

  ui_settle ();
  gtk_widget_get_preferred_size (GTK_WIDGET (ui_window ()), &least, NULL);
  g_assert_cmpint (least.width, <=, 800);
  g_assert_cmpint (least.height, <=, 600);
}

static void
test_every_game_fits (void)
{
  if (!ui_has_desktop ())
    return;
  g_assert_true (speak_japanese ());
  ui_open (NULL);
  g_assert_nonnull (ui_find_text ("ツール"));
  ui_key ("F4");
  assert_fits ();
  for (const MeiroGameModule *const *game = meiro_games; *game != NULL; game++)
    {
      gtk_widget_activate_action (GTK_WIDGET (ui_window ()), "win.open-bundled", "(su)",
                                  (*game)->level_type->name, 0);
      assert_fits ();
      ui_key ("F5");
      meiro_play_view_set_paused (ui_play_view (), TRUE);
      assert_fits ();
    }
  ui_close ();
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/small-screen/every-game-fits", test_every_game_fits);
  return test_run ();
}
