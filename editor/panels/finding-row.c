#include "editor/panels/finding-row.h"

#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

#define MESSAGE_CHARS 20

struct _MeiroFindingRow
{
  GtkListBoxRow parent_instance;

  GtkWidget *icon;
  GtkLabel *message;
  GtkButton *fix;
};

G_DEFINE_FINAL_TYPE (MeiroFindingRow, meiro_finding_row, GTK_TYPE_LIST_BOX_ROW)

static const struct
{
  const char *icon;
  const char *style;
  const char *label;
} severities[] = {
  { "meiro-error-symbolic", "error", N_ ("Error") },
  { "dialog-warning-symbolic", "warning", N_ ("Warning") },
  { "dialog-information-symbolic", "dim-label", N_ ("Hint") },
};

static void
meiro_finding_row_class_init (MeiroFindingRowClass *class)
{
}

static void
meiro_finding_row_init (MeiroFindingRow *self)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 9, "row-spacing", 6, NULL);

  self->icon = g_object_new (GTK_TYPE_IMAGE, "valign", GTK_ALIGN_START, "margin-top", 2, NULL);
  self->message = GTK_LABEL (meiro_wrapping_label_new (""));
  /* Without a minimum width, GTK measures one by laying out the text with one letter on each line. */
  gtk_label_set_width_chars (self->message, MESSAGE_CHARS);
  gtk_label_set_max_width_chars (self->message, MESSAGE_CHARS);
  self->fix = g_object_new (GTK_TYPE_BUTTON, "label", "", "halign", GTK_ALIGN_START, "focus-on-click", FALSE,
                            "visible", FALSE, NULL);
  gtk_grid_attach (grid, self->icon, 0, 0, 1, 1);
  gtk_grid_attach (grid, GTK_WIDGET (self->message), 1, 0, 1, 1);
  gtk_grid_attach (grid, GTK_WIDGET (self->fix), 1, 1, 1, 1);
  gtk_list_box_row_set_child (GTK_LIST_BOX_ROW (self), GTK_WIDGET (grid));
}

GtkWidget *
meiro_finding_row_new (int index)
{
  MeiroFindingRow *self = g_object_new (MEIRO_TYPE_FINDING_ROW, "focus-on-click", FALSE, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->fix), "i", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->fix), "editor.fix");
  return GTK_WIDGET (self);
}

gboolean
meiro_finding_row_show (MeiroFindingRow *self, const MeiroFinding *finding)
{
  const char *style = severities[finding->severity].style;
  const char *fix = finding->fix.label != NULL ? finding->fix.label : "";
  gboolean has_other_severity = !gtk_widget_has_css_class (self->icon, style);
  gboolean has_other_message = !g_str_equal (finding->message, gtk_label_get_text (self->message));
  gboolean has_other_fix = !g_str_equal (fix, gtk_button_get_label (self->fix));

  if (has_other_severity)
    {
      gtk_image_set_from_icon_name (GTK_IMAGE (self->icon), severities[finding->severity].icon);
      gtk_widget_set_css_classes (self->icon, (const char *[]){ style, NULL });
      meiro_widget_set_label (self->icon, _ (severities[finding->severity].label));
    }
  if (has_other_message)
    {
      gtk_label_set_text (self->message, finding->message);
      meiro_widget_set_label (self, finding->message);
    }
  if (has_other_fix)
    {
      gtk_button_set_label (self->fix, fix);
      gtk_widget_set_visible (GTK_WIDGET (self->fix), fix[0] != '\0');
    }
  return has_other_severity || has_other_message || has_other_fix;
}
