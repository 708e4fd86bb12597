/* Lists the games' bundled levels, and those that the user has recently saved or played.
 *
 * It emits "chosen" with a MeiroPack. */
#pragma once

#include <adwaita.h>

#define MEIRO_TYPE_GALLERY (meiro_gallery_get_type ())
G_DECLARE_FINAL_TYPE (MeiroGallery, meiro_gallery, MEIRO, GALLERY, AdwBin)

GtkWidget *meiro_gallery_new (GSettings *preferences);
/* Call it when a score is saved while the gallery is visible. */
void meiro_gallery_refresh (MeiroGallery *self);
