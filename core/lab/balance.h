/* Searches for small edits that bring a level's rating toward a target. Given time, a seed gives the same on
 * any cores. */
#pragma once

#include "core/base/random.h"
#include "core/lab/rating.h"

#define MEIRO_MAX_EDITED_CELLS 16
#define MEIRO_MAX_SUGGESTIONS 3
#define MEIRO_BALANCE_SECONDS 20
#define MEIRO_NEAR_TARGET 0.1 /* A rating that is nearer needs no edit. */

typedef struct
{
  const char *label; /* Untranslated. Says what it does. */
  int n_cells;
  MeiroPoint cells[MEIRO_MAX_EDITED_CELLS];
  MeiroCell kinds[MEIRO_MAX_EDITED_CELLS];
} MeiroEdit;

/* A game's small edits. */
struct MeiroBalancer
{
  /* Makes one at random inside the area, which keeps the level's symmetry. FALSE if this try came to nothing.
   */
  gboolean (*propose) (const MeiroLevel *level, MeiroRect area, gboolean easier, MeiroRandom *random,
                       MeiroEdit *edit);
};

typedef struct
{
  MeiroEdit edit;
  MeiroEstimate rating; /* With the edit. */
} MeiroSuggestion;

typedef struct
{
  MeiroEstimate before;
  int length;
  MeiroSuggestion items[MEIRO_MAX_SUGGESTIONS]; /* Best first. No two share a cell. */
} MeiroSuggestions;

typedef struct
{
  double target;
  MeiroRect area; /* Empty for the whole level. */
  GTimeSpan time_limit;
  int n_jobs;
  GCancellable *cancellable;
  /* Both are called on the caller's thread, and may be NULL. The second gets the best so far. */
  void (*on_progress) (double share, gpointer data);
  void (*on_suggestions) (const MeiroSuggestions *suggestions, gpointer data);
  gpointer data;
} MeiroBalanceOptions;

void meiro_edit_apply (const MeiroEdit *edit, MeiroLevel *level);
gboolean meiro_edit_equal (const MeiroEdit *a, const MeiroEdit *b);

/* Single edits, none of which adds an error or a warning. The session gives the level, its difficulty and the
 * seed. */
MeiroSuggestions meiro_balance_suggest (const MeiroSession *session, const MeiroBalanceOptions *options);

typedef struct
{
  MeiroLevel *level; /* NULL when nothing helps. */
  MeiroEstimate before,
      after; /* From games that the search did not choose by. 0 if there was no time for them. */
} MeiroBalance;

/* Takes the best edit again and again, until the target is met or MEIRO_MAX_EDITED_CELLS have changed. */
MeiroBalance meiro_balance (const MeiroSession *session, const MeiroBalanceOptions *options);
