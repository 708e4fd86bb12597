#include "core/engine/session.h"

#include "core/engine/twist-spec.h"
#include "core/level/findings.h"

static gpointer
precompute (gpointer data)
{
  MeiroSession *session = data;

  session->rules->precompute (session->setup, session->cancellable);
  return NULL;
}

MeiroSession *
meiro_session_new (const MeiroGameModule *game, const MeiroLevel *level, const MeiroStartOptions *options,
                   GError **error)
{
  return meiro_session_prepare (game, level, options, NULL, error);
}

MeiroSession *
meiro_session_prepare (const MeiroGameModule *game, const MeiroLevel *level, const MeiroStartOptions *options,
                       GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (game->level_type == level->type, NULL);

  if (!meiro_findings_require_playable (level, error)
      || g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  gpointer setup = game->rules->prepare (level, options, cancellable, error);

  if (setup == NULL)
    return NULL;

  g_autoptr (MeiroSession) session = g_new (MeiroSession, 1);

  *session = (MeiroSession){
    .game = game,
    .rules = game->rules,
    .level = meiro_level_copy (level),
    .options = *options,
    .setup = setup,
    .state = g_malloc (game->rules->state_size (setup)),
    .state_size = game->rules->state_size (setup),
    .track = meiro_track_new (),
  };
  session->options.revision =
      game->rules->find_revision != NULL ? game->rules->find_revision (setup) : game->rules->revision;
  game->rules->start (setup, session->state);
  meiro_session_apply_twist (session);
  if (game->rules->has_slow_tables == NULL || !game->rules->has_slow_tables (setup))
    return g_steal_pointer (&session);

  session->cancellable = cancellable != NULL ? g_object_ref (cancellable) : g_cancellable_new ();
  if (cancellable == NULL)
    session->precomputing = g_thread_try_new ("precompute", precompute, session, NULL);
  if (session->precomputing == NULL)
    precompute (session);
  return g_cancellable_set_error_if_cancelled (cancellable, error) ? NULL : g_steal_pointer (&session);
}

void
meiro_session_free (MeiroSession *session)
{
  if (session->precomputing != NULL)
    g_cancellable_cancel (session->cancellable);
  g_clear_pointer (&session->precomputing, g_thread_join);
  g_clear_object (&session->cancellable);
  session->rules->free_setup (session->setup);
  meiro_level_free (session->level);
  g_array_unref (session->track);
  g_free (session->state);
  g_free (session);
}

void
meiro_session_restart (MeiroSession *session, gint64 seed)
{
  session->options.seed = seed;
  session->rules->start (session->setup, session->state);
  session->rules->reseed (session->state, seed);
  meiro_session_apply_twist (session);
  g_array_set_size (session->track, 0);
}

const MeiroTwist *
meiro_session_get_twist (const MeiroSession *session)
{
  const MeiroTwist *twist = session->rules->twist_dials != NULL
                                ? meiro_twist_dials_find (session->rules->twist_dials, session->state)
                                : NULL;

  return twist != NULL && twist->is_present ? twist : NULL;
}

void
meiro_session_apply_twist (MeiroSession *session)
{
  const MeiroTwistDials *twist_dials = session->rules->twist_dials;
  MeiroTwistSpec spec;

  if (twist_dials == NULL)
    return;

  MeiroTwist *twist = meiro_twist_dials_find (twist_dials, session->state);

  if (!meiro_twist_spec_of_level (session->level, twist_dials->dials, &spec))
    *twist = (MeiroTwist){ 0 };
  else if (!twist->is_present || memcmp (&spec, &twist->spec, sizeof spec) != 0)
    *twist = meiro_twist_begin (twist_dials->dials, spec);
}

MeiroStatus
meiro_session_status (const MeiroSession *session)
{
  return session->rules->status (session->setup, session->state);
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
  session->rules->step (session->setup, session->state, input, events);
}

gboolean
meiro_session_is_running (const MeiroSession *session, int last_tick)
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
  while (meiro_session_is_running (session, last_tick))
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
  while (meiro_session_is_running (session, last_tick)
         && session->rules->turns->accepts (session->setup, session->state, held))
    meiro_session_step_for (session, held, listener, data);
}
