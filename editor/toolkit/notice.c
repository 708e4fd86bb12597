#include "editor/toolkit/notice.h"

#include "editor/toolkit/widgets.h"

#define LONGEST_LINE_CHARS 72

struct _MeiroNotice
{
  AdwBin parent_instance;

  GtkWidget *label;
  GtkBox *buttons;
};

G_DEFINE_FINAL_TYPE (MeiroNotice, meiro_notice, ADW_TYPE_BIN)

static void
meiro_notice_class_init (MeiroNoticeClass *class)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "notice");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_ALERT);
}

static void
meiro_notice_init (MeiroNotice *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 9));
  GtkBox *words = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9));

  self->label = meiro_wrapping_label_new ("");
  gtk_label_set_max_width_chars (GTK_LABEL (self->label), LONGEST_LINE_CHARS);
  self->buttons =
      g_object_new (GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_box_append (words, gtk_image_new_from_icon_name ("dialog-warning-symbolic"));
  gtk_box_append (words, self->label);
  gtk_box_append (box, GTK_WIDGET (words));
  gtk_box_append (box, GTK_WIDGET (self->buttons));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (box));
  meiro_notice_hide (self);
}

void
meiro_notice_show (MeiroNotice *self, const char *text)
{
  gtk_label_set_text (GTK_LABEL (self->label), text);
  meiro_widget_set_label (self, text);
  meiro_widget_remove_children (self->buttons);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

void
meiro_notice_add_button (MeiroNotice *self, const char *label, const char *action)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", label, "use-underline", TRUE, "focus-on-click", FALSE, NULL);

  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), action);
  gtk_box_append (self->buttons, button);
}

void
meiro_notice_hide (MeiroNotice *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}
