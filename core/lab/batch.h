/* Runs many one-life bot games and totals the results. The totals do not depend on the number of jobs. */
#pragma once

#include "core/lab/solver.h"

#define MEIRO_MAX_GAMES 10000000
#define MEIRO_GRADED_BOTS ((1U << MEIRO_N_GRADES) - (1U << MEIRO_GRADE_NOVICE))

/* The length of the survival histogram, in seconds or turns. */
#define MEIRO_SURVIVAL_TIME 600

typedef enum
{
  MEIRO_HEAT_DEATHS,
  MEIRO_HEAT_TRAFFIC,   /* Ticks spent in the cell. */
  MEIRO_HEAT_LAST_FOOD, /* How often it held some of the last tenth of the food. */
  MEIRO_N_HEATS
} MeiroHeat;

/* Counts with a fixed scale, so that a colour means the same in every run. */
typedef struct
{
  const guint64 *counts; /* For each cell. NULL for no map. */
  gint64 n_games;
  double hottest; /* The count for each game that has the hottest colour. */
} MeiroHeatMap;

/* The hottest count over the coldest. */
#define MEIRO_HEAT_RANGE 100

typedef struct
{
  gint64 seed;
  MeiroGrade grade;
} MeiroBotGame;

typedef struct
{
  guint grades; /* A bit for each. */
  int n_games;  /* For each grade. Game i, from 0, has the session's seed plus i. */
  int n_jobs;
  GCancellable *cancellable;
  /* After a game, on the caller's thread. It may be NULL. */
  void (*on_progress) (double share, gpointer data);
  gpointer data;
  gboolean gathers_heat; /* Slows each tick. Without it, the report's heat maps are all 0. */
  gint64 deadline;       /* On the monotonic clock, at which it is cancelled. 0 for none. */
} MeiroBatch;

typedef struct
{
  gint64 n_games, n_cleared;
  gint64 n_timed_out; /* Games that met the limit of ticks. They are not cleared. */
  gint64 food_eaten, ticks;
  gint64 deaths[MEIRO_SURVIVAL_TIME]; /* In each second or turn. */
} MeiroTally;

typedef struct
{
  const MeiroGameModule *game;
  int n_food;
  MeiroTally tallies[MEIRO_N_GRADES];
  guint64 *heat[MEIRO_N_HEATS]; /* For each of the level's cells. */
  MeiroBotGame *deaths;         /* For each cell with deaths, the first of the best grade that died there. */
  MeiroProof proof;
} MeiroReport;

/* Only reads the session, which must not have begun. NULL if cancelled. */
MeiroReport *meiro_batch_run (const MeiroBatch *batch, const MeiroSession *session);
void meiro_report_free (MeiroReport *report);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroReport, meiro_report_free)

/* The map borrows the report's counts. */
MeiroHeatMap meiro_report_get_heat_map (const MeiroReport *report, MeiroHeat heat);

/* Plays one of a report's `deaths` again, until just after it. Restarts the session, and returns the tick of
 * the death. */
int meiro_batch_replay (MeiroSession *session, MeiroBotGame game, GCancellable *cancellable);

static inline double
meiro_tally_mean (const MeiroTally *tally, gint64 sum)
{
  return (double) sum / (double) tally->n_games;
}
