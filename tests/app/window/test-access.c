/* What a screen reader finds, asked of the real program through AT-SPI. */
#include "tests/support/ui/driver.h"

#include <atspi/atspi.h>

static gboolean
is_control (AtspiRole role)
{
  static const AtspiRole controls[] = {
    ATSPI_ROLE_PUSH_BUTTON, ATSPI_ROLE_TOGGLE_BUTTON, ATSPI_ROLE_RADIO_BUTTON, ATSPI_ROLE_CHECK_BOX,
    ATSPI_ROLE_SPIN_BUTTON, ATSPI_ROLE_COMBO_BOX,     ATSPI_ROLE_ENTRY,        ATSPI_ROLE_TEXT,
    ATSPI_ROLE_PAGE_TAB,    ATSPI_ROLE_LIST_ITEM,     ATSPI_ROLE_MENU_ITEM,    ATSPI_ROLE_CHECK_MENU_ITEM,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (controls); i++)
    if (role == controls[i])
      return TRUE;
  return FALSE;
}

/* A line for each named thing. A control inside a named control, such as a spin button's +, is part of that.
 */
static void
read_out (AtspiAccessible *thing, gboolean inside_control, GString *names, GString *nameless)
{
  g_autofree char *name = atspi_accessible_get_name (thing, NULL);
  gboolean control = is_control (atspi_accessible_get_role (thing, NULL));
  gboolean named =
      name != NULL && name[0] != '\0' && !g_str_has_prefix (name, "Gtk") && !g_str_has_prefix (name, "Adw");

  if (named)
    g_string_append_printf (names, "%s\n", name);
  else if (control && !inside_control)
    {
      g_autofree char *role = atspi_accessible_get_role_name (thing, NULL);

      g_string_append_printf (nameless, "a %s after …%s\n", role,
                              names->str + MAX (0, (int) names->len - 40));
    }
  for (int i = 0, n_children = atspi_accessible_get_child_count (thing, NULL); i < n_children; i++)
    {
      AtspiAccessible *child = atspi_accessible_get_child_at_index (thing, i, NULL);

      if (child != NULL)
        read_out (child, inside_control || control, names, nameless);
      g_clear_object (&child);
    }
}

/* Once the program says that, every control that it shows must have a name. Returns all that it says. */
static char *
listen_for (const char *words)
{
  g_autoptr (GString) names = g_string_new (NULL);
  g_autoptr (GString) nameless = g_string_new (NULL);

  test_repeat_until (strstr (names->str, words) != NULL)
    {
      AtspiAccessible *desktop = atspi_get_desktop (0);

      g_string_truncate (names, 0);
      g_string_truncate (nameless, 0);
      test_linger (200);
      atspi_accessible_clear_cache (desktop);
      read_out (desktop, FALSE, names, nameless);
      g_object_unref (desktop);
    }
  g_assert_cmpstr (nameless->str, ==, "");
  return g_strdup (names->str);
}

static void
expect_to_hear (const char *words)
{
  g_free (listen_for (words));
}

/* GTK offers its cache a moment after it registers. Asked too soon, libatspi warns and does without. */
static gboolean
is_fatal (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  return g_strcmp0 (domain, "dbind") != 0 || strstr (message, "/org/a11y/atspi/cache") == NULL;
}

static void
note_warning (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  g_test_message ("%s: %s", domain, message);
}

static void
visit_dialog (const char *key, const char *words)
{
  ui_send ("key %s", key);
  expect_to_hear (words);
  ui_send ("sleep 0.4 key Escape sleep 0.6 search --onlyvisible --name ' Meiro$' windowfocus sleep 0.2");
}

static void
test_every_control_has_a_name (void)
{
  static const char *const controls[] = { "\nUndo\n",     "\nMain Menu\n",
                                          "\nCorridor\n", "\nMirror Left and Right\n",
                                          "\nPellet\n",   "\nZoom to Fit",
                                          "\nRemove\n" };

  if (!ui_has_desktop ())
    return;

  /* The private session bus serves as the accessibility bus too. */
  g_setenv ("AT_SPI_BUS_ADDRESS", g_getenv ("DBUS_SESSION_BUS_ADDRESS"), TRUE);
  g_unsetenv ("GTK_A11Y");

  g_autoptr (GSubprocess) registry = test_spawn ((const char *[]){ MEIRO_ATSPI_REGISTRY, NULL }, "/dev/null");
  g_autoptr (GSubprocess) waiter =
      g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, "gdbus", "wait", "--session", "--timeout=30",
                        "org.a11y.atspi.Registry", NULL);

  g_assert_true (g_subprocess_wait_check (waiter, NULL, NULL));

  g_autoptr (GSubprocess) program =
      ui_start_program (test_write ("access.maze", "#######\n#Po.#.#\n#######\n"), "access.maze");

  g_test_log_set_fatal_handler (is_fatal, NULL);
  g_log_set_handler ("dbind", G_LOG_LEVEL_WARNING | G_LOG_FLAG_FATAL, note_warning, NULL);
  atspi_init ();

  g_autofree char *heard = listen_for ("Player, column 1, row 1");

  for (gsize i = 0; i < G_N_ELEMENTS (controls); i++)
    test_assert_contains (heard, controls[i]);
  ui_send ("key Right");
  expect_to_hear ("Pellet, column 2, row 1");
  ui_send ("key Return");
  expect_to_hear ("Wall, column 2, row 1");

  visit_dialog ("F10", "\nZoom\n");
  visit_dialog ("alt+e", "\nTurn Clockwise\n");
  visit_dialog ("ctrl+n", "\nSolid\n");
  visit_dialog ("ctrl+r", "\nTop left\n");
  visit_dialog ("ctrl+comma", "\nRemember Early Turns\n");
  visit_dialog ("ctrl+question", "\nCycle the mirror\n");
  ui_send ("key F4");
  expect_to_hear ("\nWrite a Line\n");
  ui_send ("key F4");
  ui_send ("key alt+l");
  expect_to_hear ("\nGhost speed\n");
  ui_send ("key alt+g");
  expect_to_hear ("\nTwin Shrines, Not played yet\n");
  ui_send ("key Return");
  expect_to_hear ("\nDemonstration\n");

  g_subprocess_force_exit (program);
  g_subprocess_force_exit (registry);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/access/every-control-has-a-name", test_every_control_has_a_name);
  return test_run ();
}
