#include "app/dialogs/preference-rows.h"

#include "editor/toolkit/widgets.h"

AdwPreferencesGroup *
meiro_rows_add_group (AdwPreferencesPage *page, const char *title)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  adw_preferences_page_add (page, group);
  return group;
}

AdwActionRow *
meiro_rows_add (AdwPreferencesGroup *group, const char *title, GtkWidget *suffix)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title, NULL);

  if (suffix != NULL)
    {
      gtk_widget_set_valign (suffix, GTK_ALIGN_CENTER);
      adw_action_row_add_suffix (row, suffix);
    }
  adw_preferences_group_add (group, GTK_WIDGET (row));
  return row;
}

AdwActionRow *
meiro_rows_add_control (AdwPreferencesGroup *group, const char *title, GtkWidget *control)
{
  meiro_widget_set_label (control, title);
  return meiro_rows_add (group, title, control);
}

void
meiro_rows_add_switch (AdwPreferencesGroup *group, GSettings *preferences, const char *key, const char *title,
                       const char *subtitle)
{
  GtkWidget *control = gtk_switch_new ();
  AdwActionRow *row = meiro_rows_add_control (group, title, control);

  adw_action_row_set_subtitle (row, subtitle);
  adw_action_row_set_activatable_widget (row, control);
  g_settings_bind (preferences, key, control, "active", G_SETTINGS_BIND_DEFAULT);
}
