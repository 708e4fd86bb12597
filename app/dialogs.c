#include "app/dialogs.h"

#include "app/application.h"
#include "app/play/key-preferences.h"
#include "app/play/sound-preferences.h"
#include "config.h"
#include "editor/view/compat.h"
#include "editor/view/tool-table.h"
#include "editor/view/widgets.h"

#include <glib/gi18n.h>

static AdwPreferencesGroup *
add_group (AdwPreferencesPage *page, const char *title)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  adw_preferences_page_add (page, group);
  return group;
}

static AdwActionRow *
add_row (AdwPreferencesGroup *group, const char *title, GtkWidget *suffix)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title, NULL);

  gtk_widget_set_valign (suffix, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (row, suffix);
  adw_preferences_group_add (group, GTK_WIDGET (row));
  return row;
}

static void
add_line (AdwPreferencesGroup *group, const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER,
                                   "margin-top", 9, NULL);

  gtk_widget_add_css_class (label, style);
  adw_preferences_group_add (group, label);
}

/* Not libadwaita's own dialog, whose words are still English in its Japanese of version 1.2. */
void
meiro_show_about (GtkWidget *window)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *group = add_group (page, "");
  /* Translators: say who or what made this translation. */
  const char *translators = _ ("translator-credits");

  adw_preferences_group_add (group,
                             g_object_new (GTK_TYPE_IMAGE, "icon-name", MEIRO_APP_ID, "pixel-size", 128,
                                           "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  add_line (group, "Meiro " MEIRO_VERSION, "title-1");
  add_line (group, _ ("Draw a maze and play it at once"), "body");
  add_line (group, _ ("© 2026 The Meiro authors. Free software under the MIT licence, with no warranty."),
            "caption");
  if (!g_str_equal (translators, "translator-credits"))
    add_line (group, translators, "caption");
  meiro_compat_show_page (window, _ ("About Meiro"), page, 400);
}

static void
add_switch (AdwPreferencesGroup *group, GSettings *preferences, const char *key, const char *title,
            const char *subtitle)
{
  GtkWidget *control = gtk_switch_new ();
  AdwActionRow *row = add_row (group, title, control);

  adw_action_row_set_subtitle (row, subtitle);
  adw_action_row_set_activatable_widget (row, control);
  meiro_widget_set_label (control, title);
  g_settings_bind (preferences, key, control, "active", G_SETTINGS_BIND_DEFAULT);
}

static const char *const touch_choices[] = { "auto", "always", "never", NULL };

static gboolean
show_touch_choice (GValue *position, GVariant *choice, gpointer data)
{
  for (guint i = 0; touch_choices[i] != NULL; i++)
    if (g_str_equal (touch_choices[i], g_variant_get_string (choice, NULL)))
      g_value_set_uint (position, i);
  return TRUE;
}

static GVariant *
store_touch_choice (const GValue *position, const GVariantType *type, gpointer data)
{
  return g_variant_new_string (touch_choices[g_value_get_uint (position)]);
}

static void
add_touch_choice (AdwPreferencesGroup *group, GSettings *preferences)
{
  static const char *const labels[] = { N_ ("On a Touch Screen"), N_ ("Always"), N_ ("Never"), NULL };
  GtkDropDown *menu = GTK_DROP_DOWN (gtk_drop_down_new (NULL, NULL));

  meiro_drop_down_set_choices (menu, labels);
  meiro_drop_down_set_label (menu, _ ("Direction Buttons"));
  add_row (group, _ ("Direction Buttons"), GTK_WIDGET (menu));
  g_settings_bind_with_mapping (preferences, "touch-buttons", menu, "selected", G_SETTINGS_BIND_DEFAULT,
                                show_touch_choice, store_touch_choice, NULL, NULL);
}

void
meiro_show_preferences (GtkWidget *window, GSettings *preferences)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *playing = add_group (page, _ ("Playing"));

  add_switch (playing, preferences, "remember-turns", _ ("Remember Early Turns"),
              _ ("Keep a tapped direction until the turn can be made"));
  add_touch_choice (playing, preferences);
  adw_preferences_page_add (page, meiro_sound_preferences_new (
                                      preferences, meiro_application_get_speaker (meiro_application_get ())));
  adw_preferences_page_add (page, meiro_key_preferences_new (preferences));
  meiro_compat_show_page (window, _ ("Preferences"), page, 560);
}

