#include "core/engine/session.h"

#include "core/level/findings.h"

MeiroSession *
meiro_session_new (const MeiroGame *game, const MeiroLevel *level, const MeiroOpening *opening,
                   GError **error)
{
  g_return_val_if_fail (game->level_type == level->type, NULL);

  gpointer setup =
      meiro_findings_require_playable (level, error) ? game->prepare (level, opening, error) : NULL;

  if (setup == NULL)
    return NULL;

  MeiroSession *session = g_new (MeiroSession, 1);

  *session = (MeiroSession){
    .game = game,
    .level = meiro_level_copy (level),
    .opening = *opening,
    .setup = setup,
    .state = g_malloc (game->state_size (setup)),
    .state_size = game->state_size (setup),
    .track = meiro_track_new (),
  };
  game->start (setup, session->state);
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

void
meiro_session_play (MeiroSession *session, const GArray *track, int last_tick, MeiroTickListener listener,
                    gpointer data)
{
  MeiroStatus status;
  MeiroEvents events;

  while ((status = meiro_session_status (session)).result == MEIRO_RESULT_UNDECIDED
         && status.tick < last_tick)
    {
      meiro_session_step (session, meiro_track_get (track, status.tick + 1),
                          listener != NULL ? &events : NULL);
      if (listener != NULL)
        listener (session, &events, data);
    }
}
