/* What the exact search offers the lab: a perfect game, and hints. See MeiroSides. */
#pragma once

#include "core/engine/game-rules.h"

gboolean noughts_solve (gconstpointer setup_data, gconstpointer start, GArray *track,
                        gboolean (*should_stop) (gpointer data), gpointer data);
void noughts_advise (gconstpointer setup, gconstpointer data, guint8 *results, GCancellable *cancellable);
