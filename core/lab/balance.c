/* A rating is noisy, and games are dear. So a round tries many edits on a few games, the better of them on
 * more, and only the best on enough to tell. Each stage plays new seeds, so that an edit's luck does not
 * count twice. */
#include "core/lab/balance.h"

#include "core/level/findings.h"

#include <math.h>

#define MAX_CANDIDATES 18
#define MAX_PROPOSALS 2000
#define SUGGESTING_ROUNDS 4
#define MAX_ROUNDS 12

/* Games for each grade. */
#define PILOT_GAMES 4
#define FULL_GAMES 200

/* A level whose games last longer than this gets fewer of them, down to a tenth. */
#define USUAL_GAME_TICKS 3000
#define MAX_THINNING 10

/* Of the time, kept for rating the result. */
#define LAST_SHARE 0.15

#define N_STAGES 3

/* How many edits a stage plays, and how many games each. */
typedef struct
{
  int n_edits, n_games;
} Round[N_STAGES];

/* The first is small, so that there is soon something to show. */
static const Round first_round = { { 8, 10 }, { 2, 30 }, { 2, 120 } };
static const Round later_round = { { MAX_CANDIDATES, 10 }, { 5, 40 }, { 2, FULL_GAMES } };

typedef struct
{
  const MeiroSession *session;
  const MeiroBalanceOptions *options;
  MeiroRandom random;
  gint64 start, deadline;
  gboolean is_stopped;
  double thinning;

  const MeiroLevel *level; /* With the edits taken so far. */
  int cells_left;
  MeiroSuggestions best;
} Search;

void
meiro_edit_apply (const MeiroEdit *edit, MeiroLevel *level)
{
  for (int i = 0; i < edit->n_cells; i++)
    meiro_level_set (level, edit->cells[i], edit->kinds[i]);
}

static MeiroLevel *
copy_with (const MeiroLevel *level, const MeiroEdit *edit)
{
  MeiroLevel *copy = meiro_level_copy (level);

  meiro_edit_apply (edit, copy);
  return copy;
}

/* NULL once the search has been stopped. */
static MeiroReport *
play (Search *search, const MeiroLevel *level, int n_games)
{
  const MeiroBalanceOptions *options = search->options;
  MeiroStartOptions start = { search->session->options.difficulty,
                              (gint64) (meiro_random_next (&search->random) >> 2) };
  g_autoptr (MeiroSession) session =
      search->is_stopped
          ? NULL
          : meiro_session_prepare (search->session->game, level, &start, options->cancellable, NULL);
  MeiroReport *report =
      session != NULL ? meiro_batch_run (
          &(MeiroBatch){ MEIRO_GRADED_BOTS, (int) ceil (n_games / search->thinning), options->n_jobs,
                         options->cancellable, .deadline = search->deadline },
          session)
                      : NULL;

  search->is_stopped = report == NULL;
  if (options->on_progress != NULL)
    options->on_progress (
        MIN ((double) (g_get_monotonic_time () - search->start) / (double) options->time_limit, 1),
        options->data);
  return report;
}

static MeiroEstimate
rate (Search *search, const MeiroLevel *level, int n_games)
{
  g_autoptr (MeiroReport) report = play (search, level, n_games);

  return report != NULL ? meiro_report_rate (report) : (MeiroEstimate){ 0 };
}

static Search
begin (const MeiroSession *session, const MeiroBalanceOptions *options, double time_share)
{
  gint64 start = g_get_monotonic_time ();
  Search search = { session,
                    options,
                    { session->options.seed },
                    start,
                    start + (gint64) (time_share * (double) options->time_limit),
                    .thinning = 1,
                    .level = session->level,
                    .cells_left = MEIRO_MAX_EDITED_CELLS };
  g_autoptr (MeiroReport) pilot = play (&search, session->level, PILOT_GAMES);
  double ticks = 0;

  for (MeiroGrade grade = MEIRO_GRADE_NOVICE; pilot != NULL && grade < MEIRO_N_GRADES; grade++)
    ticks += meiro_tally_mean (&pilot->tallies[grade], pilot->tallies[grade].ticks)
             / (MEIRO_N_GRADES - MEIRO_GRADE_NOVICE);
  search.thinning = CLAMP (ticks / USUAL_GAME_TICKS, 1, MAX_THINNING);
  search.best.before = rate (&search, session->level, FULL_GAMES);
  return search;
}

