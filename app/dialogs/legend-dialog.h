/* Asks which cell each colour, character or tile of another program's map is, beside a live preview. */
#pragma once

#include "core/formats/legend/source-grid.h"

#include <gtk/gtk.h>

/* Called exactly once. `level` is NULL when the user cancels. */
typedef void (*MeiroLegendFunc) (GtkWidget *parent, const MeiroLevel *level);

void meiro_ask_for_legend (GtkWidget *parent, GSettings *preferences, const char *path,
                           MeiroSourceGrid *source_grid, MeiroLegendFunc callback);
