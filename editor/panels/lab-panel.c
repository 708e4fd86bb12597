#include "editor/panels/lab-panel.h"

#include "config.h"
#include "core/engine/replay/replay.h"
#include "editor/panels/lab-charts.h"
#include "editor/panels/remix-panel.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

/* The choices of what to show on the level. The heat maps follow, in MeiroHeat's order. */
enum
{
  SHOW_NOTHING,
  SHOW_ROUTE,
  SHOW_FIRST_HEAT
};

static const char *const show_choices[] = { N_ ("Nothing"), N_ ("The solver's route"), N_ ("Deaths"),
                                            N_ ("Traffic"), N_ ("Left till last"),     NULL };

struct _MeiroLabPanel
{
  AdwBin parent_instance;

  MeiroLab *lab;
  MeiroCanvas *canvas;

  GtkLabel *verdict;
  GtkWidget *watch_button;
  GtkDropDown *showing;
  AdwBin *heat_scale;
  GtkLabel *rating;
  GtkSwitch *bots_play;
  GtkProgressBar *progress;
  AdwBin *clear_rates;
  AdwBin *survival;
  GtkLabel *proof;
  AdwBin *remix;
  GtkWidget *bots;
};

G_DEFINE_FINAL_TYPE (MeiroLabPanel, meiro_lab_panel, ADW_TYPE_BIN)

static guint watch_signal;

char *
meiro_lab_get_verdict (MeiroLab *lab)
{
  const MeiroOutcome *outcome = meiro_lab_get_outcome (lab, MEIRO_EXPERIMENT_SOLVE);

  if (outcome == NULL)
    return g_strdup (meiro_lab_get_progress (lab, MEIRO_EXPERIMENT_SOLVE) >= 0 ? _ ("Searching…") : "");
  if (outcome->solution == NULL)
    return outcome->is_playable ? g_strdup_printf (_ ("No way found in %d s"), MEIRO_SOLVER_SECONDS)
                                : g_strdup ("");
  if (outcome->announcement != NULL)
    return g_strdup_printf (_ ("With perfect play: %s"), outcome->announcement);

  int ticks = ((MeiroSegment *) outcome->solution->pdata[0])->ticks;

  if (meiro_lab_get_game (lab)->rules->turns != NULL)
    return g_strdup_printf (ngettext ("Cleared in %d turn ✓", "Cleared in %d turns ✓", ticks), ticks);
  return g_strdup_printf (_ ("Cleared in %.0f s ✓"), MAX (meiro_ticks_to_seconds (ticks), 1));
}

static const MeiroOutcome *
outcome_of (MeiroLabPanel *self, MeiroExperimentKind kind)
{
  static const MeiroOutcome none = { .is_playable = TRUE };
  const MeiroOutcome *outcome = meiro_lab_get_outcome (self->lab, kind);

  return outcome != NULL ? outcome : &none;
}

static void
mark_canvas (MeiroLabPanel *self)
{
  const MeiroJournal *route = outcome_of (self, MEIRO_EXPERIMENT_SOLVE)->route;
  const MeiroReport *report = outcome_of (self, MEIRO_EXPERIMENT_BATCH)->report;
  guint showing = gtk_drop_down_get_selected (self->showing);
  MeiroLabMarks marks = meiro_canvas_get_marks (self->canvas);

  marks.route = showing == SHOW_ROUTE && route != NULL ? route->trail : NULL;
  marks.heat = showing >= SHOW_FIRST_HEAT && report != NULL ? report->heat[showing - SHOW_FIRST_HEAT] : NULL;
  meiro_canvas_set_marks (self->canvas, marks);
  gtk_widget_set_visible (GTK_WIDGET (self->heat_scale), showing >= SHOW_FIRST_HEAT);
}

static void
update (MeiroLabPanel *self)
{
  const MeiroOutcome *solved = outcome_of (self, MEIRO_EXPERIMENT_SOLVE);
  const MeiroReport *report = outcome_of (self, MEIRO_EXPERIMENT_BATCH)->report;
  double progress = meiro_lab_get_progress (self->lab, MEIRO_EXPERIMENT_BATCH);
  g_autofree char *verdict =
      solved->is_playable ? meiro_lab_get_verdict (self->lab) : g_strdup (_ ("Not playable yet"));
  g_autofree char *rating = report != NULL
                                ? g_strdup_printf (_ ("Difficulty %.1f of 5"), meiro_report_rate (report))
                                : g_strdup (_ ("Difficulty"));

  gtk_widget_set_visible (self->bots, meiro_lab_get_game (self->lab)->bots->rate_levels);
  meiro_label_update (self->verdict, verdict);
  meiro_label_update (self->rating, rating);
  meiro_label_update (self->proof,
                      report != NULL && report->proof.key != NULL ? _ (report->proof.sentence) : "");
  gtk_widget_set_visible (GTK_WIDGET (self->proof), report != NULL && report->proof.key != NULL);
  gtk_widget_set_sensitive (self->watch_button, solved->solution != NULL);
  gtk_progress_bar_set_fraction (self->progress, MAX (progress, 0));
  gtk_widget_set_opacity (GTK_WIDGET (self->progress), progress >= 0);
  mark_canvas (self);
}

