/* Gets a game, a pack, a replay or a new level ready on another thread, since a large one takes a while.
 *
 * Each returns a handle for meiro_job_cancel(), which the owner must call before it goes. The callback takes
 * the result. Failure is a toast, and no callback. */
#pragma once

#include "core/engine/replay/playback.h"
#include "core/lab/generator.h"

#include <gtk/gtk.h>

GCancellable *meiro_load_session (GtkWidget *owner, const MeiroLevel *level, const MeiroStartOptions *options,
                                  void (*callback) (gpointer owner, MeiroSession *session));

GCancellable *meiro_load_pack (GtkWidget *owner, const char *path,
                               void (*callback) (gpointer owner, MeiroPack *pack));

/* From the file, unless its bytes are given. */
GCancellable *meiro_load_playback (GtkWidget *owner, const char *path, GBytes *bytes,
                                   void (*callback) (gpointer owner, MeiroPlayback *playback));

GCancellable *meiro_load_generated_level (GtkWidget *owner, const MeiroGenerateRequest *request,
                                          void (*callback) (gpointer owner, MeiroLevel *level));

/* From a new seed, for a game that can draft levels. */
GCancellable *meiro_load_fresh_pack (GtkWidget *owner, const MeiroGameModule *game,
                                     void (*callback) (gpointer owner, MeiroPack *pack));
