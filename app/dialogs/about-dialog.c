#include "app/dialogs/about-dialog.h"

#include "app/dialogs/preference-rows.h"
#include "config.h"
#include "editor/toolkit/compat.h"

#include <glib/gi18n.h>

static void
add_line (AdwPreferencesGroup *group, const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER,
                                   "margin-top", 9, NULL);

  gtk_widget_add_css_class (label, style);
  adw_preferences_group_add (group, label);
}

/* Avoids libadwaita's About dialog, which libadwaita 1.2 has not translated into Japanese. */
void
meiro_show_about (GtkWidget *window)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *group = meiro_rows_add_group (page, "");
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
