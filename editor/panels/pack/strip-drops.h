/* Lets the cards of a pack's list be dragged into another order, and files be dropped between them. */
#pragma once

#include "editor/model/document.h"

#include <gtk/gtk.h>

/* `files` holds GFile, to go before the level at `index`. */
typedef void (*MeiroFilesDroppedFunc) (gpointer owner, const GSList *files, guint index);

void meiro_strip_drops_set_up (GtkListView *list, MeiroDocument *document, MeiroFilesDroppedFunc on_files,
                               gpointer owner);
