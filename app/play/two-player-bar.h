/* The bar under a two-player game: a tally, New Game, Leave and Hints. Hints are computed in the background.
 *
 * It emits "ended" for Leave. */
#pragma once

#include "core/engine/match.h"

#include <adwaita.h>

#define MEIRO_TYPE_TWO_PLAYER_BAR (meiro_two_player_bar_get_type ())
G_DECLARE_FINAL_TYPE (MeiroTwoPlayerBar, meiro_two_player_bar, MEIRO, TWO_PLAYER_BAR, GtkBox)

MeiroTwoPlayerBar *meiro_two_player_bar_new (GSettings *preferences);

/* Returns the hints for the match as it stands, or NULL while they are not wanted or not ready. */
const guint8 *meiro_two_player_bar_follow (MeiroTwoPlayerBar *self, const MeiroMatch *match);

void meiro_two_player_bar_show_tally (MeiroTwoPlayerBar *self, const char *tally);
