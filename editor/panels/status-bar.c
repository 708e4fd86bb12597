#include "editor/panels/status-bar.h"

#include "config.h"
#include "editor/panels/lab-panel.h"
#include "editor/toolkit/tool-info.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

struct _MeiroStatusBar
{
  GtkBox parent_instance;
  GtkInscription *status;
  GtkLabel *pen_hint;
  GtkLabel *game_hint;
  GtkLabel *verdict;
  GtkWidget *scripts_button;
  GtkButton *zoom;
};

G_DEFINE_FINAL_TYPE (MeiroStatusBar, meiro_status_bar, GTK_TYPE_BOX)

static void
update_status (MeiroStatusBar *self, MeiroToolState *tools)
{
  const MeiroLevel *level = meiro_document_get_level (meiro_tool_state_get_document (tools));
  MeiroPoint cursor = meiro_tool_state_get_cursor (tools);
  g_autofree char *hint = meiro_tools_describe (tools);
  g_autofree char *summary = level->type->summarise (level);
  g_autofree char *status =
      g_strdup_printf ("%d, %d · %d × %d · %s", cursor.x, cursor.y, level->width, level->height, summary);

  gtk_inscription_set_text (self->status, status);
  meiro_label_update (self->pen_hint, hint);
}

static void
update_verdict (MeiroStatusBar *self, MeiroLab *lab)
{
  g_autofree char *verdict = meiro_lab_get_verdict (lab);

  meiro_label_update (self->verdict, verdict);
}

static void
update_zoom (MeiroStatusBar *self, MeiroCanvas *canvas)
{
  g_autofree char *percent =
      g_strdup_printf (_ ("%.0f %%"), 100 * meiro_canvas_get_viewport (canvas).scale / MEIRO_NATURAL_SCALE);
  g_autofree char *name = g_strdup_printf (_ ("Zoom to Fit, now %s"), percent);

  gtk_inscription_set_text (GTK_INSCRIPTION (gtk_button_get_child (self->zoom)), percent);
  meiro_widget_set_label (self->zoom, name);
}

static void
meiro_status_bar_class_init (MeiroStatusBarClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = meiro_widget_dispose_template;
  gtk_widget_class_set_template_from_resource (widget_class, MEIRO_RESOURCES "/ui/status-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MeiroStatusBar, status);
  gtk_widget_class_bind_template_child (widget_class, MeiroStatusBar, pen_hint);
  gtk_widget_class_bind_template_child (widget_class, MeiroStatusBar, game_hint);
  gtk_widget_class_bind_template_child (widget_class, MeiroStatusBar, verdict);
  gtk_widget_class_bind_template_child (widget_class, MeiroStatusBar, scripts_button);
  gtk_widget_class_bind_template_child (widget_class, MeiroStatusBar, zoom);
}

static void
meiro_status_bar_init (MeiroStatusBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
meiro_status_bar_follow (MeiroStatusBar *self, MeiroToolState *tools, MeiroCanvas *canvas, MeiroLab *lab)
{
  g_signal_connect_object (tools, "changed", G_CALLBACK (update_status), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (canvas, "zoomed", G_CALLBACK (update_zoom), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (lab, "changed", G_CALLBACK (update_verdict), self, G_CONNECT_SWAPPED);
  update_status (self, tools);
  update_zoom (self, canvas);
}

void
meiro_status_bar_set_hint (MeiroStatusBar *self, const char *hint)
{
  meiro_label_update (self->game_hint, hint != NULL ? hint : "");
  gtk_widget_set_visible (GTK_WIDGET (self->game_hint), hint != NULL);
}

void
meiro_status_bar_show_scripts_button (MeiroStatusBar *self, gboolean visible)
{
  gtk_widget_set_visible (self->scripts_button, visible);
}
