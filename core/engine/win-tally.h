/* The results of a series of games between two sides. */
#pragma once

#include "core/engine/pack.h"
#include "core/engine/session.h"

/* Zero it to initialise it. */
typedef struct
{
  int counts[MEIRO_N_RESULTS];
} MeiroWinTally;

/* Whether two people play the level, and no bot. */
gboolean meiro_level_is_between_people (const MeiroLevel *level);

/* Has two people take turns to begin, from the level at `index` on. */
void meiro_win_tally_alternate (const MeiroWinTally *tally, MeiroPack *pack, guint index);

/* Translated. The session names the sides. */
char *meiro_win_tally_describe (const MeiroWinTally *tally, const MeiroSession *session);
