/* One piece of the lab's work, on a thread of its own. */
#pragma once

#include "core/lab/batch.h"
#include "core/lab/journal.h"
#include "core/lab/remix.h"

#define MEIRO_SOLVER_SECONDS 5
#define MEIRO_LAB_GAMES 250

typedef enum
{
  MEIRO_EXPERIMENT_SOLVE,
  MEIRO_EXPERIMENT_BATCH,
  MEIRO_N_EXPERIMENTS, /* Those above follow every change. */
  MEIRO_EXPERIMENT_REMIX
} MeiroExperimentKind;

/* What an experiment leaves. Whatever it did not find is NULL. */
typedef struct
{
  gboolean is_playable;
  const char *announcement; /* Of the solution's end, in a game of two sides. */
  GPtrArray *solution;      /* A replay. */
  MeiroJournal *route;
  MeiroReport *report;
  GArray *twists; /* Of MeiroTwistRating. */
} MeiroOutcome;

void meiro_outcome_clear (MeiroOutcome *outcome);

typedef struct MeiroExperiment MeiroExperiment;

/* It works on a copy of the level. The callback comes from the main loop, takes the outcome, and is the end
 * of it. */
MeiroExperiment *meiro_experiment_start (MeiroExperimentKind kind, const MeiroLevel *level,
                                         void (*callback) (MeiroExperimentKind kind, MeiroOutcome outcome,
                                                           gpointer data),
                                         gpointer data);

/* There will be no callback, and it must not be used again. This does not wait for the thread. */
void meiro_experiment_cancel (MeiroExperiment *experiment);

/* From 0 to 1. */
double meiro_experiment_get_progress (const MeiroExperiment *experiment);
