/* One game of a pack in the Games, with its guide beside it. It keeps what the game achieves, and decides
 * whether it scores.
 *
 * It emits "finished" when its result card appears, and "left" when it should be closed. */
#pragma once

#include "app/arcade/pack-page.h"
#include "app/play/play-view.h"

typedef enum
{
  MEIRO_PLAY_PLAIN,
  MEIRO_PLAY_PRACTICE,
  MEIRO_PLAY_RACE_BEST,
  MEIRO_PLAY_RACE_SOLVER,
} MeiroPlayMode;

#define MEIRO_TYPE_ARCADE_GAME (meiro_arcade_game_get_type ())
G_DECLARE_FINAL_TYPE (MeiroArcadeGame, meiro_arcade_game, MEIRO, ARCADE_GAME, GtkBox)

/* Takes the match. */
MeiroArcadeGame *meiro_arcade_game_new (MeiroMatch *match, MeiroPlayMode mode, MeiroPackPage *page,
                                        const MeiroServices *services);

MeiroPlayView *meiro_arcade_game_get_view (MeiroArcadeGame *self);

/* Ends the game's scoring. Returns its replay the first time, if that is to be a score, and otherwise NULL.
 */
GPtrArray *meiro_arcade_game_finish (MeiroArcadeGame *self);

/* Asks for a name on the result card, if there is one and the score is among the best. */
void meiro_arcade_game_show_score (MeiroArcadeGame *self, const MeiroKeptScore *kept);
