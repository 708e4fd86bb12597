#include "editor/panels/lab-panel.h"

#include "config.h"
#include "core/engine/replay/replay.h"
#include "editor/panels/balance-panel.h"
#include "editor/panels/death-list.h"
#include "editor/panels/lab-charts.h"
#include "editor/panels/remix-panel.h"
#include "editor/panels/setting-row.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>
#include <math.h>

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
  const MeiroLevelType *type; /* The type that the difficulty row was built for. */

  GtkLabel *verdict;
  GtkWidget *watch_button;
  GtkDropDown *showing;
  AdwBin *heat_scale;
  GtkWidget *heat_key;
  GtkLabel *coldest;
  GtkLabel *hottest;
  GtkLabel *heat_unit;
  GtkLabel *rating;
  GtkLabel *change;
  GtkLabel *timed_out;
  AdwBin *difficulty;
  AdwBin *balance;
  AdwBin *deaths;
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
label_heat (MeiroLabPanel *self, const MeiroHeatMap *map, MeiroHeat heat)
{
  const char *units[MEIRO_N_HEATS] = {
    _ ("Deaths on a cell, in %'d games"),
    meiro_lab_get_game (self->lab)->rules->turns != NULL ? _ ("Turns spent on a cell, in %'d games")
                                                         : _ ("Ticks spent on a cell, in %'d games"),
    _ ("Times among the last food, in %'d games"),
  };
  double hottest = map->hottest * (double) map->n_games;
  g_autofree char *low = g_strdup_printf ("%'.0f", hottest / MEIRO_HEAT_RANGE);
  g_autofree char *high = g_strdup_printf ("%'.0f", hottest);
  g_autofree char *unit = g_strdup_printf (units[heat], (int) map->n_games);

  meiro_label_update (self->coldest, low);
  meiro_label_update (self->hottest, high);
  meiro_label_update (self->heat_unit, unit);
}

static void
mark_canvas (MeiroLabPanel *self)
{
  const MeiroJournal *route = outcome_of (self, MEIRO_EXPERIMENT_SOLVE)->route;
  const MeiroReport *report = outcome_of (self, MEIRO_EXPERIMENT_BATCH)->report;
  guint showing = gtk_drop_down_get_selected (self->showing);
  MeiroLabMarks marks = meiro_canvas_get_marks (self->canvas);

  marks.route = showing == SHOW_ROUTE && route != NULL ? route->trail : NULL;
  marks.heat = showing >= SHOW_FIRST_HEAT && report != NULL
                   ? meiro_report_get_heat_map (report, showing - SHOW_FIRST_HEAT)
                   : (MeiroHeatMap){ NULL };
  meiro_canvas_set_marks (self->canvas, marks);
  gtk_widget_set_visible (self->heat_key, showing >= SHOW_FIRST_HEAT);
  if (marks.heat.counts != NULL)
    label_heat (self, &marks.heat, showing - SHOW_FIRST_HEAT);
}

/* NULL when there is nothing to compare. The change is that of the figures as they are shown. */
static char *
describe_change (const MeiroFigures *figures, const MeiroFigures *earlier)
{
  if (earlier == NULL)
    return NULL;

  double before = round (10 * earlier->rating.value) / 10;

  if (figures == NULL)
    return g_strdup_printf (_ ("Was %.1f"), before);

  double change = round (10 * figures->rating.value) / 10 - before;

  if (!meiro_estimates_differ (figures->rating, earlier->rating) || fabs (change) < 0.05)
    return g_strdup_printf (_ ("Was %.1f. The change is within chance."), before);
  return g_strdup_printf (change < 0 ? _ ("Was %.1f. Easier by %.1f.") : _ ("Was %.1f. Harder by %.1f."),
                          before, fabs (change));
}

/* NULL when every game came to an end. */
static char *
describe_time_outs (const MeiroReport *report)
{
  int n_games = 0;

  for (MeiroGrade grade = 0; report != NULL && grade < MEIRO_N_GRADES; grade++)
    n_games += (int) report->tallies[grade].n_timed_out;
  return n_games > 0
             ? g_strdup_printf (ngettext ("%d game ran out of time, and counts as not cleared.",
                                          "%d games ran out of time, and count as not cleared.", n_games),
                                n_games)
             : NULL;
}

