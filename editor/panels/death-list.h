/* The places where the bots die most, each as a button that plays a death there. */
#pragma once

#include "editor/model/lab.h"

#include <gtk/gtk.h>

/* Plays the replay from that tick. */
typedef void (*MeiroWatchFunc) (gpointer data, GPtrArray *replay, int first_tick);

GtkWidget *meiro_death_list_new (MeiroDocument *document, MeiroLab *lab, MeiroWatchFunc watch, gpointer data);
