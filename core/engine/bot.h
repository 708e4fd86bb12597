/* Players that are not people. A bot gives ordinary inputs, and draws from a generator of its own. */
#pragma once

#include "core/engine/action-bot.h"
#include "core/engine/session.h"

/* A game's graded bots. One goes by what a player can see, and draws only from the generator that it is
 * given. */
struct MeiroGameBots
{
  gpointer (*new_bot) (gconstpointer setup, MeiroGrade grade);
  void (*free_bot) (gpointer bot);
  MeiroInput (*decide) (gpointer bot, gconstpointer state, MeiroRandom *random);
  gboolean rate_levels;        /* Whether their results say how hard a level is. */
  gboolean play_for_thumbnail; /* For a level that shows little until some moves are made. */
};

typedef struct MeiroBot MeiroBot;

/* By MeiroGrade, as the command line spells them. It ends in NULL. */
extern const char *const meiro_bot_names[MEIRO_N_GRADES + 1];

/* For one game on this setup, which must outlive it. */
MeiroBot *meiro_bot_new (const MeiroGameModule *game, gconstpointer setup, MeiroGrade grade, gint64 seed);
void meiro_bot_free (MeiroBot *bot);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroBot, meiro_bot_free)

/* Before its first tick. Without it, a graded bot is skilled with a twist, and the random one is not. */
void meiro_bot_set_policy (MeiroBot *bot, MeiroActionPolicy policy);

/* Once before each tick. */
MeiroInput meiro_bot_decide (MeiroBot *bot, gconstpointer state);

/* Like meiro_session_play(), with a bot in place of the track. It takes the session's seed. */
void meiro_bot_play (MeiroSession *session, MeiroGrade grade, int last_tick, MeiroTickListener listener,
                     gpointer data);
