/* Looks for inputs that clear a level without a death. Finding none proves nothing.
 *
 * For a game of two sides it looks for a game that both play perfectly. */
#pragma once

#include "core/engine/session.h"

typedef enum
{
  MEIRO_GOAL_CLEAR,
  MEIRO_GOAL_PERFECT, /* With every point that there is to be had. */
} MeiroGoal;

/* How promising a state looks to the solver. Worth is compared only within a tier, and a higher tier is
 * further on. */
typedef struct
{
  int tier;
  gint64 value;
} MeiroEvaluation;

#define MEIRO_HOPELESS ((MeiroEvaluation){ .tier = -1 })

/* Something that a game has proved of a level, or failed to. */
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
  /* Gives each cell the MeiroResult of a move there, with perfect play. What it cannot solve in a second or
   * two stays undecided. */
  void (*find_hints) (gconstpointer setup, gconstpointer state, guint8 *results, GCancellable *cancellable);
};

typedef struct
{
  MeiroGoal goal;
  GTimeSpan patience;
  int n_jobs;
  GCancellable *cancellable;
  /* Now and then, on the caller's thread, with the share of the patience that is spent. It may be NULL. */
  void (*on_progress) (double share, gpointer data);
  gpointer data;
} MeiroSolving;

/* The session must not have begun. When a way is found, it has been played to the end with it.
 *
 * Given the time, the answer is the same for any number of jobs. */
gboolean meiro_solve (MeiroSession *session, const MeiroSolving *solving);
