/* Asks which cell each colour, character or tile of another program's map is, beside a live preview. For a
 * picture it also asks where the grid lies. */
#pragma once

#include "core/formats/legend/source-grid.h"

#include <gtk/gtk.h>

/* Called exactly once. `levels` is NULL when the user cancels. `underlay` is a traced grid whose picture is
 * to lie under the level, or NULL. */
typedef void (*MeiroLegendFunc) (GtkWidget *parent, const GPtrArray *levels, const MeiroSourceGrid *underlay);

void meiro_ask_for_legend (GtkWidget *parent, GSettings *preferences, const char *path,
                           MeiroSourceGrid *source_grid, MeiroLegendFunc callback);
