/* A small picture of a level. It is painted on a worker thread once it is seen, so that a long list of them
 * scrolls freely. */
#pragma once

#include "core/level/level.h"

#include <gtk/gtk.h>

#define MEIRO_TYPE_THUMBNAIL (meiro_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (MeiroThumbnail, meiro_thumbnail, MEIRO, THUMBNAIL, GtkWidget)

GtkWidget *meiro_thumbnail_new (MeiroPoint size);

/* The old picture stays until the new one is ready. NULL clears it at once. */
void meiro_thumbnail_set_level (MeiroThumbnail *self, const MeiroLevel *level);
