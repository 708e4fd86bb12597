#include "editor/view/widgets.h"

void
meiro_widget_set_label (gpointer widget, const char *label)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

void
meiro_widget_toast (gpointer widget, const char *text)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY);
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  if (overlay == NULL)
    return; /* Its tab has been closed. */

  /* A toast's own title is markup on one line, which would cut an error short. */
  AdwToast *toast = adw_toast_new ("");
  GtkWidget *label = meiro_wrapping_label_new (valid);

  gtk_widget_add_css_class (label, "toast-text");
  if (strchr (valid, '\n') != NULL)
    {
      gtk_widget_add_css_class (label, "monospace");
      adw_toast_set_timeout (toast, 15);
    }
  adw_toast_set_custom_title (toast, label);

  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), toast);
}

void
meiro_widget_remove_children (GtkBox *box)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (box))) != NULL)
    gtk_box_remove (box, child);
}

GtkWidget *
meiro_wrapping_label_new (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                       "xalign", 0.0F, "hexpand", TRUE, NULL);
}
