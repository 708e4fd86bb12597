#include "editor/toolkit/compat.h"

#include "editor/toolkit/keys.h"
#include "editor/toolkit/toast.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

#define PAGE_WIDTH 620

typedef struct
{
  MeiroAnswerFunc answer;
  MeiroPathsFunc paths;
  gpointer data;
  GtkWidget *parent; /* Weak. Shows a toast if a file cannot be used. */
} Reply;

static Reply *
reply_new (Reply reply)
{
  return g_memdup2 (&reply, sizeof reply);
}

#if ADW_CHECK_VERSION(1, 5, 0)
#define DIALOG(method) adw_alert_dialog_##method
typedef AdwAlertDialog Dialog;
#else
#define DIALOG(method) adw_message_dialog_##method
typedef AdwMessageDialog Dialog;
#endif

static void
present (gpointer dialog, GtkWidget *parent)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  adw_dialog_present (dialog, parent);
#else
  g_object_set (dialog, "transient-for", gtk_widget_get_root (parent), "modal", TRUE, "destroy-with-parent",
                TRUE, NULL);
  gtk_widget_add_controller (dialog, meiro_any_layout_controller_new ());
  gtk_window_present (dialog);
#endif
}

void
meiro_compat_show_page (GtkWidget *parent, const char *title, AdwPreferencesPage *page, int height)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *header = adw_header_bar_new ();

  gtk_widget_add_css_class (header, "flat");
  gtk_widget_set_vexpand (GTK_WIDGET (page), TRUE);
  gtk_box_append (GTK_BOX (content), header);
  gtk_box_append (GTK_BOX (content), GTK_WIDGET (page));

#if ADW_CHECK_VERSION(1, 5, 0)
  gpointer dialog = g_object_new (ADW_TYPE_DIALOG, "title", title, "child", content, "content-width",
                                  PAGE_WIDTH, "content-height", height, NULL);
#else
  gpointer dialog = g_object_new (ADW_TYPE_WINDOW, "title", title, "content", content, "default-width",
                                  PAGE_WIDTH, "default-height", height, NULL);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0), gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (dialog, keys);
#endif
  present (dialog, parent);
}

void
meiro_compat_close_page (AdwPreferencesPage *page)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  adw_dialog_close (ADW_DIALOG (gtk_widget_get_ancestor (GTK_WIDGET (page), ADW_TYPE_DIALOG)));
#else
  gtk_window_close (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (page))));
#endif
}

static void
on_response (Dialog *dialog, const char *choice, gpointer data)
{
  g_autofree Reply *reply = data;

  g_signal_handlers_disconnect_by_data (dialog, reply);
#if !ADW_CHECK_VERSION(1, 5, 0)
  /* The callback may free the window while a click still holds the dialog, which would then use it. */
  gtk_window_set_transient_for (GTK_WINDOW (dialog), NULL);
#endif
  reply->answer (choice, reply->data);
}

void
meiro_compat_ask (GtkWidget *parent, const MeiroQuestion *question, MeiroAnswerFunc callback, gpointer data)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  Dialog *dialog = ADW_ALERT_DIALOG (adw_alert_dialog_new (question->heading, question->body));
#else
  Dialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (parent)), question->heading, question->body));
#endif

  DIALOG (set_extra_child) (dialog, question->extra);
  DIALOG (set_close_response) (dialog, question->choices[0].id);
  for (const MeiroChoice *choice = question->choices; choice->id != NULL; choice++)
    {
      DIALOG (add_response) (dialog, choice->id, choice->label);
      DIALOG (set_response_appearance) (dialog, choice->id, choice->appearance);
      if (choice->appearance == ADW_RESPONSE_SUGGESTED)
        DIALOG (set_default_response) (dialog, choice->id);
    }
  g_signal_connect (dialog, "response", G_CALLBACK (on_response),
                    reply_new ((Reply){ .answer = callback, .data = data }));
  present (dialog, parent);
}

void
meiro_compat_enable_choice (GtkWidget *extra, const char *choice, gboolean enabled)
{
  DIALOG (set_response_enabled)
  ((Dialog *) gtk_widget_get_ancestor (extra, DIALOG (get_type) ()), choice, enabled);
}

