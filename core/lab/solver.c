/* Tries ever wider beams, and between them lets bots play. Jobs take the attempts in order, and the
 * lowest-numbered success is the answer. */
#include "core/lab/solver.h"

#include "core/lab/beam-search.h"
#include "core/lab/bot-search.h"
#include "core/lab/parallel.h"

#include <stdatomic.h>

#define FIRST_WIDTH 48
#define ATTEMPTS_PER_WIDTH 2

/* For the states in one beam. Their trials take several times as much. */
#define MAX_BEAM_BYTES (4 << 20)

#define BOT_GAMES_PER_ATTEMPT 256

/* A beam finds the neater way, but on a larger level it would keep the bots waiting too long. */
#define MAX_AREA_FOR_BEAM_FIRST 1600

#define MOVES_BETWEEN_REPORTS 4096

typedef struct Search Search;

typedef struct
{
  Search *search;
  int job;
  int attempt;
  guint n_moves;
  GArray *track;
  int last_tick;
} Worker;

struct Search
{
  const MeiroSession *session;
  const MeiroSolveOptions *solving;
  gint64 start;
  atomic_int next_attempt;
  atomic_int first_success;
  Worker *workers;
  int longest_move;
};

static gboolean
should_stop (gpointer data)
{
  Worker *worker = data;
  const MeiroSolveOptions *solving = worker->search->solving;
  GTimeSpan spent = g_get_monotonic_time () - worker->search->start;

  if (worker->job == 0 && solving->on_progress != NULL && ++worker->n_moves % MOVES_BETWEEN_REPORTS == 0)
    solving->on_progress ((double) spent / (double) solving->time_limit, solving->data);
  return spent >= solving->time_limit || worker->attempt > worker->search->first_success
         || g_cancellable_is_cancelled (solving->cancellable);
}

static int
width_of (const MeiroSession *session, int attempt)
{
  int widest = MAX ((int) (MAX_BEAM_BYTES / session->state_size), 1);

  return MIN (FIRST_WIDTH << MIN (attempt / ATTEMPTS_PER_WIDTH, 16), widest);
}

static GArray *
make_attempt (Worker *worker)
{
  const Search *search = worker->search;
  const MeiroSession *session = search->session;
  gboolean has_bots = search->solving->goal == MEIRO_GOAL_CLEAR;
  int bots_turn = meiro_level_area (session->level) <= MAX_AREA_FOR_BEAM_FIRST;
  int round = has_bots ? worker->attempt / 2 : worker->attempt;

  if (has_bots && worker->attempt % 2 == bots_turn)
    return meiro_bot_search (
        &(MeiroBotSearch){ round * BOT_GAMES_PER_ATTEMPT, BOT_GAMES_PER_ATTEMPT, should_stop, worker },
        session, &worker->last_tick);
  return meiro_beam_search (&(MeiroBeam){ search->solving->goal, search->longest_move,
                                          width_of (session, round), round, should_stop, worker },
                            session, &worker->last_tick);
}

static void
work (int job, gpointer data)
{
  Search *search = data;
  Worker worker = { search, job };

  do
    {
      worker.attempt = search->next_attempt++;
      worker.track = make_attempt (&worker);
    }
  while (worker.track == NULL && !should_stop (&worker));

  for (int first = search->first_success; worker.track != NULL && worker.attempt < first;)
    atomic_compare_exchange_weak (&search->first_success, &first, worker.attempt);
  search->workers[job] = worker;
}

/* Replays the solution in a fresh game, so that the result does not rely on the search being correct. */
static gboolean
play_back (MeiroSession *session, const Worker *worker)
{
  meiro_session_restart (session, session->options.seed);
  meiro_session_play (session, worker->track, worker->last_tick, NULL, NULL);

  MeiroStatus status = meiro_session_status (session);

  return status.result == MEIRO_RESULT_CLEARED && status.deaths == 0;
}

static gboolean
solve_exactly (MeiroSession *session, const MeiroSolveOptions *solving)
{
  Search search = { session, solving, g_get_monotonic_time (), 0, G_MAXINT };
  g_autoptr (GArray) track = meiro_track_new ();

  if (!session->game->solver->solve_exactly (session->setup, session->state, track, should_stop,
                                             &(Worker){ &search }))
    return FALSE;
  meiro_session_play_turns (session, track, G_MAXINT, NULL, NULL);
  return TRUE;
}

gboolean
meiro_solve (MeiroSession *session, const MeiroSolveOptions *solving)
{
  if (session->game->solver->solve_exactly != NULL)
    return solve_exactly (session, solving);
  g_autofree Worker *workers = g_new (Worker, solving->n_jobs);
  Search search = {
    session, solving, g_get_monotonic_time (), 0, G_MAXINT, workers, meiro_beam_find_longest_move (session)
  };
  gboolean found = FALSE;

  meiro_parallel_run (solving->n_jobs, work, &search);
  for (int job = 0; job < solving->n_jobs; job++)
    {
      if (workers[job].attempt == search.first_success)
        found = play_back (session, &workers[job]);
      g_clear_pointer (&workers[job].track, g_array_unref);
    }
  return found;
}
