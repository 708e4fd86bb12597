/* The request that `meiro play` sends to the window, which may be in another process. Levels are text. */
#pragma once

#include "app/arcade/arcade.h"

/* A pack's title, author and ending, whether it ends, its path or else "", and its levels' texts. Then a
 * replay's text. */
#define MEIRO_PLAY_REQUEST_TYPE "(sssbayaayay)"

/* Each returns a floating reference. */
GVariant *meiro_play_request_to_browse (void);
GVariant *meiro_play_request_to_play (const MeiroPack *pack);
GVariant *meiro_play_request_to_watch (const GPtrArray *replay);

void meiro_play_request_run (GVariant *request, MeiroArcade *arcade, GSettings *preferences);
