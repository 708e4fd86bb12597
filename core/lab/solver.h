/* Searches for inputs that clear a level without a death. Finding none proves nothing. In a two-player game
 * it searches for perfect play by both. */
#pragma once

#include "core/engine/session.h"

typedef enum
{
  MEIRO_GOAL_CLEAR,
  MEIRO_GOAL_PERFECT, /* With the highest possible score. */
} MeiroGoal;

/* How promising a state is. A higher tier is further on, and values are compared only within a tier. */
typedef struct
{
  int tier;
  gint64 value;
} MeiroEvaluation;

#define MEIRO_HOPELESS ((MeiroEvaluation){ .tier = -1 })

/* A property of a level that a game has proved, or failed to prove. */
typedef struct
{
  const char *key; /* In JSON. NULL when there is nothing to say. */
  gboolean holds;
  const char *sentence; /* Untranslated. */
} MeiroProof;

/* How a game is solved: by a beam search with a heuristic, or else exactly. */
struct MeiroGameSolver
{
  /* Whether there is a choice to make now. Until then the search holds its last input. */
  gboolean (*takes_input) (gconstpointer state);
  /* One heuristic serves one thread. */
  gpointer (*new_heuristic) (gconstpointer setup, MeiroGoal goal);
  void (*free_heuristic) (gpointer heuristic);
  MeiroEvaluation (*evaluate) (gpointer heuristic, gconstpointer state);

  /* The rest may be NULL. This lists the few inputs worth trying, where there are too many to try all. */
  int (*list_moves) (gpointer heuristic, gconstpointer state, MeiroInput moves[MEIRO_MAX_LEGAL_INPUTS]);
  MeiroProof (*prove) (gconstpointer setup);
  /* Appends a game in which both players play perfectly. FALSE when it was stopped first. */
  gboolean (*solve_exactly) (gconstpointer setup, gconstpointer state, GArray *track,
                             gboolean (*should_stop) (gpointer data), gpointer data);
  /* Fills in the MeiroResult of a move at each cell, given perfect play. Cells that it cannot solve in a
   * second or two stay undecided. */
  void (*find_hints) (gconstpointer setup, gconstpointer state, guint8 *results, GCancellable *cancellable);
};

typedef struct
{
  MeiroGoal goal;
  GTimeSpan time_limit;
  int n_jobs;
  GCancellable *cancellable;
  /* Called periodically on the caller's thread, with the share of the time limit used. May be NULL. */
  void (*on_progress) (double share, gpointer data);
  gpointer data;
} MeiroSolveOptions;

/* The session must not have begun. On success it has been played to the end with the solution. Given enough
 * time, the result does not depend on the number of jobs. */
gboolean meiro_solve (MeiroSession *session, const MeiroSolveOptions *solving);
