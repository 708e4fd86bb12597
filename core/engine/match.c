#include "core/engine/match.h"

static void
enter_stage (MeiroMatch *match, MeiroStage stage)
{
  match->stage = stage;
  match->stage_ticks = 0;
}

static MeiroStage
stage_of (const MeiroSession *session)
{
  static const MeiroStage stages[MEIRO_N_RESULTS] = { MEIRO_STAGE_PLAYING, MEIRO_STAGE_CLEARED,
                                                      MEIRO_STAGE_OVER };

  return stages[meiro_session_status (session).result];
}

static void
end_session (MeiroMatch *match)
{
  g_clear_pointer (&match->timeline, meiro_timeline_free);
  g_clear_pointer (&match->session, meiro_session_free);
  g_clear_pointer (&match->previous_state, g_free);
}

void
meiro_match_begin (MeiroMatch *match, MeiroSession *session)
{
  end_session (match);
  match->session = session;
  match->serial++;
  match->timeline = meiro_timeline_new (session);
  match->previous_state = g_memdup2 (session->state, session->state_size);
  enter_stage (match, MEIRO_STAGE_READY);
}

MeiroMatch *
meiro_match_new (MeiroSession *session, const GPtrArray *levels)
{
  MeiroMatch *match = g_new (MeiroMatch, 1);

  *match = (MeiroMatch){ .levels = meiro_levels_new (), .legs = meiro_replay_new () };
  for (guint i = 0; levels != NULL && i < levels->len; i++)
    g_ptr_array_add (match->levels, meiro_level_copy (levels->pdata[i]));
  meiro_match_begin (match, session);
  return match;
}

void
meiro_match_free (MeiroMatch *match)
{
  end_session (match);
  g_ptr_array_unref (match->levels);
  g_ptr_array_unref (match->legs);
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

  meiro_replay_add (match->legs, cleared);

  const MeiroLevel *level =
      match->levels->len > 0 ? match->levels->pdata[match->legs->len % match->levels->len] : cleared->level;
  MeiroSession *next = meiro_session_new (cleared->game, level, &opening, NULL);

  g_assert (next != NULL);
  meiro_match_begin (match, next);
}

/* Returns whether the rules take a step on this tick. */
static gboolean
keep_time (MeiroMatch *match, MeiroEvents *events)
{
  memcpy (match->previous_state, match->session->state, match->session->state_size);
  events->length = 0;
  match->stage_ticks++;
  if (match->stage != MEIRO_STAGE_READY)
    return match->stage == MEIRO_STAGE_PLAYING;
  if (match->stage_ticks == MEIRO_READY_TICKS)
    enter_stage (match, MEIRO_STAGE_PLAYING);
  return FALSE;
}

static void
note_result (MeiroMatch *match)
{
  if (stage_of (match->session) != match->stage)
    enter_stage (match, stage_of (match->session));
}

void
meiro_match_step (MeiroMatch *match, MeiroInput input, MeiroEvents *events)
{
  if (keep_time (match, events))
    {
      meiro_timeline_step (match->timeline, input, events);
      note_result (match);
    }
  else if (match->stage == MEIRO_STAGE_CLEARED && match->stage_ticks >= MEIRO_CLEARED_TICKS)
    begin_next_level (match);
}

void
meiro_match_repeat (MeiroMatch *match, MeiroEvents *events)
{
  if (!keep_time (match, events)
      || !meiro_session_goes_on (match->session, meiro_timeline_get_last (match->timeline)))
    return;
  meiro_timeline_repeat (match->timeline, events);
  note_result (match);
}

void
meiro_match_seek (MeiroMatch *match, int tick)
{
  meiro_timeline_seek (match->timeline, tick);
  memcpy (match->previous_state, match->session->state, match->session->state_size);
  enter_stage (match, stage_of (match->session));
}

gboolean
meiro_match_carry_over (MeiroMatch *match, const MeiroLevel *level, GError **error)
{
  const MeiroSession *old = match->session;
  MeiroOpening opening = old->opening;
  MeiroStage stage = match->stage;
  int stage_ticks = match->stage_ticks;

  /* A start that was chosen may have been painted over. */
  opening.has_start = FALSE;

  MeiroSession *session = meiro_session_new (old->game, level, &opening, error);

  if (session == NULL)
    return FALSE;
  session->game->carry_over (session->setup, session->state, old->setup, old->state);
  meiro_match_begin (match, session);
  match->stage = stage;
  match->stage_ticks = stage_ticks;
  return TRUE;
}

GPtrArray *
meiro_match_record (const MeiroMatch *match)
{
  GPtrArray *replay = meiro_replay_new ();

  for (guint i = 0; i < match->legs->len; i++)
    meiro_replay_add_copy (replay, match->legs->pdata[i]);
  meiro_replay_add (replay, match->session);
  return replay;
}
