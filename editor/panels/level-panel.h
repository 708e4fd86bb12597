/* The Level panel: the rows for a level's title, colours and rules. */
#pragma once

#include "editor/model/document.h"

#include <gtk/gtk.h>

/* It is for the game that the document has now. `on_author` is called with `listener` when the user edits the
 * author. */
GtkWidget *meiro_level_panel_new (MeiroDocument *document, GCallback on_author, gpointer listener);
