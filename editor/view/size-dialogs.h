/* The two questions that ask for a size. */
#pragma once

#include "editor/model/document.h"

#include <gtk/gtk.h>

typedef void (*MeiroNewLevelFunc) (GtkWidget *parent, const MeiroLevel *level);

/* It begins with that type chosen. The callback runs only if the person goes ahead. */
void meiro_ask_for_new_level (GtkWidget *parent, const MeiroLevelType *type, MeiroNewLevelFunc callback);

void meiro_ask_to_resize (GtkWidget *parent, MeiroDocument *document);