void
meiro_compat_focus_default (GtkWidget *extra)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  gtk_widget_grab_focus (
      adw_dialog_get_default_widget (ADW_DIALOG (gtk_widget_get_ancestor (extra, ADW_TYPE_DIALOG))));
#else
  gtk_widget_grab_focus (gtk_window_get_default_widget (GTK_WINDOW (gtk_widget_get_root (extra))));
#endif
}

static const char *
button_name (GtkWidget *widget)
{
  GtkWidget *child = GTK_IS_BUTTON (widget) ? gtk_button_get_child (GTK_BUTTON (widget)) : NULL;
  GtkWidget *menu = gtk_widget_get_ancestor (widget, GTK_TYPE_MENU_BUTTON);

  if (GTK_IS_BUTTON (widget) && gtk_widget_get_ancestor (widget, ADW_TYPE_TAB_BAR) != NULL)
    return _ ("Close Tab");
  if (gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget)) >= GTK_ACCESSIBLE_ROLE_MENU_ITEM
      && gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget)) <= GTK_ACCESSIBLE_ROLE_MENU_ITEM_RADIO)
    for (child = gtk_widget_get_first_child (widget); child != NULL && !GTK_IS_LABEL (child);)
      child = gtk_widget_get_next_sibling (child);
  if (GTK_IS_LABEL (child))
    return gtk_label_get_text (GTK_LABEL (child));
  return menu != NULL && (widget == menu || GTK_IS_BUTTON (widget)) ? gtk_widget_get_tooltip_text (menu)
                                                                    : NULL;
}

void
meiro_compat_name_buttons (GtkWidget *widget)
{
  const char *name = button_name (widget);

  if (name != NULL)
    {
      gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
      meiro_widget_set_label (widget, name);
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    meiro_compat_name_buttons (child);
}

static void
raise_close_priority (GtkWidget *button)
{
  GtkWidget *tab = gtk_widget_get_ancestor (button, g_type_from_name ("AdwTab"));
  GSource *closing = tab != NULL ? g_main_context_find_source_by_user_data (NULL, tab) : NULL;

  if (closing != NULL)
    g_source_set_priority (closing, G_PRIORITY_HIGH);
}

void
meiro_compat_fix_tab_close_buttons (GtkWidget *widget)
{
  if (GTK_IS_BUTTON (widget))
    {
      g_signal_handlers_disconnect_by_func (widget, raise_close_priority, NULL);
      g_signal_connect_after (widget, "clicked", G_CALLBACK (raise_close_priority), NULL);
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    meiro_compat_fix_tab_close_buttons (child);
}

void
meiro_compat_let_tabs_stretch (GtkWidget *widget)
{
  if (g_str_equal (G_OBJECT_TYPE_NAME (widget), "AdwTabBox"))
    meiro_widget_disable_controllers (widget, GTK_TYPE_EVENT_CONTROLLER_MOTION);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    meiro_compat_let_tabs_stretch (child);
}

static void
end_gestures (GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_GESTURE (controller) && gtk_gesture_is_active (GTK_GESTURE (controller)))
        gtk_event_controller_reset (controller);
    }
}

static gboolean
on_any_unmap (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);

  if (GTK_IS_POPOVER (widget) && gtk_widget_get_visible (widget))
    gtk_widget_set_visible (widget, FALSE);
  if (gtk_widget_is_focus (widget))
    gtk_root_set_focus (gtk_widget_get_root (widget), NULL);
  end_gestures (widget);
  return TRUE;
}

void
meiro_compat_release_unmapped_widgets (void)
{
  G_GNUC_UNUSED g_autoptr (GTypeClass) class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("unmap", GTK_TYPE_WIDGET), 0, on_any_unmap, NULL, NULL);
}

gboolean
meiro_compat_has_dialog (AdwApplicationWindow *window)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  return adw_application_window_get_visible_dialog (window) != NULL;
#else
  return FALSE; /* Before libadwaita 1.5, dialogs are separate windows and take the keyboard focus. */
#endif
}

