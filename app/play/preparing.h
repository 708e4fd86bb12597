/* Gets a game, a pack or a replay ready on another thread, since a large one takes a while.
 *
 * Each returns the way to call it off. The callback takes the result. Failure is a toast, and no callback. */
#pragma once

#include "core/engine/playback.h"
#include "core/registry/pack.h"

#include <gtk/gtk.h>

GCancellable *meiro_prepare_session (GtkWidget *owner, const MeiroLevel *level, const MeiroOpening *opening,
                                     void (*callback) (gpointer owner, MeiroSession *session));

GCancellable *meiro_prepare_pack (GtkWidget *owner, const char *path,
                                  void (*callback) (gpointer owner, MeiroPack *pack));

/* From the file, unless its bytes are given. */
GCancellable *meiro_prepare_playback (GtkWidget *owner, const char *path, GBytes *bytes,
                                      void (*callback) (gpointer owner, MeiroPlayback *playback));
