/* A popover that edits a pack's title, author and ending. */
#pragma once

#include "editor/model/document.h"

#include <gtk/gtk.h>

#define MEIRO_TYPE_PACK_DETAILS (meiro_pack_details_get_type ())
G_DECLARE_FINAL_TYPE (MeiroPackDetails, meiro_pack_details, MEIRO, PACK_DETAILS, GtkPopover)

GtkWidget *meiro_pack_details_new (MeiroDocument *document);