static void
reply_with_files (Reply *taken, GListModel *files, const char *message)
{
  g_autofree Reply *reply = taken;
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (guint i = 0; files != NULL && i < g_list_model_get_n_items (files); i++)
    {
      g_autoptr (GFile) file = g_list_model_get_item (files, i);

      if (g_file_peek_path (file) != NULL)
        g_strv_builder_add (builder, g_file_peek_path (file));
      else
        message = _ ("Only files on this computer can be opened or saved.");
    }
  if (message != NULL && reply->parent != NULL)
    meiro_widget_toast (reply->parent, message);
  g_clear_weak_pointer (&reply->parent);

  g_auto (GStrv) paths = g_strv_builder_end (builder);

  reply->paths (paths[0] != NULL ? paths : NULL, reply->data);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static const char *
failure_message (const GError *error)
{
  gboolean is_declined = g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_DISMISSED)
                         || g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_CANCELLED);

  return error != NULL && !is_declined ? error->message : NULL;
}

static void
on_chosen_to_open (GObject *dialog, GAsyncResult *result, gpointer reply)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GListModel) files =
      gtk_file_dialog_open_multiple_finish (GTK_FILE_DIALOG (dialog), result, &error);

  reply_with_files (reply, files, failure_message (error));
}

static void
on_one_chosen (GObject *dialog, GAsyncResult *result, gpointer reply)
{
  gboolean is_folder = gtk_file_dialog_get_filters (GTK_FILE_DIALOG (dialog)) == NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = (is_folder ? gtk_file_dialog_select_folder_finish : gtk_file_dialog_save_finish) (
      GTK_FILE_DIALOG (dialog), result, &error);
  g_autoptr (GListStore) files = g_list_store_new (G_TYPE_FILE);

  if (file != NULL)
    g_list_store_append (files, file);
  reply_with_files (reply, G_LIST_MODEL (files), failure_message (error));
}

static void
choose (GtkWindow *window, const char *title, GListModel *filters, GFile *folder, const char *name,
        Reply *reply)
{
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();

  gtk_file_dialog_set_title (dialog, title);
  gtk_file_dialog_set_filters (dialog, filters);
  gtk_file_dialog_set_initial_folder (dialog, folder);
  gtk_file_dialog_set_initial_name (dialog, name);
  if (filters == NULL)
    gtk_file_dialog_select_folder (dialog, window, NULL, on_one_chosen, reply);
  else if (name != NULL)
    gtk_file_dialog_save (dialog, window, NULL, on_one_chosen, reply);
  else
    gtk_file_dialog_open_multiple (dialog, window, NULL, on_chosen_to_open, reply);
}

#else

static void
on_chosen (GtkFileChooser *chooser, int response, gpointer reply)
{
  g_autoptr (GListModel) files =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files (chooser) : NULL;

  g_object_unref (chooser);
  reply_with_files (reply, files, NULL);
}

