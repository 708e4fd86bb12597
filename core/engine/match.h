/* A whole game as the user plays it: READY, a level, its celebration, then the next level at the next
 * difficulty. After the last level it ends, or returns to the first. */
#pragma once

#include "core/engine/bot.h"
#include "core/engine/pack.h"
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
  gpointer previous_state; /* The state one tick earlier, for interpolation. */
  MeiroStage stage;
  int stage_ticks;
  int turn_age; /* Clock ticks since the last turn, in a turn-based game. */

  GPtrArray *levels;   /* Empty for a level alone. */
  guint index;         /* Of the present one. */
  gboolean ends;       /* After the last level, instead of coming round again. */
  GPtrArray *segments; /* Of the levels cleared. */
  int position;        /* The difficulty of a level that asks for none. */
} MeiroMatch;

/* Each takes ownership of the session. In a pack, that is of the level at `place`, counted from 0 and on past
 * the last. */
MeiroMatch *meiro_match_new (MeiroSession *session);
MeiroMatch *meiro_match_new_in_pack (MeiroSession *session, const MeiroPack *pack, guint place);
void meiro_match_free (MeiroMatch *match);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroMatch, meiro_match_free)

/* Replaces the current session, and takes ownership of the new one. */
void meiro_match_begin (MeiroMatch *match, MeiroSession *session);

/* Whether the last level of a match that ends has been cleared, and celebrated. */
gboolean meiro_match_is_won (const MeiroMatch *match);

/* Whether the next step would use its input. A turn-based game first finishes showing the last turn. */
gboolean meiro_match_awaits_input (const MeiroMatch *match);

/* Whether a bot or a replay may move. They wait a little longer, so that a person can follow. */
gboolean meiro_match_awaits_bot (const MeiroMatch *match);

/* Whether the next step ignores its input and asks the bot opponent instead. */
gboolean meiro_match_is_opponents_turn (const MeiroMatch *match);

/* The blend from the previous state to the current one, at `share` of a clock tick after a step. */
double meiro_match_blend (const MeiroMatch *match, double share);

/* Both overwrite `events`. The second replays the timeline's recorded input, and never changes level. */
void meiro_match_step (MeiroMatch *match, MeiroInput input, MeiroEvents *events);
void meiro_match_repeat (MeiroMatch *match, MeiroEvents *events);

/* Within the present level. */
void meiro_match_seek (MeiroMatch *match, int tick);

/* In a game of turns, goes back to the last one in which a person had a choice. */
void meiro_match_undo (MeiroMatch *match);

/* Brings a recorded match to a tick, as if it had just stepped there. */
void meiro_match_keep_pace (MeiroMatch *match, int tick);

/* Continues the game in an edited level. Earlier ticks can then no longer be rewound to or recorded. */
gboolean meiro_match_carry_over (MeiroMatch *match, const MeiroLevel *level, GError **error);

/* The game so far, as a replay. */
GPtrArray *meiro_match_record (const MeiroMatch *match);
