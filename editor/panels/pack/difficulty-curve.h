/* A chart of a pack's ratings, from its first level to its last. A click takes a level in hand. */
#pragma once

#include "editor/model/pack/pack-lab.h"

#include <gtk/gtk.h>

GtkWidget *meiro_difficulty_curve_new (MeiroPackLab *lab);
