#include "core/lab/bot-search.h"

#include "core/engine/bot.h"

#define N_GRADED (MEIRO_N_GRADES - MEIRO_GRADE_NOVICE)
#define TICKS_BETWEEN_STOP_CHECKS 16

/* The game's seed stays the session's, and only the bot's changes. */
static GArray *
play (const MeiroBotSearch *search, const MeiroSession *session, int game, int *last_tick)
{
  const MeiroGameRules *rules = session->rules;
  g_autoptr (MeiroBot) bot =
      meiro_bot_new (session->game, session->setup, MEIRO_GRADE_EXPERT - game % N_GRADED,
                     (gint64) ((guint64) session->options.seed + game / N_GRADED));
  g_autofree void *state = g_memdup2 (session->state, session->state_size);
  g_autoptr (GArray) track = meiro_track_new ();
  MeiroStatus status = meiro_session_status (session);

  for (int limit = meiro_bot_find_last_tick (session);
       status.result == MEIRO_RESULT_UNDECIDED && status.deaths == 0 && status.tick < limit;
       status = rules->status (session->setup, state))
    {
      if (status.tick % TICKS_BETWEEN_STOP_CHECKS == 0 && search->should_stop (search->data))
        return NULL;

      MeiroInput input = meiro_bot_decide (bot, state);

      meiro_track_append (track, status.tick + 1, input);
      rules->step (session->setup, state, input, NULL);
    }
  *last_tick = status.tick;
  return status.result == MEIRO_RESULT_CLEARED && status.deaths == 0 ? g_steal_pointer (&track) : NULL;
}

GArray *
meiro_bot_search (const MeiroBotSearch *search, const MeiroSession *session, int *last_tick)
{
  GArray *track = NULL;

  for (int i = 0; i < search->n_games && track == NULL && !search->should_stop (search->data); i++)
    track = play (search, session, search->first_game + i, last_tick);
  return track;
}
