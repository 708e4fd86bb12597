#include "editor/panels/checks-panel.h"

#include "config.h"
#include "editor/panels/finding-row.h"
#include "editor/toolkit/widgets.h"

/* Only a file full of unknown settings has more. */
#define MAX_ROWS 40

struct _MeiroChecksPanel
{
  AdwBin parent_instance;

  MeiroChecker *checker;
  MeiroCanvas *canvas;
  GtkListBox *list;
  const char *chosen_code;
};

G_DEFINE_FINAL_TYPE (MeiroChecksPanel, meiro_checks_panel, ADW_TYPE_BIN)

static void
choose (MeiroChecksPanel *self, GtkListBoxRow *row, const char *code)
{
  self->chosen_code = code;
  gtk_list_box_select_row (self->list, row);
  meiro_canvas_highlight (self->canvas, code);
}

/* Reuses the existing rows, since creating one is too slow to do during a stroke. */
static void
refresh (MeiroChecksPanel *self)
{
  const GPtrArray *findings = meiro_checker_get_findings (self->checker);
  int n_rows = MIN ((int) findings->len, MAX_ROWS);
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self->list)) != NULL;
  gboolean has_changed = gtk_list_box_get_row_at_index (self->list, n_rows) != NULL;
  GtkListBoxRow *chosen = NULL;
  GtkListBoxRow *row;

  for (int i = 0; i < n_rows; i++)
    {
      const MeiroFinding *finding = findings->pdata[i];

      if (gtk_list_box_get_row_at_index (self->list, i) == NULL)
        gtk_list_box_append (self->list, meiro_finding_row_new (i));
      row = gtk_list_box_get_row_at_index (self->list, i);
      has_changed |= meiro_finding_row_show (MEIRO_FINDING_ROW (row), finding);
      if (g_strcmp0 (finding->code, self->chosen_code) == 0)
        chosen = row;
    }

  /* The focused row may now show a different finding. */
  if (has_changed && had_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  if (has_changed && self->chosen_code != NULL)
    choose (self, chosen, chosen != NULL ? self->chosen_code : NULL);
  while ((row = gtk_list_box_get_row_at_index (self->list, n_rows)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  gtk_widget_set_visible (GTK_WIDGET (self->list), n_rows > 0);
}

/* Activating the selected row again removes its highlight. */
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
  G_OBJECT_CLASS (meiro_checks_panel_parent_class)->finalize (object);
}

static void
meiro_checks_panel_class_init (MeiroChecksPanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = meiro_widget_dispose_template;
  G_OBJECT_CLASS (class)->finalize = meiro_checks_panel_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, MEIRO_RESOURCES "/ui/checks-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MeiroChecksPanel, list);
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
