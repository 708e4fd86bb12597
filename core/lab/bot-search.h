/* Looks for a way to clear a level by letting bots play it. They finish any maze that has no danger, however
 * large. */
#pragma once

#include "core/engine/session.h"

typedef struct
{
  int first_game, n_games; /* The first few are those of `run --bot`, from the best grade down. */
  gboolean (*should_stop) (gpointer data);
  gpointer data;
} MeiroBotSearch;

/* Only reads the session, which must not have begun. Returns a track with no death and its last tick, or
 * NULL. */
GArray *meiro_bot_search (const MeiroBotSearch *search, const MeiroSession *session, int *last_tick);
