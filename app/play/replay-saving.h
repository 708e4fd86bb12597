/* Asks for a name, and saves a game on a worker thread. A toast tells how it went. */
#pragma once

#include "app/play/view/animation.h"

#include <gtk/gtk.h>

void meiro_ask_to_save_replay (GtkWidget *parent, GSettings *preferences, const GPtrArray *replay);

/* Takes what the clip holds. */
void meiro_ask_to_save_clip (GtkWidget *parent, GSettings *preferences, MeiroClip clip);

GtkWidget *meiro_gif_button_new (const char *label);
