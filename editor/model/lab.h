/* Plays a document's level in the background, once it has been unchanged for a moment.
 *
 * Any edit drops the outcomes at once, so they always describe the current level. It emits "changed" when an
 * outcome is added or dropped, and periodically while the bots play. */
#pragma once

#include "core/lab/rating.h"
#include "editor/model/document.h"
#include "editor/model/experiment.h"

#define MEIRO_TYPE_LAB (meiro_lab_get_type ())
G_DECLARE_FINAL_TYPE (MeiroLab, meiro_lab, MEIRO, LAB, GObject)

/* It runs nothing until meiro_lab_set_wanted() is called. */
MeiroLab *meiro_lab_new (MeiroDocument *document);

const MeiroGameModule *meiro_lab_get_game (MeiroLab *self);

/* Cancels an experiment that is no longer wanted, but keeps a finished outcome. */
void meiro_lab_set_wanted (MeiroLab *self, MeiroExperimentKind kind, gboolean wanted);

/* NULL until there is one. */
const MeiroOutcome *meiro_lab_get_outcome (MeiroLab *self, MeiroExperimentKind kind);

/* What is kept of a batch to compare the next one with. */
typedef struct
{
  MeiroEstimate rating;
  MeiroEstimate clear_rates[MEIRO_N_GRADES];
} MeiroFigures;

/* Of the present level. NULL until the bots have played it. */
const MeiroFigures *meiro_lab_get_figures (MeiroLab *self);

/* From before the last edits of cells or rules. NULL if the bots have played no earlier level. */
const MeiroFigures *meiro_lab_get_earlier_figures (MeiroLab *self);

/* From 0 to 1, or negative when the experiment is not running. */
double meiro_lab_get_progress (MeiroLab *self, MeiroExperimentKind kind);
