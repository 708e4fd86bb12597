/* Computer players. A bot produces ordinary inputs, and has its own random generator. */
#pragma once

#include "core/engine/action-bot.h"
#include "core/engine/session.h"

/* A game's graded bots. They use only what a player can see, and only the generator passed to them. */
struct MeiroGameBots
{
  gpointer (*new_bot) (gconstpointer setup, MeiroGrade grade);
  void (*free_bot) (gpointer bot);
  MeiroInput (*decide) (gpointer bot, gconstpointer state, MeiroRandom *random);
  /* How long a bot that is not stuck may take on this level. NULL if the food alone says. */
  int (*count_ticks_needed) (gconstpointer setup);
  gboolean rate_levels;        /* Whether their results say how hard a level is. */
  gboolean play_for_thumbnail; /* For a level that shows little until some moves are made. */
};

typedef struct MeiroBot MeiroBot;

/* Command-line names, indexed by MeiroGrade. Ends in NULL. */
extern const char *const meiro_bot_names[MEIRO_N_GRADES + 1];

/* For one game on this setup, which must outlive it. */
MeiroBot *meiro_bot_new (const MeiroGameModule *game, gconstpointer setup, MeiroGrade grade, gint64 seed);
void meiro_bot_free (MeiroBot *bot);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroBot, meiro_bot_free)

/* Call before the first tick. The default is MEIRO_POLICY_SKILLED, or RANDOM for the random bot. */
void meiro_bot_set_policy (MeiroBot *bot, MeiroActionPolicy policy);

/* Once before each tick. */
MeiroInput meiro_bot_decide (MeiroBot *bot, gconstpointer state);

/* When a bot's game is given up. The session must not have begun. */
int meiro_bot_find_last_tick (const MeiroSession *session);

/* Like meiro_session_play(), with a bot in place of the track. The bot uses the session's seed. */
void meiro_bot_play (MeiroSession *session, MeiroGrade grade, int last_tick, MeiroTickListener listener,
                     gpointer data);
