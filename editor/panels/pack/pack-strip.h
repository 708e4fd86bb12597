/* A pack's levels as a strip of thumbnails, with its title, its curve and its commands.
 *
 * It emits "files-dropped" with a GSList of GFile and the index that they go before, and "activated" when the
 * user is done choosing a level. */
#pragma once

#include "editor/model/pack/pack-lab.h"

#include <gtk/gtk.h>

#define MEIRO_TYPE_PACK_STRIP (meiro_pack_strip_get_type ())
G_DECLARE_FINAL_TYPE (MeiroPackStrip, meiro_pack_strip, MEIRO, PACK_STRIP, GtkBox)

/* The document must hold a pack for as long as the strip is shown. It lies upright or flat by its
 * orientation. Its lab runs while it is visible and sensitive. */
GtkWidget *meiro_pack_strip_new (MeiroDocument *document);

MeiroPackLab *meiro_pack_strip_get_lab (MeiroPackStrip *self);
