#include "editor/view/widgets.h"

#include <glib/gi18n.h>

void
meiro_widget_set_label (gpointer widget, const char *label)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

/* The texts of the toasts that an overlay shows or has waiting. */
static GHashTable *
texts_of (GObject *overlay)
{
  if (g_object_get_data (overlay, "toast-texts") == NULL)
    g_object_set_data_full (overlay, "toast-texts",
                            g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                            (GDestroyNotify) g_hash_table_unref);
  return g_object_get_data (overlay, "toast-texts");
}

static void
forget_toast (AdwToast *toast, GObject *overlay)
{
  g_hash_table_remove (texts_of (overlay),
                       gtk_label_get_text (GTK_LABEL (adw_toast_get_custom_title (toast))));
}

void
meiro_widget_toast (gpointer widget, const char *text)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY);
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  if (overlay == NULL)
    return; /* Its tab has been closed. */

  /* Toasts wait their turn, so a key that is refused ten times would hold the news up for a minute. */
  if (!g_hash_table_add (texts_of (G_OBJECT (overlay)), g_strdup (valid)))
    return;

  /* A toast's own title is markup on one line, which would cut an error short. */
  AdwToast *toast = adw_toast_new ("");
  GtkWidget *label = meiro_wrapping_label_new (valid);

  g_signal_connect_object (toast, "dismissed", G_CALLBACK (forget_toast), overlay, G_CONNECT_DEFAULT);
  gtk_widget_add_css_class (label, "toast-text");
  if (strchr (valid, '\n') != NULL)
    {
      gtk_widget_add_css_class (label, "monospace");
      adw_toast_set_timeout (toast, 15);
    }
  adw_toast_set_custom_title (toast, label);

  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), toast);
}

gboolean
meiro_widget_is_in_use (gpointer widget)
{
  return gtk_widget_get_mapped (widget) && gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (widget)));
}

void
meiro_widget_remove_children (GtkBox *box)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (box))) != NULL)
    gtk_box_remove (box, child);
}

void
meiro_widget_disable_controllers (GtkWidget *widget, GType type)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (G_TYPE_CHECK_INSTANCE_TYPE (controller, type))
        gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
    }
}

void
meiro_actions_set_enabled (gpointer action_map, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (action_map, name)), enabled);
}

void
meiro_label_update (GtkLabel *label, const char *text)
{
  if (!g_str_equal (text, gtk_label_get_text (label)))
    gtk_label_set_text (label, text);
}

void
meiro_drop_down_set_choices (GtkDropDown *drop_down, const char *const *labels)
{
  g_autoptr (GtkStringList) list = gtk_string_list_new (NULL);

  for (; *labels != NULL; labels++)
    gtk_string_list_append (list, _ (*labels));
  gtk_drop_down_set_model (drop_down, G_LIST_MODEL (list));
}

/* It is the button inside that takes the focus. */
void
meiro_drop_down_set_label (GtkDropDown *drop_down, const char *label)
{
  meiro_widget_set_label (drop_down, label);
  meiro_widget_set_label (gtk_widget_get_first_child (GTK_WIDGET (drop_down)), label);
}

GtkWidget *
meiro_icon_button_new (const char *icon, const char *label)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE, "focus-on-click",
                                    FALSE, "tooltip-text", label, NULL);

  meiro_widget_set_label (button, label);
  return button;
}

GtkWidget *
meiro_styled_label_new (const char *text, const char *style)
{
  GtkWidget *label = gtk_label_new (text);

  gtk_widget_add_css_class (label, style);
  return label;
}

GtkWidget *
meiro_wrapping_label_new (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                       "xalign", 0.0F, "hexpand", TRUE, NULL);
}
