#include "core/engine/bot.h"

#include "core/base/random.h"
#include "core/engine/replay/replay.h"

/* The random bot holds an input for up to this many ticks, or it would only jitter in place. */
#define LONGEST_HOLD 40

#define TICKS_PER_FOOD 40

/* Separates a bot's random stream from that of a game with the same seed. */
#define SEED_SALT G_GUINT64_CONSTANT (0x6A09E667F3BCC909)

const char *const meiro_bot_names[] = { "random", "novice", "casual", "good", "expert", NULL };

struct MeiroBot
{
  const MeiroGameModule *game;
  gconstpointer setup;
  MeiroRandom random;
  gpointer strategy; /* The game's own. NULL for the random bot, which is the same in every game. */
  MeiroInput held;
  int hold_ticks;
  gint64 seed;
  MeiroActionPolicy policy;
  MeiroActionBot *action_bot; /* NULL until a twist needs it. */
};

MeiroBot *
meiro_bot_new (const MeiroGameModule *game, gconstpointer setup, MeiroGrade grade, gint64 seed)
{
  MeiroBot *bot = g_new (MeiroBot, 1);

  *bot = (MeiroBot){ game,
                     setup,
                     { (guint64) seed ^ SEED_SALT },
                     grade != MEIRO_GRADE_RANDOM ? game->bots->new_bot (setup, grade) : NULL,
                     .seed = seed,
                     .policy = grade != MEIRO_GRADE_RANDOM ? MEIRO_POLICY_SKILLED : MEIRO_POLICY_RANDOM };
  return bot;
}

void
meiro_bot_free (MeiroBot *bot)
{
  g_clear_pointer (&bot->strategy, bot->game->bots->free_bot);
  g_clear_pointer (&bot->action_bot, meiro_action_bot_free);
  g_free (bot);
}

void
meiro_bot_set_policy (MeiroBot *bot, MeiroActionPolicy policy)
{
  bot->policy = policy;
}

/* Rare paths are not inlined, so that the common path saves no registers for them. */
G_NO_INLINE static MeiroInput
pick_random_input (MeiroBot *bot, gconstpointer state)
{
  MeiroInput inputs[MEIRO_MAX_LEGAL_INPUTS];
  int n_inputs = bot->game->rules->legal_inputs (bot->setup, state, inputs);

  bot->held = inputs[meiro_random_below (&bot->random, n_inputs)];
  bot->hold_ticks = bot->game->rules->turns != NULL ? 0 : meiro_random_below (&bot->random, LONGEST_HOLD);
  return bot->held;
}

static MeiroInput
steer (MeiroBot *bot, gconstpointer state)
{
  if (bot->strategy != NULL)
    return bot->game->bots->decide (bot->strategy, state, &bot->random);
  return bot->hold_ticks-- > 0 ? bot->held : pick_random_input (bot, state);
}

G_NO_INLINE static MeiroInput
steer_with_twist (MeiroBot *bot, gconstpointer state)
{
  if (bot->action_bot == NULL)
    bot->action_bot = meiro_action_bot_new (bot->game, bot->setup, bot->policy, bot->seed);
  return meiro_action_bot_decide (bot->action_bot, state, steer (bot, state));
}

MeiroInput
meiro_bot_decide (MeiroBot *bot, gconstpointer state)
{
  const MeiroTwistDials *twist_dials = bot->game->rules->twist_dials;

  return twist_dials != NULL && meiro_twist_dials_find (twist_dials, state)->is_present
             ? steer_with_twist (bot, state)
             : steer (bot, state);
}

int
meiro_bot_find_last_tick (const MeiroSession *session)
{
  int (*count_ticks_needed) (gconstpointer setup) = session->game->bots->count_ticks_needed;
  int needed = count_ticks_needed != NULL ? count_ticks_needed (session->setup) : 0;
  int for_food = TICKS_PER_FOOD * meiro_session_status (session).food_left;

  return MAX (MEIRO_USUAL_TICKS, MAX (for_food, needed));
}

void
meiro_bot_play (MeiroSession *session, MeiroGrade grade, int last_tick, MeiroTickListener listener,
                gpointer data)
{
  g_autoptr (MeiroBot) bot = meiro_bot_new (session->game, session->setup, grade, session->options.seed);

  while (meiro_session_is_running (session, last_tick))
    meiro_session_step_for (session, meiro_bot_decide (bot, session->state), listener, data);
}
