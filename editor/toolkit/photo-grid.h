/* Shows a grid over a photo, and lets the user move it and stretch it.
 *
 * It emits "changed" when the user has done so. */
#pragma once

#include "core/formats/image/photo.h"

#include <gtk/gtk.h>

#define MEIRO_TYPE_PHOTO_GRID (meiro_photo_grid_get_type ())
G_DECLARE_FINAL_TYPE (MeiroPhotoGrid, meiro_photo_grid, MEIRO, PHOTO_GRID, GtkWidget)

MeiroPhotoGrid *meiro_photo_grid_new (GdkPixbuf *photo, MeiroPlacement placement);

MeiroPlacement meiro_photo_grid_get_placement (MeiroPhotoGrid *self);

/* Does not emit "changed". */
void meiro_photo_grid_set_placement (MeiroPhotoGrid *self, MeiroPlacement placement);

/* A line that says how to use it. */
GtkWidget *meiro_photo_grid_hint_new (void);

/* A texture of the photo, small enough to be scaled for every frame. */
GdkTexture *meiro_photo_to_texture (GdkPixbuf *photo);
