#include "editor/toolkit/widgets.h"
#include "editor/toolkit/compat.h"

#include <glib/gi18n.h>

void
meiro_widget_set_label (gpointer widget, const char *label)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

gboolean
meiro_widget_is_in_use (gpointer widget)
{
  return gtk_widget_get_mapped (widget) && gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (widget)));
}

gboolean
meiro_widget_takes_gamepad (gpointer widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  return meiro_widget_is_in_use (widget)
         && !(ADW_IS_APPLICATION_WINDOW (root) && meiro_compat_has_dialog (ADW_APPLICATION_WINDOW (root)));
}

void
meiro_widget_set_css_class (gpointer widget, const char *name, gboolean has_it)
{
  if (has_it)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

GtkWidget *
meiro_key_caps_new (const char *const *names)
{
  GtkWidget *caps = g_object_new (GTK_TYPE_BOX, "spacing", 3, "valign", GTK_ALIGN_CENTER, NULL);

  for (; *names != NULL; names++)
    gtk_box_append (GTK_BOX (caps), meiro_styled_label_new (*names, "key"));
  return caps;
}

void
meiro_widget_dispose_template (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), G_OBJECT_TYPE (object));
  G_OBJECT_CLASS (g_type_class_peek_parent (G_OBJECT_GET_CLASS (object)))->dispose (object);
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

/* The inner button is what takes the focus, so it needs the name too. */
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

GtkWidget *
meiro_figure_button_new (void)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  GtkWidget *text = meiro_wrapping_label_new ("");

  gtk_widget_set_hexpand (text, TRUE);
  gtk_box_append (box, text);
  gtk_box_append (box, meiro_styled_label_new ("", "numeric"));
  return g_object_new (GTK_TYPE_BUTTON, "child", box, "focus-on-click", FALSE, "css-classes",
                       (const char *[]){ "figure", NULL }, NULL);
}

void
meiro_figure_button_update (GtkWidget *button, const char *text, const char *figure)
{
  GtkWidget *box = gtk_button_get_child (GTK_BUTTON (button));
  g_autofree char *name = g_strjoin (", ", text, figure, NULL);

  meiro_label_update (GTK_LABEL (gtk_widget_get_first_child (box)), text);
  meiro_label_update (GTK_LABEL (gtk_widget_get_last_child (box)), figure);
  meiro_widget_set_label (button, name);
}

GtkWidget *
meiro_note_label_new (const char *text)
{
  GtkWidget *label = meiro_wrapping_label_new (text);

  gtk_widget_add_css_class (label, "caption");
  gtk_widget_add_css_class (label, "dim-label");
  return label;
}
