/* One layer of a game's picture: a glass, and the films that show its tiles. */
#pragma once

#include "core/draw/backdrop.h"

#include <gtk/gtk.h>

typedef struct MeiroPane MeiroPane;

MeiroPane *meiro_pane_new (void);
void meiro_pane_free (MeiroPane *pane);

/* A new context to paint the layer afresh, or NULL while the widget's size and `summary` are what they were.
 * With no summary it is always painted. */
cairo_t *meiro_pane_begin (MeiroPane *pane, const MeiroFraming *framing, const char *summary);

/* The next frame is painted, whatever its summary. */
void meiro_pane_forget (MeiroPane *pane);

void meiro_pane_show (MeiroPane *pane, GtkSnapshot *snapshot);