static void
update_bots (MeiroLabPanel *self)
{
  meiro_lab_set_wanted (self->lab, MEIRO_EXPERIMENT_BATCH,
                        gtk_widget_get_mapped (GTK_WIDGET (self))
                            && gtk_widget_is_sensitive (GTK_WIDGET (self))
                            && gtk_switch_get_active (self->bots_play));
}

static void
on_watch (MeiroLabPanel *self)
{
  g_signal_emit (self, watch_signal, 0, outcome_of (self, MEIRO_EXPERIMENT_SOLVE)->solution);
}

static void
meiro_lab_panel_dispose (GObject *object)
{
  MeiroLabPanel *self = MEIRO_LAB_PANEL (object);

  g_signal_handlers_disconnect_by_func (self, update_bots, NULL);
  if (self->lab != NULL)
    g_signal_handlers_disconnect_by_data (self->lab, self);
  g_clear_object (&self->lab);
  g_clear_object (&self->canvas);
  gtk_widget_dispose_template (GTK_WIDGET (object), MEIRO_TYPE_LAB_PANEL);
  G_OBJECT_CLASS (meiro_lab_panel_parent_class)->dispose (object);
}

static void
meiro_lab_panel_class_init (MeiroLabPanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = meiro_lab_panel_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, MEIRO_RESOURCES "/ui/lab-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MeiroLabPanel, verdict);
  gtk_widget_class_bind_template_child (widget_class, MeiroLabPanel, watch_button);
  gtk_widget_class_bind_template_child (widget_class, MeiroLabPanel, showing);
  gtk_widget_class_bind_template_child (widget_class, MeiroLabPanel, heat_scale);
  gtk_widget_class_bind_template_child (widget_class, MeiroLabPanel, rating);
  gtk_widget_class_bind_template_child (widget_class, MeiroLabPanel, bots_play);
  gtk_widget_class_bind_template_child (widget_class, MeiroLabPanel, progress);
  gtk_widget_class_bind_template_child (widget_class, MeiroLabPanel, clear_rates);
  gtk_widget_class_bind_template_child (widget_class, MeiroLabPanel, survival);
  gtk_widget_class_bind_template_child (widget_class, MeiroLabPanel, proof);
  gtk_widget_class_bind_template_child (widget_class, MeiroLabPanel, remix);
  gtk_widget_class_bind_template_child (widget_class, MeiroLabPanel, bots);
  watch_signal = g_signal_new ("watch", MEIRO_TYPE_LAB_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
meiro_lab_panel_init (MeiroLabPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  meiro_drop_down_set_choices (self->showing, show_choices);
  meiro_drop_down_set_label (self->showing, _ ("Show on the level"));
  adw_bin_set_child (self->heat_scale, meiro_heat_scale_new ());
}

MeiroLabPanel *
meiro_lab_panel_new (MeiroDocument *document, MeiroLab *lab, MeiroCanvas *canvas)
{
  MeiroLabPanel *self = g_object_new (MEIRO_TYPE_LAB_PANEL, NULL);

  self->lab = g_object_ref (lab);
  self->canvas = g_object_ref (canvas);
  adw_bin_set_child (self->clear_rates, meiro_clear_rates_new (lab));
  adw_bin_set_child (self->remix, meiro_remix_panel_new (document));
  adw_bin_set_child (self->survival, meiro_survival_chart_new (lab));

  g_signal_connect_swapped (lab, "changed", G_CALLBACK (update), self);
  g_signal_connect_swapped (self->showing, "notify::selected", G_CALLBACK (mark_canvas), self);
  g_signal_connect_swapped (self->watch_button, "clicked", G_CALLBACK (on_watch), self);
  g_signal_connect_swapped (self->bots_play, "notify::active", G_CALLBACK (update_bots), self);
  g_signal_connect (self, "map", G_CALLBACK (update_bots), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (update_bots), NULL);
  g_signal_connect (self, "state-flags-changed", G_CALLBACK (update_bots), NULL);
  update (self);
  return self;
}
