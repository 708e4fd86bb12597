#include "core/engine/match.h"

#define THINKING_TICKS 12

static void
enter_stage (MeiroMatch *match, MeiroStage stage)
{
  match->stage = stage;
  match->stage_ticks = 0;
}

static void
finish_showing_turn (MeiroMatch *match)
{
  const MeiroTurns *turns = match->session->rules->turns;

  match->turn_age = turns != NULL ? turns->shown_ticks : 0;
}

/* In a game of two players, a person goes on to the next board by winning or drawing, which both score. */
static MeiroStage
stage_of (const MeiroMatch *match)
{
  MeiroStatus status = meiro_session_status (match->session);

  if (status.result == MEIRO_RESULT_UNDECIDED)
    return MEIRO_STAGE_PLAYING;
  return status.result == MEIRO_RESULT_CLEARED
                 || (status.result != MEIRO_RESULT_LOST && match->ends
                     && status.score > match->session->options.score)
             ? MEIRO_STAGE_CLEARED
             : MEIRO_STAGE_OVER;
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
  /* A turn-based game waits for the player anyway. */
  enter_stage (match, session->rules->turns != NULL ? MEIRO_STAGE_PLAYING : MEIRO_STAGE_READY);
  finish_showing_turn (match);
}

MeiroMatch *
meiro_match_new (MeiroSession *session)
{
  MeiroMatch *match = g_new (MeiroMatch, 1);

  *match = (MeiroMatch){ .levels = meiro_levels_new (),
                         .ends = session->rules->is_puzzle,
                         .segments = meiro_replay_new (),
                         .position = meiro_level_get_difficulty (session->level, 0) > 0
                                         ? 1
                                         : session->options.difficulty };
  meiro_match_begin (match, session);
  return match;
}

MeiroMatch *
meiro_match_new_in_pack (MeiroSession *session, const MeiroPack *pack, guint place)
{
  MeiroMatch *match = meiro_match_new (session);

  match->index = place % pack->levels->len;
  for (guint i = 0; i < pack->levels->len; i++)
    g_ptr_array_add (match->levels, meiro_level_copy (pack->levels->pdata[i]));
  match->position = (int) place + 1;
  match->ends = pack->ends || (match->ends && pack->levels->len == 1);
  return match;
}

void
meiro_match_free (MeiroMatch *match)
{
  end_session (match);
  g_ptr_array_unref (match->levels);
  g_ptr_array_unref (match->segments);
  g_free (match);
}

static MeiroStartOptions
get_next_start (const MeiroMatch *match, const MeiroLevel *next)
{
  MeiroStatus status = meiro_session_status (match->session);

  return (MeiroStartOptions){
    .difficulty = meiro_level_get_difficulty (next, match->position + 1),
    .seed = match->session->options.seed + 1,
    .lives = status.lives,
    .score = status.score,
  };
}

static void
begin_next_level (MeiroMatch *match)
{
  const MeiroSession *cleared = match->session;

  meiro_replay_add (match->segments, cleared);
  match->index = (match->index + 1) % MAX (match->levels->len, 1);

  const MeiroLevel *level = match->levels->len > 0 ? match->levels->pdata[match->index] : cleared->level;
  MeiroStartOptions options = get_next_start (match, level);
  MeiroSession *next = meiro_session_new (cleared->game, level, &options, NULL);

  g_assert (next != NULL);
  match->position++;
  meiro_match_begin (match, next);
}

static gboolean
has_celebrated (const MeiroMatch *match)
{
  return match->stage == MEIRO_STAGE_CLEARED && match->stage_ticks >= MEIRO_CLEARED_TICKS;
}

gboolean
meiro_match_is_won (const MeiroMatch *match)
{
  return match->ends && match->index + 1 >= match->levels->len && has_celebrated (match);
}

static gboolean
has_waited (const MeiroMatch *match, int ticks)
{
  const MeiroTurns *turns = match->session->rules->turns;

  return match->stage == MEIRO_STAGE_PLAYING
         && (turns == NULL || match->turn_age >= turns->shown_ticks + ticks);
}

gboolean
meiro_match_awaits_input (const MeiroMatch *match)
{
  return has_waited (match, 0);
}

gboolean
meiro_match_awaits_bot (const MeiroMatch *match)
{
  const MeiroGameModule *game = match->session->game;

  return has_waited (match, game->rules->two_players != NULL ? 2 * THINKING_TICKS : THINKING_TICKS / 3);
}

double
meiro_match_blend (const MeiroMatch *match, double share)
{
  const MeiroTurns *turns = match->session->rules->turns;

  return turns != NULL ? MIN ((match->turn_age + share) / turns->shown_ticks, 1) : share;
}

/* Advances the match's clocks. `is_due` says whether the rules step next, and is also returned. */
static gboolean
advance_clocks (MeiroMatch *match, gboolean is_due, MeiroEvents *events)
{
  if (is_due || match->session->rules->turns == NULL)
    memcpy (match->previous_state, match->session->state, match->session->state_size);
  match->turn_age = is_due ? 0 : match->turn_age + 1;
  events->length = 0;
  match->stage_ticks++;
  if (match->stage == MEIRO_STAGE_READY && match->stage_ticks == MEIRO_READY_TICKS)
    enter_stage (match, MEIRO_STAGE_PLAYING);
  return is_due;
}

