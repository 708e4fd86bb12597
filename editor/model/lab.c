#include "editor/model/lab.h"

#include "core/engine/pack.h"
#include "core/level/game-module.h"
#include "core/level/settings.h"

#define DEBOUNCE_MILLISECONDS 350
#define PROGRESS_MILLISECONDS 150

typedef struct
{
  gboolean is_wanted;
  MeiroExperiment *experiment; /* While it runs. */
  gboolean has_outcome;
  MeiroOutcome outcome;
} Slot;

struct _MeiroLab
{
  GObject parent_instance;

  MeiroDocument *document;
  MeiroLevel *level; /* The level that the experiments run on, as it is played. */
  guint index;
  Slot slots[MEIRO_N_EXPERIMENTS];
  MeiroFigures latest, earlier; /* Of the last two levels played. A rating of 0 means none. */
  char *latest_identity; /* Follows from the cells and rules, so that a new title makes no new level. */
  guint debounce_source;
  guint progress_source;
};

G_DEFINE_FINAL_TYPE (MeiroLab, meiro_lab, G_TYPE_OBJECT)

static guint changed_signal;

static gboolean
report_progress (gpointer data)
{
  MeiroLab *self = data;

  if (self->slots[MEIRO_EXPERIMENT_BATCH].experiment == NULL)
    {
      self->progress_source = 0;
      return G_SOURCE_REMOVE;
    }
  g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_CONTINUE;
}

static void
keep_figures (MeiroLab *self, const MeiroReport *report)
{
  MeiroFigures figures = { meiro_report_rate (report) };
  g_autoptr (MeiroPack) pack = meiro_pack_new_of_one (self->level, "");
  g_autofree char *identity = meiro_pack_identify (pack);

  for (MeiroGrade grade = MEIRO_GRADE_NOVICE; grade < MEIRO_N_GRADES; grade++)
    figures.clear_rates[grade] = meiro_tally_get_clear_rate (&report->tallies[grade]);
  if (g_strcmp0 (identity, self->latest_identity) != 0)
    self->earlier = self->latest;
  self->latest = figures;
  g_free (self->latest_identity);
  self->latest_identity = g_steal_pointer (&identity);
}

static void
on_outcome (MeiroExperimentKind kind, MeiroOutcome outcome, gpointer data)
{
  MeiroLab *self = data;

  if (outcome.report != NULL)
    keep_figures (self, outcome.report);
  self->slots[kind] = (Slot){ self->slots[kind].is_wanted, NULL, TRUE, outcome };
  g_signal_emit (self, changed_signal, 0);
}

static void
start_experiments (gpointer data)
{
  MeiroLab *self = data;

  self->debounce_source = 0;
  /* Wait for the gesture in progress to end. */
  if (meiro_document_get_level (self->document) != meiro_document_get_committed (self->document))
    return;

  for (MeiroExperimentKind kind = 0; kind < MEIRO_N_EXPERIMENTS; kind++)
    {
      Slot *slot = &self->slots[kind];

      if (slot->is_wanted && !slot->has_outcome && slot->experiment == NULL)
        slot->experiment = meiro_experiment_start (kind, self->level, on_outcome, self);
    }
  if (self->progress_source == 0)
    self->progress_source = g_timeout_add (PROGRESS_MILLISECONDS, report_progress, self);
  g_signal_emit (self, changed_signal, 0);
}

static void
start_soon (MeiroLab *self)
{
  g_clear_handle_id (&self->debounce_source, g_source_remove);
  self->debounce_source = g_timeout_add_once (DEBOUNCE_MILLISECONDS, start_experiments, self);
}

/* Returns whether there was an outcome or an experiment to drop. */
static gboolean
clear_slots (MeiroLab *self)
{
  gboolean any = FALSE;

  for (Slot *slot = self->slots; slot < self->slots + MEIRO_N_EXPERIMENTS; slot++)
    {
      any |= slot->has_outcome || slot->experiment != NULL;
      g_clear_pointer (&slot->experiment, meiro_experiment_cancel);
      meiro_outcome_clear (&slot->outcome);
      slot->has_outcome = FALSE;
    }
  return any;
}

static void
on_document_changed (MeiroLab *self)
{
  guint index = meiro_document_get_index (self->document);
  g_autoptr (MeiroLevel) level =
      meiro_level_copy_at (meiro_document_get_level (self->document), (int) index + 1);

  start_soon (self);
  if (meiro_level_equal (self->level, level))
    return;
  if (level->type != self->level->type || index != self->index)
    self->latest = self->earlier = (MeiroFigures){ 0 };
  meiro_level_free (self->level);
  self->level = g_steal_pointer (&level);
  self->index = index;
  if (clear_slots (self))
    g_signal_emit (self, changed_signal, 0);
}

static void
meiro_lab_finalize (GObject *object)
{
  MeiroLab *self = MEIRO_LAB (object);

  clear_slots (self);
  g_clear_handle_id (&self->debounce_source, g_source_remove);
  g_clear_handle_id (&self->progress_source, g_source_remove);
  meiro_level_free (self->level);
  g_free (self->latest_identity);
  g_object_unref (self->document);
  G_OBJECT_CLASS (meiro_lab_parent_class)->finalize (object);
}

static void
meiro_lab_class_init (MeiroLabClass *class)
{
  G_OBJECT_CLASS (class)->finalize = meiro_lab_finalize;
  changed_signal =
      g_signal_new ("changed", MEIRO_TYPE_LAB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
meiro_lab_init (MeiroLab *self)
{
}

MeiroLab *
meiro_lab_new (MeiroDocument *document)
{
  MeiroLab *self = g_object_new (MEIRO_TYPE_LAB, NULL);

  self->document = g_object_ref (document);
  self->level = meiro_document_copy_as_played (document);
  self->index = meiro_document_get_index (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self, G_CONNECT_SWAPPED);
  return self;
}

const MeiroGameModule *
meiro_lab_get_game (MeiroLab *self)
{
  return meiro_game_of (meiro_document_get_level (self->document));
}

void
meiro_lab_set_wanted (MeiroLab *self, MeiroExperimentKind kind, gboolean wanted)
{
  Slot *slot = &self->slots[kind];

  if (wanted == slot->is_wanted)
    return;
  slot->is_wanted = wanted;
  if (wanted)
    start_soon (self);
  else
    g_clear_pointer (&slot->experiment, meiro_experiment_cancel);
  g_signal_emit (self, changed_signal, 0);
}

const MeiroOutcome *
meiro_lab_get_outcome (MeiroLab *self, MeiroExperimentKind kind)
{
  return self->slots[kind].has_outcome ? &self->slots[kind].outcome : NULL;
}

const MeiroFigures *
meiro_lab_get_figures (MeiroLab *self)
{
  return self->slots[MEIRO_EXPERIMENT_BATCH].outcome.report != NULL ? &self->latest : NULL;
}

const MeiroFigures *
meiro_lab_get_earlier_figures (MeiroLab *self)
{
  const MeiroFigures *earlier = meiro_lab_get_figures (self) != NULL ? &self->earlier : &self->latest;

  return earlier->rating.value > 0 ? earlier : NULL;
}

double
meiro_lab_get_progress (MeiroLab *self, MeiroExperimentKind kind)
{
  return self->slots[kind].experiment != NULL ? meiro_experiment_get_progress (self->slots[kind].experiment)
                                              : -1;
}