static void
choose (GtkWindow *window, const char *title, GListModel *filters, GFile *folder, const char *name,
        Reply *reply)
{
  GtkFileChooserAction action = filters == NULL ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER
                                : name != NULL  ? GTK_FILE_CHOOSER_ACTION_SAVE
                                                : GTK_FILE_CHOOSER_ACTION_OPEN;
  GtkFileChooser *chooser =
      GTK_FILE_CHOOSER (gtk_file_chooser_native_new (title, window, action, NULL, NULL));

  for (guint i = 0; filters != NULL && i < g_list_model_get_n_items (filters); i++)
    {
      g_autoptr (GtkFileFilter) filter = g_list_model_get_item (filters, i);

      gtk_file_chooser_add_filter (chooser, filter);
    }
  if (folder != NULL)
    gtk_file_chooser_set_current_folder (chooser, folder, NULL);
  if (name != NULL)
    gtk_file_chooser_set_current_name (chooser, name);
  else
    gtk_file_chooser_set_select_multiple (chooser, filters != NULL);

  g_signal_connect (chooser, "response", G_CALLBACK (on_chosen), reply);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

#endif

void
meiro_compat_choose_to_save (GtkWidget *parent, const char *title, GListModel *filters, const char *folder,
                             const char *name, MeiroPathsFunc callback, gpointer data)
{
  g_autoptr (GFile) start = folder != NULL ? g_file_new_for_path (folder) : NULL;
  Reply *reply = reply_new ((Reply){ .paths = callback, .data = data });

  g_set_weak_pointer (&reply->parent, parent);
  choose (GTK_WINDOW (gtk_widget_get_root (parent)), title, filters, start, name, reply);
}

void
meiro_compat_choose_folder (GtkWidget *parent, const char *title, MeiroPathsFunc callback, gpointer data)
{
  /* No filters means a folder chooser. */
  meiro_compat_choose_to_save (parent, title, NULL, NULL, NULL, callback, data);
}

void
meiro_compat_choose_to_open (GtkWidget *parent, const char *title, GListModel *filters, const char *folder,
                             MeiroPathsFunc callback, gpointer data)
{
  /* No suggested name means a chooser for existing files. */
  meiro_compat_choose_to_save (parent, title, filters, folder, NULL, callback, data);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void
on_folder_shown (GObject *launcher, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWindow) window = data;
  g_autoptr (GError) error = NULL;

  if (gtk_file_launcher_launch_finish (GTK_FILE_LAUNCHER (launcher), result, &error)
      || failure_message (error) == NULL || !gtk_widget_get_visible (GTK_WIDGET (window)))
    return;

  g_autoptr (GtkAlertDialog) alert = gtk_alert_dialog_new ("%s", error->message);

  gtk_alert_dialog_show (alert, window);
}

#endif

void
meiro_compat_show_folder (GtkWidget *parent, const char *path)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (parent));
  g_autoptr (GFile) folder = g_file_new_for_path (path);

#if GTK_CHECK_VERSION(4, 10, 0)
  g_autoptr (GtkFileLauncher) launcher = gtk_file_launcher_new (folder);

  gtk_file_launcher_launch (launcher, window, NULL, on_folder_shown, g_object_ref (window));
#else
  g_autofree char *uri = g_file_get_uri (folder);

  gtk_show_uri (window, uri, GDK_CURRENT_TIME);
#endif
}

static guint32
get_button_colour (GtkWidget *button)
{
  g_autoptr (GdkRGBA) rgba = NULL;

  g_object_get (button, "rgba", &rgba, NULL);
  return (guint32) (lroundf (rgba->red * 255) << 16 | lroundf (rgba->green * 255) << 8
                    | lroundf (rgba->blue * 255));
}

static void
on_button_colour (GtkWidget *button, GParamSpec *property, gpointer callback)
{
  ((MeiroColourFunc) callback) (button, get_button_colour (button));
}

GtkWidget *
meiro_compat_colour_button_new (const char *title, MeiroColourFunc callback)
{
#if GTK_CHECK_VERSION(4, 10, 0)
  GtkWidget *button = gtk_color_dialog_button_new (
      g_object_new (GTK_TYPE_COLOR_DIALOG, "title", title, "with-alpha", FALSE, NULL));
#else
  GtkWidget *button =
      g_object_new (GTK_TYPE_COLOR_BUTTON, "title", title, "use-alpha", FALSE, "show-editor", TRUE, NULL);
#endif

  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_first_child (button)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  g_signal_connect (button, "notify::rgba", G_CALLBACK (on_button_colour), callback);
  return button;
}

void
meiro_compat_colour_button_set (GtkWidget *button, guint32 colour)
{
  GdkRGBA rgba = { (float) (colour >> 16) / 255, (float) (colour >> 8 & 0xFF) / 255,
                   (float) (colour & 0xFF) / 255, 1 };

  if (colour == get_button_colour (button))
    return;
  g_signal_handlers_block_matched (button, G_SIGNAL_MATCH_FUNC, 0, 0, NULL, on_button_colour, NULL);
  g_object_set (button, "rgba", &rgba, NULL);
  g_signal_handlers_unblock_matched (button, G_SIGNAL_MATCH_FUNC, 0, 0, NULL, on_button_colour, NULL);
}

void
meiro_compat_scroll_to (GtkListView *list, guint position)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  gtk_list_view_scroll_to (list, position, GTK_LIST_SCROLL_NONE, NULL);
#else
  gtk_widget_activate_action (GTK_WIDGET (list), "list.scroll-to-item", "u", position);
#endif
}
