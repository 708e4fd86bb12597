/* Asks for a level's new size, and what stays in place. */
#pragma once

#include "editor/model/document.h"

#include <gtk/gtk.h>

void meiro_ask_to_resize (GtkWidget *parent, MeiroDocument *document);
