/* One of the lab's background jobs: a solve, a batch of bots' games or a remix. */
#pragma once

#include "core/lab/death-spots.h"
#include "core/lab/journal.h"
#include "core/lab/remix.h"

#define MEIRO_SOLVER_SECONDS 5
#define MEIRO_LAB_GAMES 250

typedef enum
{
  MEIRO_EXPERIMENT_SOLVE,
  MEIRO_EXPERIMENT_BATCH,
  MEIRO_N_EXPERIMENTS, /* The kinds above run again after every change. */
  MEIRO_EXPERIMENT_REMIX
} MeiroExperimentKind;

/* An experiment's results. Anything that it did not find is NULL. */
typedef struct
{
  gboolean is_playable;
  const char *announcement; /* The solution's result, in a two-player game. */
  GPtrArray *solution;      /* A replay. */
  MeiroJournal *route;
  MeiroReport *report;
  int n_spots;
  MeiroDeathSpot spots[MEIRO_MAX_DEATH_SPOTS];
  GPtrArray *deaths[MEIRO_MAX_DEATH_SPOTS]; /* A replay of one at each spot, */
  int death_ticks[MEIRO_MAX_DEATH_SPOTS];   /* and when it happens. */
  GArray *twists;                           /* Of MeiroTwistRating. */
} MeiroOutcome;

void meiro_outcome_clear (MeiroOutcome *outcome);

typedef struct MeiroExperiment MeiroExperiment;
typedef void (*MeiroOutcomeFunc) (MeiroExperimentKind kind, MeiroOutcome outcome, gpointer data);

/* Works on a copy of the level. The callback runs in the main loop and takes ownership of the outcome. The
 * experiment is then freed. */
MeiroExperiment *meiro_experiment_start (MeiroExperimentKind kind, const MeiroLevel *level,
                                         MeiroOutcomeFunc callback, gpointer data);

/* The callback will not run, and the experiment must not be used again. Does not wait for the thread. */
void meiro_experiment_cancel (MeiroExperiment *experiment);

/* From 0 to 1. */
double meiro_experiment_get_progress (const MeiroExperiment *experiment);
