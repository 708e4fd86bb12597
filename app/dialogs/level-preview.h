/* The small picture of a level that a dialog shows. */
#pragma once

#include "core/level/level.h"

#include <gtk/gtk.h>

/* Fills the area. A NULL level draws only the background. */
void meiro_level_preview_draw (GtkDrawingArea *area, cairo_t *cr, const MeiroLevel *level);
