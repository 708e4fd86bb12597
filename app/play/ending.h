/* The words of a pack's ending, to be shown over its scene. */
#pragma once

#include "core/engine/pack.h"

#include <gtk/gtk.h>

/* Returns a full reference. */
GtkWidget *meiro_ending_new (const MeiroPack *pack, int score);
