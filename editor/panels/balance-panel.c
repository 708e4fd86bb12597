#include "editor/panels/balance-panel.h"

#include "config.h"
#include "core/draw/suggestion-marks.h"
#include "editor/model/suggester.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

struct _MeiroBalancePanel
{
  GtkBox parent_instance;

  MeiroToolState *tools;
  MeiroCanvas *canvas;
  MeiroSuggester *suggester;
  gboolean is_in_selection;

  GtkWidget *easier;
  GtkWidget *harder;
  GtkBox *results;
  GtkLabel *status;
  GtkWidget *dismiss;
  GtkProgressBar *progress;
  GtkWidget *rows[MEIRO_MAX_SUGGESTIONS];
};

G_DEFINE_FINAL_TYPE (MeiroBalancePanel, meiro_balance_panel, GTK_TYPE_BOX)

static const char *
describe_search (MeiroBalancePanel *self)
{
  MeiroSuggesterState state = meiro_suggester_get_state (self->suggester);

  if (state == MEIRO_SUGGESTER_UNPLAYABLE)
    return _ ("Not playable yet");
  if (meiro_suggester_get_suggestions (self->suggester)->length > 0)
    return _ ("Click a change to take it, here or on the level.");
  if (state != MEIRO_SUGGESTER_FINISHED)
    return _ ("Bots are trying small changes…");
  return self->is_in_selection ? _ (
             "No small change in the selection helped. In a symmetric maze, select both sides to let walls change.")
                               : _ ("No small change helped. Try the ghosts' number or speed, under Level.");
}

static void
update (MeiroBalancePanel *self)
{
  MeiroSuggesterState state = meiro_suggester_get_state (self->suggester);
  const MeiroSuggestions *suggestions = meiro_suggester_get_suggestions (self->suggester);
  MeiroLabMarks marks = meiro_canvas_get_marks (self->canvas);

  gtk_widget_set_visible (GTK_WIDGET (self->results), state != MEIRO_SUGGESTER_IDLE);
  meiro_label_update (self->status, describe_search (self));
  gtk_widget_set_opacity (GTK_WIDGET (self->progress), state == MEIRO_SUGGESTER_SEARCHING);
  gtk_progress_bar_set_fraction (self->progress, meiro_suggester_get_progress (self->suggester));
  for (int i = 0; i < MEIRO_MAX_SUGGESTIONS; i++)
    {
      gtk_widget_set_visible (self->rows[i], i < suggestions->length);
      if (i >= suggestions->length)
        continue;

      g_autofree char *name = g_strdup_printf ("%c  %s", 'A' + i, _ (suggestions->items[i].edit.label));
      g_autofree char *effect = meiro_suggestion_format_effect (suggestions, i);

      meiro_figure_button_update (self->rows[i], name, effect);
    }
  marks.suggestions = *suggestions;
  meiro_canvas_set_marks (self->canvas, marks);
}

static void
on_search (MeiroBalancePanel *self, GtkWidget *button)
{
  MeiroRect area = meiro_tool_state_get_selected (self->tools);

  self->is_in_selection = !meiro_rect_is_empty (area);
  meiro_suggester_start (self->suggester, button == self->easier, area);
}

static void
on_row_clicked (MeiroBalancePanel *self, GtkWidget *row)
{
  /* The row is about to hide. */
  if (gtk_widget_has_focus (row))
    gtk_widget_grab_focus (self->easier);
  for (int i = 0; i < MEIRO_MAX_SUGGESTIONS; i++)
    if (row == self->rows[i])
      meiro_suggester_take (self->suggester, i);
}

static void
show_if_supported (MeiroBalancePanel *self, MeiroDocument *document)
{
  gtk_widget_set_visible (GTK_WIDGET (self),
                          meiro_game_of (meiro_document_get_level (document))->balancer != NULL);
}

/* Out of sight, the search would take the processor from a game, and a click on the level would be a
 * surprise. */
static void
meiro_balance_panel_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (meiro_balance_panel_parent_class)->unmap (widget);
  meiro_balance_panel_dismiss (MEIRO_BALANCE_PANEL (widget));
}

static void
meiro_balance_panel_dispose (GObject *object)
{
  MeiroBalancePanel *self = MEIRO_BALANCE_PANEL (object);

  g_clear_object (&self->suggester);
  g_clear_object (&self->canvas);
  g_clear_object (&self->tools);
  meiro_widget_dispose_template (object);
}

static void
meiro_balance_panel_class_init (MeiroBalancePanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = meiro_balance_panel_dispose;
  widget_class->unmap = meiro_balance_panel_unmap;
  gtk_widget_class_set_template_from_resource (widget_class, MEIRO_RESOURCES "/ui/balance-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MeiroBalancePanel, easier);
  gtk_widget_class_bind_template_child (widget_class, MeiroBalancePanel, harder);
  gtk_widget_class_bind_template_child (widget_class, MeiroBalancePanel, results);
  gtk_widget_class_bind_template_child (widget_class, MeiroBalancePanel, status);
  gtk_widget_class_bind_template_child (widget_class, MeiroBalancePanel, dismiss);
  gtk_widget_class_bind_template_child (widget_class, MeiroBalancePanel, progress);
}

static void
meiro_balance_panel_init (MeiroBalancePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < MEIRO_MAX_SUGGESTIONS; i++)
    {
      self->rows[i] = meiro_figure_button_new ();
      gtk_box_append (self->results, self->rows[i]);
      g_signal_connect_swapped (self->rows[i], "clicked", G_CALLBACK (on_row_clicked), self);
    }
  g_signal_connect_swapped (self->easier, "clicked", G_CALLBACK (on_search), self);
  g_signal_connect_swapped (self->harder, "clicked", G_CALLBACK (on_search), self);
}

GtkWidget *
meiro_balance_panel_new (MeiroToolState *tools, MeiroCanvas *canvas)
{
  MeiroBalancePanel *self = g_object_new (MEIRO_TYPE_BALANCE_PANEL, NULL);
  MeiroDocument *document = meiro_tool_state_get_document (tools);

  self->tools = g_object_ref (tools);
  self->canvas = g_object_ref (canvas);
  self->suggester = meiro_suggester_new (document);
  g_signal_connect_swapped (self->suggester, "changed", G_CALLBACK (update), self);
  g_signal_connect_object (document, "changed", G_CALLBACK (show_if_supported), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->dismiss, "clicked", G_CALLBACK (meiro_suggester_dismiss), self->suggester,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (canvas, "suggestion-clicked", G_CALLBACK (meiro_suggester_take), self->suggester,
                           G_CONNECT_SWAPPED);
  show_if_supported (self, document);
  update (self);
  return GTK_WIDGET (self);
}

void
meiro_balance_panel_dismiss (MeiroBalancePanel *self)
{
  if (self->suggester != NULL)
    meiro_suggester_dismiss (self->suggester);
}