/* A row with no keys begins a group. Keys are accelerators, or else caps of their own, between spaces. */
static const struct
{
  const char *title;
  const char *keys;
} shortcuts[] = {
  { N_ ("Playing") },
  { N_ ("Play, or start again"), "F5" },
  { N_ ("Play from the pointer"), "Shift+F5" },
  { N_ ("Steer"), "← ↑ ↓ → W A S D" },
  { N_ ("Launch, wait, or place a mark"), "Space" },
  { N_ ("Pause"), "P" },
  { N_ ("Text look"), "T" },
  { N_ ("Rewind a play-test"), "Backspace" },
  { N_ ("One tick back, on"), ", ." },
  { N_ ("Back to editing"), "Esc" },
  { N_ ("Mute"), "Ctrl+M" },
  { N_ ("Full screen"), "F11" },
  { N_ ("Drawing") },
  { N_ ("Choose a cell"), "1…0 [ ]" },
  { N_ ("Cycle the mirror"), "M" },
  { N_ ("Move the cursor"), "← ↑ ↓ →" },
  { N_ ("Paint, or begin and end a drag"), "Enter" },
  { N_ ("Drag"), "Shift+←↑↓→" },
  { N_ ("Erase"), "Delete" },
  { N_ ("Take back the gesture"), "Esc" },
  { N_ ("Undo, redo"), "Ctrl+Z Ctrl+Shift+Z" },
  { N_ ("Mirror this half"), "Shift+M" },
  { N_ ("Fill with dots"), "D" },
  { N_ ("Generate the selection afresh"), "G" },
  { N_ ("Rearranging") },
  { N_ ("Cut, copy, paste"), "Ctrl+X Ctrl+C Ctrl+V" },
  { N_ ("Select all"), "Ctrl+A" },
  { N_ ("Move the selection"), "Alt+←↑↓→" },
  { N_ ("Flip, turn"), "X Y T" },
  { N_ ("Resize"), "Ctrl+R" },
  { N_ ("Insert a row, a column"), "Insert Shift+Insert" },
  { N_ ("Delete a row, a column"), "Ctrl+Delete Ctrl+Shift+Delete" },
  { N_ ("Shapes") },
  { N_ ("Add a shape"), "Ctrl+I" },
  { N_ ("Choose the next shape"), "N" },
  { N_ ("Move it"), "Alt+←↑↓→" },
  { N_ ("Make it smaller, larger"), "− +" },
  { N_ ("Spin it left, right"), ", ." },
  { N_ ("Duplicate"), "Ctrl+D" },
  { N_ ("Window") },
  { N_ ("New, open"), "Ctrl+N Ctrl+O" },
  { N_ ("Save, save as"), "Ctrl+S Ctrl+Shift+S" },
  { N_ ("Export a picture"), "Ctrl+E" },
  { N_ ("Close the tab, quit"), "Ctrl+W Ctrl+Q" },
  { N_ ("Zoom in, out, to fit"), "Ctrl++ Ctrl+− Ctrl+0" },
  { N_ ("Ghost scripts"), "F4" },
  { N_ ("Side panel"), "F9" },
  { N_ ("Preferences"), "Ctrl+," },
  { N_ ("Keyboard Shortcuts"), "Ctrl+?" },
};

static void
add_shortcut (AdwPreferencesGroup *group, const char *title, const char *keys)
{
  g_auto (GStrv) names = g_strsplit (keys, " ", -1);
  GtkWidget *caps = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);

  for (char **name = names; *name != NULL; name++)
    {
      GtkWidget *cap = gtk_label_new (*name);

      gtk_widget_add_css_class (cap, "key");
      gtk_box_append (GTK_BOX (caps), cap);
    }
  gtk_accessible_update_property (GTK_ACCESSIBLE (add_row (group, title, caps)),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, keys, -1);
}

void
meiro_show_shortcuts (GtkWidget *window)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *group = add_group (page, _ ("Tools"));

  for (int tool = 0; tool < MEIRO_N_TOOLS; tool++)
    add_shortcut (group, _ (meiro_tool_offers[tool].label), meiro_tool_offers[tool].key);
  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (shortcuts[i].keys == NULL)
      group = add_group (page, _ (shortcuts[i].title));
    else
      add_shortcut (group, _ (shortcuts[i].title), shortcuts[i].keys);
  gtk_widget_add_css_class (GTK_WIDGET (page), "shortcuts");
  meiro_compat_show_page (window, _ ("Keyboard Shortcuts"), page, 560);
}
