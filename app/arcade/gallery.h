/* The games and their levels, and the person's own that they have lately saved or played.
 *
 * It emits "chosen" with a MeiroPack. */
#pragma once

#include <adwaita.h>

#define MEIRO_TYPE_GALLERY (meiro_gallery_get_type ())
G_DECLARE_FINAL_TYPE (MeiroGallery, meiro_gallery, MEIRO, GALLERY, AdwBin)

GtkWidget *meiro_gallery_new (GSettings *preferences);
/* For a score that was written after the gallery came into sight. */
void meiro_gallery_read_scores (MeiroGallery *self);
