/* Asks for a level's new size, and which edge or corner is the anchor. */
#pragma once

#include "editor/model/document.h"

#include <gtk/gtk.h>

void meiro_ask_to_resize (GtkWidget *parent, MeiroDocument *document);
