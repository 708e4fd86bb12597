#include "app/dialogs/preferences-dialog.h"

#include "app/dialogs/key-preferences.h"
#include "app/dialogs/preference-rows.h"
#include "app/dialogs/sound-preferences.h"
#include "editor/toolkit/compat.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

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
  meiro_rows_add (group, _ ("Direction Buttons"), GTK_WIDGET (menu));
  g_settings_bind_with_mapping (preferences, "touch-buttons", menu, "selected", G_SETTINGS_BIND_DEFAULT,
                                show_touch_choice, store_touch_choice, NULL, NULL);
}

void
meiro_show_preferences (GtkWidget *window, const MeiroServices *services)
{
  GSettings *preferences = services->preferences;
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *playing = meiro_rows_add_group (page, _ ("Playing"));

  meiro_rows_add_switch (playing, preferences, "remember-turns", _ ("Remember Early Turns"),
                         _ ("Keep a tapped direction until the turn can be made"));
  add_touch_choice (playing, preferences);
  adw_preferences_page_add (page, meiro_sound_preferences_new (preferences, services->speaker));
  adw_preferences_page_add (page, meiro_key_preferences_new (preferences));
  meiro_compat_show_page (window, _ ("Preferences"), page, 560);
}
