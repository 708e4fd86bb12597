#include "editor/toolkit/keys.h"

#define FIRST_CODE 10
#define N_DIGITS 10

/* Indexed by code, which on Linux is the same under X11 and Wayland. A space is a key with no character. */
static const char us_keys[] = "1234567890-=  qwertyuiop[]  asdfghjkl;'` \\zxcvbnm,./";

guint
meiro_key_at_place (guint code)
{
  return code - FIRST_CODE < strlen (us_keys) && us_keys[code - FIRST_CODE] != ' '
             ? us_keys[code - FIRST_CODE]
             : 0;
}

guint
meiro_key_find_place (guint us_key)
{
  const char *found = us_key > ' ' && us_key <= '~' ? strchr (us_keys, (int) us_key) : NULL;

  return found != NULL ? FIRST_CODE + (found - us_keys) : 0;
}

static gboolean
is_of_other_script (guint key)
{
  GUnicodeScript script = g_unichar_get_script (gdk_keyval_to_unicode (key));

  return script != G_UNICODE_SCRIPT_LATIN && script != G_UNICODE_SCRIPT_COMMON
         && script != G_UNICODE_SCRIPT_UNKNOWN;
}

/* The user's own Latin layout may not be QWERTY. */
static guint
find_latin_key (guint code)
{
  g_autofree GdkKeymapKey *entries = NULL;
  g_autofree guint *keys = NULL;
  int n_entries = 0;

  gdk_display_map_keycode (gdk_display_get_default (), code, &entries, &keys, &n_entries);
  for (int i = 0; i < n_entries; i++)
    if (entries[i].level == 0 && keys[i] > ' ' && keys[i] <= '~')
      return keys[i];
  return meiro_key_at_place (code);
}

/* Whether the code gives this key without Shift or AltGr. */
static gboolean
is_plain_key_of (guint key, guint code)
{
  g_autofree GdkKeymapKey *entries = NULL;
  int n_entries = 0;

  gdk_display_map_keyval (gdk_display_get_default (), gdk_keyval_to_lower (key), &entries, &n_entries);
  for (int i = 0; i < n_entries; i++)
    if (entries[i].level == 0 && entries[i].keycode == code)
      return TRUE;
  return FALSE;
}

guint
meiro_key_for_commands (guint key, guint code)
{
  if (code - FIRST_CODE < N_DIGITS && key != 0 && key != meiro_key_at_place (code)
      && is_plain_key_of (key, code))
    return meiro_key_at_place (code);
  return meiro_key_at_place (code) != 0 && is_of_other_script (key) ? find_latin_key (code)
                                                                    : gdk_keyval_to_lower (key);
}

/* Alternative triggers form a tree, which GTK prints with "|" between them. */
static gboolean
is_triggered (GtkShortcut *shortcut, const char *accelerator)
{
  g_autofree char *text = gtk_shortcut_trigger_to_string (gtk_shortcut_get_trigger (shortcut));
  g_auto (GStrv) triggers = g_strsplit (text, "|", -1);

  return g_strv_contains ((const char *const *) triggers, accelerator);
}

static gboolean
activate_in_controller (GListModel *shortcuts, GtkWidget *widget, const char *accelerator)
{
  for (guint i = 0; i < g_list_model_get_n_items (shortcuts); i++)
    {
      g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (shortcuts, i);

      if (is_triggered (shortcut, accelerator)
          && gtk_shortcut_action_activate (gtk_shortcut_get_action (shortcut), GTK_SHORTCUT_ACTION_EXCLUSIVE,
                                           widget, gtk_shortcut_get_arguments (shortcut)))
        return TRUE;
    }
  return FALSE;
}

static gboolean
activate_in_widget (GtkWidget *widget, const char *accelerator)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_SHORTCUT_CONTROLLER (controller)
          && activate_in_controller (G_LIST_MODEL (controller), widget, accelerator))
        return TRUE;
    }
  return FALSE;
}

static gboolean
on_key_pressed (GtkEventController *controller, guint key, guint code, GdkModifierType modifiers)
{
  GtkWidget *window = gtk_event_controller_get_widget (controller);
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (window));
  guint command_key = meiro_key_for_commands (key, code);

  if (command_key == gdk_keyval_to_lower (key))
    return GDK_EVENT_PROPAGATE;

  g_autofree char *accelerator =
      gtk_accelerator_name (command_key, modifiers & gtk_accelerator_get_default_mod_mask ());

  for (GtkWidget *widget = focus != NULL ? focus : window; widget != NULL;
       widget = gtk_widget_get_parent (widget))
    if (activate_in_widget (widget, accelerator))
      return GDK_EVENT_STOP;
  return GDK_EVENT_PROPAGATE;
}

GtkEventController *
meiro_any_layout_controller_new (void)
{
  GtkEventController *controller = gtk_event_controller_key_new ();

  g_signal_connect (controller, "key-pressed", G_CALLBACK (on_key_pressed), NULL);
  return controller;
}
