/* A game as a person plays it: READY, a level, its celebration, and then the next level, one harder. After
 * the last comes the first again. */
#pragma once

#include "core/engine/bot.h"
#include "core/engine/replay/replay.h"
#include "core/engine/timeline.h"

typedef enum
{
  MEIRO_STAGE_READY,
  MEIRO_STAGE_PLAYING,
  MEIRO_STAGE_CLEARED,
  MEIRO_STAGE_OVER,
} MeiroStage;

#define MEIRO_READY_TICKS 118
#define MEIRO_CLEARED_TICKS 180

typedef struct
{
  MeiroSession *session;
  guint serial; /* Rises with each new session. */
  MeiroTimeline *timeline;
  gpointer previous_state; /* A tick of the rules earlier, for drawing between ticks. */
  MeiroStage stage;
  int stage_ticks;
  int turn_age; /* Ticks of the clock since the last turn, in a game of turns. */

  GPtrArray *levels;
  GPtrArray *segments; /* Of the levels cleared. */
} MeiroMatch;

/* Takes the session, which is of the first of the levels. They must all be playable. NULL stands for the
 * session's alone. */
MeiroMatch *meiro_match_new (MeiroSession *session, const GPtrArray *levels);
void meiro_match_free (MeiroMatch *match);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroMatch, meiro_match_free)

/* Takes a session in place of the one that it has. */
void meiro_match_begin (MeiroMatch *match, MeiroSession *session);

/* Whether the next step would use its input. A game of turns first shows the last turn to its end. */
gboolean meiro_match_awaits_input (const MeiroMatch *match);

/* The same, a little later, so that a person can follow the moves of a bot or a replay. */
gboolean meiro_match_awaits_bot (const MeiroMatch *match);

/* Whether a step takes its input from the bot of the other side, in place of the one that it is given. */
gboolean meiro_match_is_opponents_turn (const MeiroMatch *match);

/* How far the picture is from the previous state to the present one, `share` of a clock tick after a step. */
double meiro_match_blend (const MeiroMatch *match, double share);

/* Both replace the contents of `events`. The second goes by the timeline's future, and never on to another
 * level. */
void meiro_match_step (MeiroMatch *match, MeiroInput input, MeiroEvents *events);
void meiro_match_repeat (MeiroMatch *match, MeiroEvents *events);

/* Within the present level. */
void meiro_match_seek (MeiroMatch *match, int tick);

/* Goes on from this moment in a changed level. What came before can no longer be sought, or recorded. */
gboolean meiro_match_carry_over (MeiroMatch *match, const MeiroLevel *level, GError **error);

/* The game so far, as a replay. */
GPtrArray *meiro_match_record (const MeiroMatch *match);