static void
update_stage (MeiroMatch *match)
{
  if (stage_of (match) != match->stage)
    enter_stage (match, stage_of (match));
}

static int
bot_to_move (const MeiroSession *session)
{
  return session->rules->two_players != NULL
             ? session->rules->two_players->bot_to_move (session->setup, session->state)
             : MEIRO_NOBODY;
}

gboolean
meiro_match_is_opponents_turn (const MeiroMatch *match)
{
  return bot_to_move (match->session) != MEIRO_NOBODY;
}

/* Uses a new bot for each move, so that there is no bot state to rewind. */
static MeiroInput
ask_opponent (const MeiroMatch *match)
{
  const MeiroSession *session = match->session;

  if (!meiro_match_awaits_bot (match))
    return MEIRO_NO_INPUT;

  g_autoptr (MeiroBot) bot =
      meiro_bot_new (session->game, session->setup, bot_to_move (session),
                     session->options.seed ^ (gint64) meiro_session_status (session).tick << 32);

  return meiro_bot_decide (bot, session->state);
}

/* Gets the events of a rejected move. It steps a copy, so that no idle tick is recorded. */
static void
report_rejection (const MeiroMatch *match, MeiroInput input, MeiroEvents *events)
{
  const MeiroSession *session = match->session;

  if (session->rules->turns->accepts (session->setup, session->state, input)
      || meiro_input_equal (input, MEIRO_NO_INPUT))
    return;

  g_autofree void *copy = g_memdup2 (session->state, session->state_size);

  session->rules->step (session->setup, copy, input, events);
}

void
meiro_match_step (MeiroMatch *match, MeiroInput input, MeiroEvents *events)
{
  const MeiroSession *session = match->session;
  const MeiroTurns *turns = session->rules->turns;

  if (meiro_match_is_opponents_turn (match))
    input = ask_opponent (match);
  if (advance_clocks (match,
                      meiro_match_awaits_input (match)
                          && (turns == NULL || turns->accepts (session->setup, session->state, input)),
                      events))
    {
      meiro_timeline_step (match->timeline, input, events);
      update_stage (match);
    }
  else if (turns != NULL && meiro_match_awaits_input (match))
    report_rejection (match, input, events);
  else if (has_celebrated (match) && !meiro_match_is_won (match))
    begin_next_level (match);
}

void
meiro_match_repeat (MeiroMatch *match, MeiroEvents *events)
{
  if (!advance_clocks (
          match,
          meiro_match_awaits_bot (match)
              && meiro_session_is_running (match->session, meiro_timeline_get_last (match->timeline)),
          events))
    return;
  meiro_timeline_repeat (match->timeline, events);
  update_stage (match);
}

void
meiro_match_seek (MeiroMatch *match, int tick)
{
  meiro_timeline_seek (match->timeline, tick);
  memcpy (match->previous_state, match->session->state, match->session->state_size);
  enter_stage (match, stage_of (match));
  finish_showing_turn (match);
}

void
meiro_match_undo (MeiroMatch *match)
{
  const MeiroSession *session = match->session;

  do
    meiro_match_seek (match, meiro_session_status (session).tick - 1);
  while (meiro_session_status (session).tick > meiro_timeline_get_first (match->timeline)
         && (meiro_match_is_opponents_turn (match)
             || session->rules->turns->accepts (session->setup, session->state, MEIRO_NO_INPUT)));
}

void
meiro_match_keep_pace (MeiroMatch *match, int tick)
{
  if (tick == meiro_session_status (match->session).tick && match->session->rules->turns != NULL)
    return;
  meiro_match_seek (match, tick == meiro_session_status (match->session).tick ? tick : tick - 1);
  meiro_timeline_seek (match->timeline, tick);
}

gboolean
meiro_match_carry_over (MeiroMatch *match, const MeiroLevel *level, GError **error)
{
  const MeiroSession *old = match->session;
  MeiroStartOptions options = old->options;
  MeiroStage stage = match->stage;
  int stage_ticks = match->stage_ticks;

  /* A custom start cell may have been painted over. */
  options.has_start = FALSE;
  options.revision = 0;
  options.difficulty = meiro_level_get_difficulty (level, match->position);

  MeiroSession *session = meiro_session_new (old->game, level, &options, error);

  if (session == NULL)
    return FALSE;

  MeiroAlignment alignment = meiro_align (old->level, level);

  session->rules->carry_over (session->setup, session->state, old->setup, old->state, &alignment);
  meiro_session_apply_twist (session);
  meiro_match_begin (match, session);
  match->stage = stage;
  match->stage_ticks = stage_ticks;
  return TRUE;
}

GPtrArray *
meiro_match_record (const MeiroMatch *match)
{
  GPtrArray *replay = meiro_replay_new ();

  for (guint i = 0; i < match->segments->len; i++)
    meiro_replay_add_copy (replay, match->segments->pdata[i]);
  meiro_replay_add (replay, match->session);
  return replay;
}
