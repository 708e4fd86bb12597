#include "editor/model/experiment.h"

#include "core/engine/bot.h"
#include "core/engine/replay/replay.h"
#include "core/lab/parallel.h"
#include "core/lab/solver.h"
#include "core/level/game-module.h"

#include <malloc.h>
#include <stdatomic.h>
#include <sys/resource.h>

/* So that drawing always comes first. On Linux this is one thread's, and those that it starts inherit it. */
#define NICENESS 10

#define RETRY_MILLISECONDS 250

struct MeiroExperiment
{
  MeiroExperimentKind kind;
  MeiroLevel *level;
  GCancellable *cancellable;
  _Atomic double progress;
  MeiroOutcome outcome; /* The thread's, until it is joined. */

  GThread *thread;
  void (*callback) (MeiroExperimentKind kind, MeiroOutcome outcome, gpointer data);
  gpointer data;
};

void
meiro_outcome_clear (MeiroOutcome *outcome)
{
  g_clear_pointer (&outcome->solution, g_ptr_array_unref);
  g_clear_pointer (&outcome->route, meiro_journal_free);
  g_clear_pointer (&outcome->report, meiro_report_free);
  g_clear_pointer (&outcome->twists, g_array_unref);
}

static void
note_progress (double share, gpointer experiment)
{
  ((MeiroExperiment *) experiment)->progress = share;
}

static void
solve (MeiroExperiment *experiment, MeiroSession *session)
{
  MeiroOutcome *outcome = &experiment->outcome;

  if (!meiro_solve (session, &(MeiroSolving){ MEIRO_GOAL_CLEAR, MEIRO_SOLVER_SECONDS * G_TIME_SPAN_SECOND, 1,
                                              experiment->cancellable }))
    return;
  outcome->announcement = meiro_session_announce (session);
  outcome->solution = meiro_replay_new ();
  outcome->route = meiro_journal_new ();
  meiro_replay_add (outcome->solution, session);

  const MeiroSegment *segment = outcome->solution->pdata[0];

  meiro_session_restart (session, session->options.seed);
  meiro_session_play (session, segment->track, segment->ticks, meiro_journal_record, outcome->route);
}

/* With a new seed each time, so that asking again gives other twists. */
static void
remix (MeiroExperiment *experiment, MeiroSession *session)
{
  meiro_session_restart (session, g_random_int ());
  experiment->outcome.twists = meiro_remix (
      session, &(MeiroRemixing){ MEIRO_REMIX_SECONDS * G_TIME_SPAN_SECOND, meiro_parallel_usual_jobs (),
                                 experiment->cancellable, note_progress, experiment });
}

static void
finish (gpointer data)
{
  g_autofree MeiroExperiment *experiment = data;

  g_clear_pointer (&experiment->thread, g_thread_join);
  if (g_cancellable_is_cancelled (experiment->cancellable))
    meiro_outcome_clear (&experiment->outcome);
  else
    experiment->callback (experiment->kind, experiment->outcome, experiment->data);
  meiro_level_free (experiment->level);
  g_object_unref (experiment->cancellable);
}

static void
work (MeiroExperiment *experiment)
{
  g_autoptr (MeiroSession) session =
      meiro_session_prepare (meiro_game_of (experiment->level), experiment->level, &MEIRO_DEFAULT_START,
                             experiment->cancellable, NULL);

  experiment->outcome.is_playable = session != NULL;
  if (session != NULL && experiment->kind == MEIRO_EXPERIMENT_SOLVE)
    solve (experiment, session);
  else if (session != NULL && experiment->kind == MEIRO_EXPERIMENT_REMIX)
    remix (experiment, session);
  else if (session != NULL && session->game->bots->rate_levels)
    experiment->outcome.report = meiro_batch_run (
        &(MeiroBatch){ MEIRO_GRADED_BOTS, MEIRO_LAB_GAMES, meiro_parallel_usual_jobs (),
                       experiment->cancellable, note_progress, experiment, .gathers_heat = TRUE },
        session);
}

static gpointer
run (gpointer experiment)
{
  setpriority (PRIO_PROCESS, 0, getpriority (PRIO_PROCESS, 0) + NICENESS);
  work (experiment);
  /* The allocator would keep these megabytes for a thread that is about to end. */
  malloc_trim (0);
  g_idle_add_once (finish, experiment);
  return NULL;
}

/* The work would freeze the window, so when the system refuses a thread it waits for one. */
static void
launch (gpointer data)
{
  MeiroExperiment *experiment = data;

  if (g_cancellable_is_cancelled (experiment->cancellable))
    finish (experiment);
  else if ((experiment->thread = g_thread_try_new ("lab", run, experiment, NULL)) == NULL)
    g_timeout_add_once (RETRY_MILLISECONDS, launch, experiment);
}

MeiroExperiment *
meiro_experiment_start (MeiroExperimentKind kind, const MeiroLevel *level,
                        void (*callback) (MeiroExperimentKind kind, MeiroOutcome outcome, gpointer data),
                        gpointer data)
{
  MeiroExperiment *experiment = g_new (MeiroExperiment, 1);

  *experiment = (MeiroExperiment){ kind, meiro_level_copy (level), g_cancellable_new (), .callback = callback,
                                   .data = data };
  launch (experiment);
  return experiment;
}

void
meiro_experiment_abandon (MeiroExperiment *experiment)
{
  g_cancellable_cancel (experiment->cancellable);
}

double
meiro_experiment_get_progress (const MeiroExperiment *experiment)
{
  return experiment->progress;
}
