/* Buttons that set a level's colours. */
#pragma once

#include "core/level/setting.h"
#include "editor/model/document.h"

#include <gtk/gtk.h>

/* Shows one colour, and opens a chooser for it. */
GtkWidget *meiro_colour_button_new (MeiroDocument *document, const MeiroSetting *setting);

/* A row that offers a few main colours. */
GtkWidget *meiro_colour_presets_new (MeiroDocument *document);

/* A row that offers the game's themes, each of which sets every colour. */
GtkWidget *meiro_colour_themes_new (MeiroDocument *document);
