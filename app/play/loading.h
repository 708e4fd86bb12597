/* Loads a game, a pack, a replay or a new level on a worker thread, since a large one is slow.
 *
 * Each returns a handle for meiro_job_cancel(), which the owner must call before it is disposed of. The
 * callback takes ownership of the result. A failure shows a toast, and the callback does not run. */
#pragma once

#include "core/engine/replay/playback.h"
#include "core/lab/generator.h"

#include <gtk/gtk.h>

GCancellable *meiro_load_session (GtkWidget *owner, const MeiroLevel *level, const MeiroStartOptions *options,
                                  void (*callback) (gpointer owner, MeiroSession *session));

GCancellable *meiro_load_pack (GtkWidget *owner, const char *path,
                               void (*callback) (gpointer owner, MeiroPack *pack));

/* Reads the replay from `path`, unless `bytes` is given. */
GCancellable *meiro_load_playback (GtkWidget *owner, const char *path, GBytes *bytes,
                                   void (*callback) (gpointer owner, MeiroPlayback *playback));

GCancellable *meiro_load_generated_level (GtkWidget *owner, const MeiroGenerateRequest *request,
                                          void (*callback) (gpointer owner, MeiroLevel *level));

/* Generates a pack from a new seed. The game must have a generator. */
GCancellable *meiro_load_fresh_pack (GtkWidget *owner, const MeiroGameModule *game,
                                     void (*callback) (gpointer owner, MeiroPack *pack));
