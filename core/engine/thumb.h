/* How a bot works the button of a twist, while the rest of it steers as it always does. */
#pragma once

#include "core/engine/game.h"

typedef enum
{
  MEIRO_KNACK_SKILLED, /* When that would put off a death that it sees coming. */
  MEIRO_KNACK_NEVER,
  MEIRO_KNACK_ALWAYS,
  MEIRO_KNACK_RANDOM,
  MEIRO_N_KNACKS
} MeiroKnack;

typedef struct MeiroThumb MeiroThumb;

MeiroThumb *meiro_thumb_new (const MeiroGame *game, gconstpointer setup, MeiroKnack knack, gint64 seed);
void meiro_thumb_free (MeiroThumb *thumb);

/* The steering, with the action button as the thumb has it. */
MeiroInput meiro_thumb_decide (MeiroThumb *thumb, gconstpointer state, MeiroInput steering);