static void
show_note (GtkLabel *label, const char *text)
{
  meiro_label_update (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

static void
update (MeiroLabPanel *self)
{
  const MeiroOutcome *solved = outcome_of (self, MEIRO_EXPERIMENT_SOLVE);
  const MeiroReport *report = outcome_of (self, MEIRO_EXPERIMENT_BATCH)->report;
  double progress = meiro_lab_get_progress (self->lab, MEIRO_EXPERIMENT_BATCH);
  g_autofree char *verdict =
      solved->is_playable ? meiro_lab_get_verdict (self->lab) : g_strdup (_ ("Not playable yet"));
  const MeiroFigures *figures = meiro_lab_get_figures (self->lab);
  g_autofree char *rating =
      figures != NULL ? g_strdup_printf (_ ("Difficulty %.1f of 5"), round (10 * figures->rating.value) / 10)
                      : g_strdup (_ ("Difficulty"));
  g_autofree char *change = describe_change (figures, meiro_lab_get_earlier_figures (self->lab));
  g_autofree char *time_outs = describe_time_outs (report);

  gtk_widget_set_visible (self->bots, meiro_lab_get_game (self->lab)->bots->rate_levels);
  meiro_label_update (self->verdict, verdict);
  meiro_label_update (self->rating, rating);
  show_note (self->change, change);
  show_note (self->timed_out, time_outs);
  show_note (self->proof, report != NULL && report->proof.key != NULL ? _ (report->proof.sentence) : NULL);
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
watch (gpointer self, GPtrArray *replay, int first_tick)
{
  g_signal_emit (self, watch_signal, 0, replay, first_tick);
}

static void
on_watch (MeiroLabPanel *self)
{
  watch (self, outcome_of (self, MEIRO_EXPERIMENT_SOLVE)->solution, 0);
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
  meiro_widget_dispose_template (object);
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
  gtk_widget_class_bind_template_child (widget_class, MeiroLabPanel, heat_key);
  gtk_widget_class_bind_template_child (widget_class, MeiroLabPanel, coldest);
  gtk_widget_class_bind_template_child (widget_class, MeiroLabPanel, hottest);
  gtk_widget_class_bind_template_child (widget_class, MeiroLabPanel, heat_unit);
  gtk_widget_class_bind_template_child (widget_class, MeiroLabPanel, change);
  gtk_widget_class_bind_template_child (widget_class, MeiroLabPanel, timed_out);
  gtk_widget_class_bind_template_child (widget_class, MeiroLabPanel, difficulty);
  gtk_widget_class_bind_template_child (widget_class, MeiroLabPanel, balance);
  gtk_widget_class_bind_template_child (widget_class, MeiroLabPanel, deaths);
  watch_signal = g_signal_new ("watch", MEIRO_TYPE_LAB_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_INT);
}

static void
update_level_type (MeiroLabPanel *self, MeiroDocument *document)
{
  if (self->type == meiro_document_get_committed (document)->type)
    return;
  self->type = meiro_document_get_committed (document)->type;
  adw_bin_set_child (self->difficulty, meiro_setting_row_new (document, &meiro_difficulty_rule));
  gtk_widget_set_visible (GTK_WIDGET (self->difficulty), self->type->has_difficulty);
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
meiro_lab_panel_new (MeiroToolState *tools, MeiroLab *lab, MeiroCanvas *canvas)
{
  MeiroDocument *document = meiro_tool_state_get_document (tools);
  MeiroLabPanel *self = g_object_new (MEIRO_TYPE_LAB_PANEL, NULL);

  self->lab = g_object_ref (lab);
  self->canvas = g_object_ref (canvas);
  adw_bin_set_child (self->clear_rates, meiro_clear_rates_new (lab));
  update_level_type (self, document);
  adw_bin_set_child (self->balance, meiro_balance_panel_new (tools, canvas));
  adw_bin_set_child (self->deaths, meiro_death_list_new (document, lab, watch, self));
  adw_bin_set_child (self->remix, meiro_remix_panel_new (document));
  adw_bin_set_child (self->survival, meiro_survival_chart_new (lab));

  g_signal_connect_object (document, "changed", G_CALLBACK (update_level_type), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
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

void
meiro_lab_panel_dismiss_suggestions (MeiroLabPanel *self)
{
  meiro_balance_panel_dismiss (MEIRO_BALANCE_PANEL (adw_bin_get_child (self->balance)));
}
