/* What `meiro play` asks of the window, which may be in another process. The levels travel as text. */
#pragma once

#include "app/arcade/arcade.h"

/* A title, a path for the recent files or else "", the levels' texts, and a replay's text. */
#define MEIRO_PLAY_REQUEST_TYPE "(sayaayay)"

/* All are floating. */
GVariant *meiro_play_request_to_browse (void);
GVariant *meiro_play_request_to_play (const MeiroPack *pack, const char *path);
GVariant *meiro_play_request_to_watch (const GPtrArray *replay);

void meiro_play_request_carry_out (GVariant *request, MeiroArcade *arcade, GSettings *preferences);
