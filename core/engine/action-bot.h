/* Decides when a bot presses a twist's action button. The bot's movement is chosen as usual. */
#pragma once

#include "core/engine/game-rules.h"

typedef enum
{
  MEIRO_POLICY_SKILLED, /* Presses when that delays a death that it predicts. */
  MEIRO_POLICY_NEVER,
  MEIRO_POLICY_ALWAYS,
  MEIRO_POLICY_RANDOM,
  MEIRO_N_POLICIES
} MeiroActionPolicy;

typedef struct MeiroActionBot MeiroActionBot;

MeiroActionBot *meiro_action_bot_new (const MeiroGameModule *game, gconstpointer setup,
                                      MeiroActionPolicy policy, gint64 seed);
void meiro_action_bot_free (MeiroActionBot *self);

/* Returns `movement` with the action button set as the policy decides. */
MeiroInput meiro_action_bot_decide (MeiroActionBot *self, gconstpointer state, MeiroInput movement);