/* In cells, and in findings for a code that names none. */
static guint
measure_fault (const GPtrArray *findings, const char *code)
{
  guint size = 0;

  for (guint i = 0; i < findings->len; i++)
    {
      const MeiroFinding *finding = findings->pdata[i];

      size += g_str_equal (finding->code, code) ? 1 + finding->cells->len : 0;
    }
  return size;
}

static gboolean
adds_fault (const MeiroLevel *level, const MeiroEdit *edit, const GPtrArray *before)
{
  g_autoptr (MeiroLevel) edited = copy_with (level, edit);
  g_autoptr (GPtrArray) after = meiro_findings_check (edited);

  for (guint i = 0; i < after->len; i++)
    {
      const MeiroFinding *finding = after->pdata[i];

      if (finding->severity != MEIRO_SEVERITY_HINT
          && measure_fault (after, finding->code) > measure_fault (before, finding->code))
        return TRUE;
    }
  return FALSE;
}

static int
count_shared_cells (const MeiroEdit *a, const MeiroEdit *b)
{
  int count = 0;

  for (int i = 0; i < a->n_cells; i++)
    for (int j = 0; j < b->n_cells; j++)
      count += meiro_point_equal (a->cells[i], b->cells[j]);
  return count;
}

gboolean
meiro_edit_equal (const MeiroEdit *a, const MeiroEdit *b)
{
  return a->label == b->label && a->n_cells == b->n_cells && count_shared_cells (a, b) == a->n_cells;
}

static gboolean
is_listed (const MeiroEdit *edit, const MeiroSuggestion *list, int length)
{
  for (int i = 0; i < length; i++)
    if (meiro_edit_equal (edit, &list[i].edit))
      return TRUE;
  return FALSE;
}

static int
propose (Search *search, MeiroSuggestion candidates[MAX_CANDIDATES], int n_wanted)
{
  const MeiroLevel *level = search->level;
  const MeiroBalanceOptions *options = search->options;
  MeiroRect area = meiro_rect_is_empty (options->area)
                       ? meiro_level_bounds (level)
                       : meiro_rect_intersect (options->area, meiro_level_bounds (level));
  g_autoptr (GPtrArray) findings = meiro_findings_check (level);
  int length = 0;

  for (int i = 0; i < MAX_PROPOSALS && length < n_wanted && !g_cancellable_is_cancelled (options->cancellable)
                  && g_get_monotonic_time () < search->deadline;
       i++)
    {
      MeiroEdit edit = { 0 };

      if (search->session->game->balancer->propose (level, area, options->target < search->best.before.value,
                                                    &search->random, &edit)
          && edit.n_cells <= search->cells_left && !is_listed (&edit, candidates, length)
          && !is_listed (&edit, search->best.items, search->best.length)
          && !adds_fault (level, &edit, findings))
        candidates[length++] = (MeiroSuggestion){ edit };
    }
  return length;
}

static double
miss (const Search *search, MeiroEstimate rating)
{
  return fabs (rating.value - search->options->target);
}

static int
compare_candidates (gconstpointer first, gconstpointer second, gpointer search)
{
  double a = miss (search, ((const MeiroSuggestion *) first)->rating);
  double b = miss (search, ((const MeiroSuggestion *) second)->rating);

  return (a > b) - (a < b);
}

static void
rate_candidate (Search *search, MeiroSuggestion *candidate, int n_games)
{
  g_autoptr (MeiroLevel) edited = copy_with (search->level, &candidate->edit);

  candidate->rating = rate (search, edited, n_games);
}

