#include "core/engine/session.h"

#include "core/engine/twist-spec.h"
#include "core/level/findings.h"

MeiroSession *
meiro_session_new (const MeiroGame *game, const MeiroLevel *level, const MeiroStartOptions *options,
                   GError **error)
{
  return meiro_session_prepare (game, level, options, NULL, error);
}

MeiroSession *
meiro_session_prepare (const MeiroGame *game, const MeiroLevel *level, const MeiroStartOptions *options,
                       GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (game->level_type == level->type, NULL);

  if (!meiro_findings_require_playable (level, error)
      || g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  gpointer setup = game->prepare (level, options, cancellable, error);

  if (setup == NULL)
    return NULL;

  MeiroSession *session = g_new (MeiroSession, 1);

  *session = (MeiroSession){
    .game = game,
    .level = meiro_level_copy (level),
    .options = *options,
    .setup = setup,
    .state = g_malloc (game->state_size (setup)),
    .state_size = game->state_size (setup),
    .track = meiro_track_new (),
  };
  game->start (setup, session->state);
  meiro_session_fit_twist (session);
  return session;
}

void
meiro_session_free (MeiroSession *session)
{
  session->game->free_setup (session->setup);
  meiro_level_free (session->level);
  g_array_unref (session->track);
  g_free (session->state);
  g_free (session);
}

void
meiro_session_restart (MeiroSession *session, gint64 seed)
{
  session->options.seed = seed;
  session->game->start (session->setup, session->state);
  session->game->reseed (session->state, seed);
  meiro_session_fit_twist (session);
  g_array_set_size (session->track, 0);
}

const MeiroTwist *
meiro_session_get_twist (const MeiroSession *session)
{
  const MeiroTwist *twist = session->game->twist_dials != NULL
                                ? meiro_twist_dials_find (session->game->twist_dials, session->state)
                                : NULL;

  return twist != NULL && twist->is_fitted ? twist : NULL;
}

void
meiro_session_fit_twist (MeiroSession *session)
{
  const MeiroTwistDials *twist_dials = session->game->twist_dials;
  MeiroTwistSpec spec;

  if (twist_dials == NULL)
    return;

  MeiroTwist *twist = meiro_twist_dials_find (twist_dials, session->state);

  if (!meiro_twist_spec_of_level (session->level, twist_dials->dials, &spec))
    *twist = (MeiroTwist){ 0 };
  else if (!twist->is_fitted || memcmp (&spec, &twist->spec, sizeof spec) != 0)
    *twist = meiro_twist_begin (twist_dials->dials, spec);
}

MeiroStatus
meiro_session_status (const MeiroSession *session)
{
  return session->game->status (session->setup, session->state);
}

void
meiro_session_step (MeiroSession *session, MeiroInput input, MeiroEvents *events)
{
  MeiroStatus status = meiro_session_status (session);

  if (events != NULL)
    events->length = 0;
  if (status.result != MEIRO_RESULT_UNDECIDED)
    return;
  meiro_track_append (session->track, status.tick + 1, input);
  session->game->step (session->setup, session->state, input, events);
}

gboolean
meiro_session_goes_on (const MeiroSession *session, int last_tick)
{
  MeiroStatus status = meiro_session_status (session);

  return status.result == MEIRO_RESULT_UNDECIDED && status.tick < last_tick;
}

void
meiro_session_step_for (MeiroSession *session, MeiroInput input, MeiroTickListener listener, gpointer data)
{
  MeiroEvents events;

  meiro_session_step (session, input, listener != NULL ? &events : NULL);
  if (listener != NULL)
    listener (session, &events, data);
}

void
meiro_session_play (MeiroSession *session, const GArray *track, int last_tick, MeiroTickListener listener,
                    gpointer data)
{
  while (meiro_session_goes_on (session, last_tick))
    meiro_session_step_for (session, meiro_track_get (track, meiro_session_status (session).tick + 1),
                            listener, data);
}

void
meiro_session_play_turns (MeiroSession *session, const GArray *track, int last_tick,
                          MeiroTickListener listener, gpointer data)
{
  int last_change = track->len > 0 ? g_array_index (track, MeiroInputChange, track->len - 1).tick : 0;
  MeiroInput held = meiro_track_get (track, last_change);

  meiro_session_play (session, track, MIN (last_change, last_tick), listener, data);
  while (meiro_session_goes_on (session, last_tick)
         && session->game->turns->accepts (session->setup, session->state, held))
    meiro_session_step_for (session, held, listener, data);
}
