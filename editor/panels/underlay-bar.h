/* Holds the picture that lies under a canvas, with controls to fade it, move it and remove it. It is hidden
 * while there is none. */
#pragma once

#include "core/formats/image/photo.h"
#include "editor/canvas/canvas.h"

#include <adwaita.h>

#define MEIRO_TYPE_UNDERLAY_BAR (meiro_underlay_bar_get_type ())
G_DECLARE_FINAL_TYPE (MeiroUnderlayBar, meiro_underlay_bar, MEIRO, UNDERLAY_BAR, AdwBin)

MeiroUnderlayBar *meiro_underlay_bar_new (MeiroCanvas *canvas, MeiroDocument *document);

/* The placement's first cell is the level's. */
void meiro_underlay_bar_show (MeiroUnderlayBar *self, GdkPixbuf *photo, MeiroPlacement placement);

/* Asks for an image, and lays it under the whole level. */
void meiro_underlay_bar_choose (MeiroUnderlayBar *self);
