#include "core/engine/match.h"

static void
enter_stage (MeiroMatch *match, MeiroStage stage)
{
  match->stage = stage;
  match->stage_ticks = 0;
}

static void
begin_level (MeiroMatch *match, MeiroSession *session)
{
  g_clear_pointer (&match->session, meiro_session_free);
  g_free (match->previous_state);
  match->session = session;
  match->previous_state = g_memdup2 (session->state, session->state_size);
  enter_stage (match, MEIRO_STAGE_READY);
}

MeiroMatch *
meiro_match_new (const MeiroGame *game, const MeiroLevel *level, const MeiroOpening *opening, GError **error)
{
  MeiroSession *session = meiro_session_new (game, level, opening, error);

  if (session == NULL)
    return NULL;

  MeiroMatch *match = g_new0 (MeiroMatch, 1);

  begin_level (match, session);
  return match;
}

void
meiro_match_free (MeiroMatch *match)
{
  meiro_session_free (match->session);
  g_free (match->previous_state);
  g_free (match);
}

static void
begin_next_level (MeiroMatch *match)
{
  const MeiroSession *cleared = match->session;
  MeiroStatus status = meiro_session_status (cleared);
  MeiroOpening opening = {
    .difficulty = cleared->opening.difficulty + 1,
    .seed = cleared->opening.seed + 1,
    .lives = status.lives,
    .score = status.score,
  };
  MeiroSession *next = meiro_session_new (cleared->game, cleared->level, &opening, NULL);

  g_assert (next != NULL); /* The same level has just been played. */
  begin_level (match, next);
}

void
meiro_match_step (MeiroMatch *match, MeiroInput input, MeiroEvents *events)
{
  memcpy (match->previous_state, match->session->state, match->session->state_size);
  events->length = 0;
  match->stage_ticks++;

  if (match->stage == MEIRO_STAGE_READY && match->stage_ticks == MEIRO_READY_TICKS)
    enter_stage (match, MEIRO_STAGE_PLAYING);
  else if (match->stage == MEIRO_STAGE_CLEARED && match->stage_ticks == MEIRO_CLEARED_TICKS)
    begin_next_level (match);
  else if (match->stage == MEIRO_STAGE_PLAYING)
    {
      meiro_session_step (match->session, input, events);

      MeiroResult result = meiro_session_status (match->session).result;

      if (result != MEIRO_RESULT_UNDECIDED)
        enter_stage (match, result == MEIRO_RESULT_CLEARED ? MEIRO_STAGE_CLEARED : MEIRO_STAGE_OVER);
    }
}
