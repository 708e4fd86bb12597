/* Buttons that set a level's colours. */
#pragma once

#include "editor/model/document.h"

#include <gtk/gtk.h>

/* A row that offers a few main colours. */
GtkWidget *meiro_colour_presets_new (MeiroDocument *document);

/* A row that offers the game's themes, each of which sets every colour. */
GtkWidget *meiro_colour_themes_new (MeiroDocument *document);