static gboolean
helps (const Search *search, MeiroEstimate before, MeiroEstimate after)
{
  return miss (search, after) < miss (search, before) && meiro_estimates_differ (before, after);
}

/* Of two that overlap, only the better stays. */
static void
offer (Search *search, const MeiroSuggestion *candidate)
{
  MeiroSuggestions *best = &search->best;
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof *candidate);

  g_array_append_vals (g_array_append_vals (all, best->items, best->length), candidate, 1);
  g_array_sort_with_data (all, compare_candidates, search);
  best->length = 0;
  for (guint i = 0; i < all->len && best->length < MEIRO_MAX_SUGGESTIONS; i++)
    {
      const MeiroSuggestion *next = &g_array_index (all, MeiroSuggestion, i);
      int n_shared = 0;

      for (int j = 0; j < best->length; j++)
        n_shared += count_shared_cells (&next->edit, &best->items[j].edit);
      if (n_shared == 0)
        best->items[best->length++] = *next;
    }
  if (search->options->on_suggestions != NULL)
    search->options->on_suggestions (best, search->options->data);
}

/* Returns whether there was any edit to try. */
static gboolean
run_round (Search *search, const Round round)
{
  g_autoptr (GArray) list =
      g_array_set_size (g_array_new (FALSE, TRUE, sizeof (MeiroSuggestion)), MAX_CANDIDATES);
  MeiroSuggestion *candidates = (MeiroSuggestion *) list->data;

  g_array_set_size (list, propose (search, candidates, round[0].n_edits));
  for (int stage = 0; stage < N_STAGES; stage++)
    {
      g_array_set_size (list, MIN ((int) list->len, round[stage].n_edits));
      for (guint i = 0; i < list->len; i++)
        {
          rate_candidate (search, &candidates[i], round[stage].n_games);
          if (stage == N_STAGES - 1 && !search->is_stopped
              && helps (search, search->best.before, candidates[i].rating))
            offer (search, &candidates[i]);
        }
      g_array_sort_with_data (list, compare_candidates, search);
    }
  return list->len > 0;
}

MeiroSuggestions
meiro_balance_suggest (const MeiroSession *session, const MeiroBalanceOptions *options)
{
  Search search = begin (session, options, 1);
  int round = 0;

  while (!search.is_stopped && miss (&search, search.best.before) > 0
         && round++ < (search.best.length < MEIRO_MAX_SUGGESTIONS ? MAX_ROUNDS : SUGGESTING_ROUNDS))
    if (!run_round (&search, round == 1 ? first_round : later_round))
      break;
  return search.best;
}

MeiroBalance
meiro_balance (const MeiroSession *session, const MeiroBalanceOptions *options)
{
  Search search = begin (session, options, 1 - LAST_SHARE);
  MeiroBalance result = { .before = search.best.before, .after = search.best.before };
  g_autoptr (MeiroLevel) level = meiro_level_copy (session->level);

  search.level = level;
  for (int round = 0;
       round < MAX_ROUNDS && !search.is_stopped && miss (&search, search.best.before) > MEIRO_NEAR_TARGET
       && run_round (&search, later_round);
       round++)
    {
      MeiroSuggestion taken = search.best.items[0];

      if (search.best.length == 0)
        continue;
      meiro_edit_apply (&taken.edit, level);
      search.cells_left -= taken.edit.n_cells;
      search.best = (MeiroSuggestions){ taken.rating };
    }
  if (search.cells_left == MEIRO_MAX_EDITED_CELLS)
    return result;

  search.is_stopped = FALSE;
  search.deadline = search.start + options->time_limit;

  MeiroEstimate after = rate (&search, level, 2 * FULL_GAMES);
  MeiroEstimate before = rate (&search, session->level, FULL_GAMES);

  /* The search's own figures flatter the edits that it chose, so they serve only when no time is left. */
  after = after.value > 0 ? after : search.best.before;
  before = before.value > 0 ? before : result.before;
  if (helps (&search, before, after))
    result = (MeiroBalance){ g_steal_pointer (&level), before, after };
  return result;
}
