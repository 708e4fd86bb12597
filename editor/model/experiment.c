#include "editor/model/experiment.h"

#include "core/base/job.h"
#include "core/engine/bot.h"
#include "core/engine/replay/replay.h"
#include "core/lab/parallel.h"
#include "core/lab/solver.h"
#include "core/level/game-module.h"

#include <stdatomic.h>

struct MeiroExperiment
{
  MeiroExperimentKind kind;
  MeiroLevel *level;
  GCancellable *handle;
  _Atomic double progress;
  MeiroOutcome outcome;

  MeiroOutcomeFunc callback;
  gpointer data;
};

void
meiro_outcome_clear (MeiroOutcome *outcome)
{
  g_clear_pointer (&outcome->solution, g_ptr_array_unref);
  g_clear_pointer (&outcome->route, meiro_journal_free);
  g_clear_pointer (&outcome->report, meiro_report_free);
  for (; outcome->n_spots > 0; outcome->n_spots--)
    g_ptr_array_unref (outcome->deaths[outcome->n_spots - 1]);
  g_clear_pointer (&outcome->twists, g_array_unref);
}

static void
note_progress (double share, gpointer experiment)
{
  ((MeiroExperiment *) experiment)->progress = share;
}

static void
solve (MeiroExperiment *experiment, MeiroSession *session, GCancellable *cancellable)
{
  MeiroOutcome *outcome = &experiment->outcome;

  if (!meiro_solve (session,
                    &(MeiroSolveOptions){ MEIRO_GOAL_CLEAR, MEIRO_SOLVER_SECONDS * G_TIME_SPAN_SECOND, 1,
                                          cancellable }))
    return;
  outcome->announcement = meiro_session_announce (session);
  outcome->solution = meiro_replay_new ();
  outcome->route = meiro_journal_new ();
  meiro_replay_add (outcome->solution, session);

  const MeiroSegment *segment = outcome->solution->pdata[0];

  meiro_session_restart (session, session->options.seed);
  meiro_session_play (session, segment->track, segment->ticks, meiro_journal_record, outcome->route);
}

static void
play_batch (MeiroExperiment *experiment, MeiroSession *session, GCancellable *cancellable)
{
  MeiroOutcome *outcome = &experiment->outcome;

  outcome->report =
      meiro_batch_run (&(MeiroBatch){ MEIRO_GRADED_BOTS, MEIRO_LAB_GAMES, meiro_parallel_usual_jobs (),
                                      cancellable, note_progress, experiment, .gathers_heat = TRUE },
                       session);
  if (outcome->report == NULL)
    return;
  outcome->n_spots = meiro_death_spots_find (outcome->report, session->level, outcome->spots);
  for (int i = 0; i < outcome->n_spots; i++)
    {
      outcome->death_ticks[i] = meiro_batch_replay (session, outcome->spots[i].game, cancellable);
      outcome->deaths[i] = meiro_replay_new ();
      meiro_replay_add (outcome->deaths[i], session);
    }
}

/* Uses a new seed each time, so that another request gives different twists. */
static void
remix (MeiroExperiment *experiment, MeiroSession *session, GCancellable *cancellable)
{
  meiro_session_restart (session, g_random_int ());
  experiment->outcome.twists = meiro_remix (
      session, &(MeiroRemixOptions){ MEIRO_REMIX_SECONDS * G_TIME_SPAN_SECOND, meiro_parallel_usual_jobs (),
                                     cancellable, note_progress, experiment });
}

static void
work (gpointer data, GCancellable *cancellable)
{
  MeiroExperiment *experiment = data;
  g_autoptr (MeiroSession) session =
      meiro_session_prepare (meiro_game_of (experiment->level), experiment->level,
                             &MEIRO_DEFAULT_START (experiment->level), cancellable, NULL);

  experiment->outcome.is_playable = session != NULL;
  if (session != NULL && experiment->kind == MEIRO_EXPERIMENT_SOLVE)
    solve (experiment, session, cancellable);
  else if (session != NULL && experiment->kind == MEIRO_EXPERIMENT_REMIX)
    remix (experiment, session, cancellable);
  else if (session != NULL && session->game->bots->rate_levels)
    play_batch (experiment, session, cancellable);
}

static void
done (gpointer data)
{
  MeiroExperiment *experiment = data;

  experiment->callback (experiment->kind, experiment->outcome, experiment->data);
  experiment->outcome = (MeiroOutcome){ 0 };
}

static void
clear (gpointer data)
{
  MeiroExperiment *experiment = data;

  meiro_outcome_clear (&experiment->outcome);
  meiro_level_free (experiment->level);
  g_clear_object (&experiment->handle);
}

MeiroExperiment *
meiro_experiment_start (MeiroExperimentKind kind, const MeiroLevel *level, MeiroOutcomeFunc callback,
                        gpointer data)
{
  static const MeiroJobType type = { sizeof (MeiroExperiment), work, done, clear, .is_low_priority = TRUE };
  GCancellable *handle = NULL;
  MeiroExperiment *experiment = meiro_job_start (
      &type, &(MeiroExperiment){ kind, meiro_level_copy (level), .callback = callback, .data = data },
      &handle);

  experiment->handle = handle;
  return experiment;
}

void
meiro_experiment_cancel (MeiroExperiment *experiment)
{
  meiro_job_cancel (&experiment->handle);
}

double
meiro_experiment_get_progress (const MeiroExperiment *experiment)
{
  return experiment->progress;
}
