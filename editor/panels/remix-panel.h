/* Evolves twists for the level on request, and offers to try or keep each. They stay listed after an edit,
 * with a note that the level has changed. */
#pragma once

#include "editor/model/document.h"

#include <gtk/gtk.h>

#define MEIRO_TYPE_REMIX_PANEL (meiro_remix_panel_get_type ())
G_DECLARE_FINAL_TYPE (MeiroRemixPanel, meiro_remix_panel, MEIRO, REMIX_PANEL, GtkBox)

GtkWidget *meiro_remix_panel_new (MeiroDocument *document);
