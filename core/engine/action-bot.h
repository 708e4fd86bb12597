/* How a bot works the button of a twist, while the rest of it steers as it always does. */
#pragma once

#include "core/engine/game-rules.h"

typedef enum
{
  MEIRO_POLICY_SKILLED, /* When that would put off a death that it sees coming. */
  MEIRO_POLICY_NEVER,
  MEIRO_POLICY_ALWAYS,
  MEIRO_POLICY_RANDOM,
  MEIRO_N_POLICIES
} MeiroActionPolicy;

typedef struct MeiroActionBot MeiroActionBot;

MeiroActionBot *meiro_action_bot_new (const MeiroGameModule *game, gconstpointer setup,
                                      MeiroActionPolicy policy, gint64 seed);
void meiro_action_bot_free (MeiroActionBot *action_bot);

/* The steering, with the action button as the thumb has it. */
MeiroInput meiro_action_bot_decide (MeiroActionBot *action_bot, gconstpointer state, MeiroInput steering);
