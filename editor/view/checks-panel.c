#include "editor/view/checks-panel.h"

#include "config.h"
#include "editor/view/widgets.h"

#include <glib/gi18n.h>

/* Only a file full of unknown settings has more. */
#define MOST_ROWS 40

struct _MeiroChecksPanel
{
  AdwBin parent_instance;

  MeiroChecker *checker;
  MeiroCanvas *canvas;
  GtkListBox *list;
  GtkWidget *all_clear;
  const char *chosen_code;
  char *shown; /* All that the rows say, so that they are rebuilt only when it changes. */
};

G_DEFINE_FINAL_TYPE (MeiroChecksPanel, meiro_checks_panel, ADW_TYPE_BIN)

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

static GtkWidget *
row_new (const MeiroFinding *finding, int index)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 9, "row-spacing", 6, NULL);
  GtkWidget *icon = g_object_new (GTK_TYPE_IMAGE, "icon-name", severities[finding->severity].icon, "valign",
                                  GTK_ALIGN_START, "margin-top", 2, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", grid, "focus-on-click", FALSE, NULL);

  gtk_widget_add_css_class (icon, severities[finding->severity].style);
  meiro_widget_set_label (icon, _ (severities[finding->severity].label));
  meiro_widget_set_label (row, finding->message);
  gtk_grid_attach (grid, icon, 0, 0, 1, 1);
  gtk_grid_attach (grid, meiro_wrapping_label_new (finding->message), 1, 0, 1, 1);
  if (finding->fix.label != NULL)
    gtk_grid_attach (grid,
                     g_object_new (GTK_TYPE_BUTTON, "label", finding->fix.label, "halign", GTK_ALIGN_START,
                                   "focus-on-click", FALSE, "action-target", g_variant_new_int32 (index),
                                   "action-name", "editor.fix", NULL),
                     1, 1, 1, 1);
  return row;
}

static char *
summarise (const GPtrArray *findings)
{
  GString *summary = g_string_new (NULL);

  for (guint i = 0; i < findings->len; i++)
    {
      const MeiroFinding *finding = findings->pdata[i];

      g_string_append_printf (summary, "%s\n%s\n", finding->message,
                              finding->fix.label != NULL ? finding->fix.label : "");
    }
  return g_string_free (summary, FALSE);
}

static void
choose (MeiroChecksPanel *self, GtkListBoxRow *row, const char *code)
{
  self->chosen_code = code;
  gtk_list_box_select_row (self->list, row);
  meiro_canvas_highlight (self->canvas, code);
}

static void
refresh (MeiroChecksPanel *self)
{
  const GPtrArray *findings = meiro_checker_get_findings (self->checker);
  g_autofree char *summary = summarise (findings);
  const char *chosen_code = self->chosen_code;
  GtkListBoxRow *row;

  if (g_strcmp0 (summary, self->shown) == 0)
    return;
  g_free (self->shown);
  self->shown = g_steal_pointer (&summary);

  if (gtk_widget_get_focus_child (GTK_WIDGET (self->list)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  choose (self, NULL, NULL);
  while ((row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));

  for (int i = 0; i < MIN ((int) findings->len, MOST_ROWS); i++)
    {
      const MeiroFinding *finding = findings->pdata[i];

      row = GTK_LIST_BOX_ROW (row_new (finding, i));
      gtk_list_box_append (self->list, GTK_WIDGET (row));
      if (g_strcmp0 (finding->code, chosen_code) == 0)
        choose (self, row, finding->code);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->list), findings->len > 0);
  gtk_widget_set_visible (self->all_clear, findings->len == 0);
}

/* Choosing the same row again takes its marks away. */
static void
on_row_activated (MeiroChecksPanel *self, GtkListBoxRow *row)
{
  const MeiroFinding *finding =
      meiro_checker_get_findings (self->checker)->pdata[gtk_list_box_row_get_index (row)];

  if (g_strcmp0 (finding->code, self->chosen_code) == 0)
    {
      choose (self, NULL, NULL);
      return;
    }
  choose (self, row, finding->code);
  if (finding->cells->len > 0)
    meiro_canvas_reveal (self->canvas, meiro_points_get (finding->cells, 0));
}

static void
meiro_checks_panel_finalize (GObject *object)
{
  MeiroChecksPanel *self = MEIRO_CHECKS_PANEL (object);

  g_object_unref (self->checker);
  g_object_unref (self->canvas);
  g_free (self->shown);
  G_OBJECT_CLASS (meiro_checks_panel_parent_class)->finalize (object);
}

static void
meiro_checks_panel_class_init (MeiroChecksPanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = meiro_checks_panel_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, MEIRO_RESOURCES "/ui/checks-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MeiroChecksPanel, list);
  gtk_widget_class_bind_template_child (widget_class, MeiroChecksPanel, all_clear);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
meiro_checks_panel_init (MeiroChecksPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
meiro_checks_panel_new (MeiroChecker *checker, MeiroCanvas *canvas)
{
  MeiroChecksPanel *self = g_object_new (MEIRO_TYPE_CHECKS_PANEL, NULL);

  self->checker = g_object_ref (checker);
  self->canvas = g_object_ref (canvas);
  g_signal_connect_object (checker, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
