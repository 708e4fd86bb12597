/* Turns a moment of a game into a widget's picture. It keeps what it can from one frame to the next. */
#pragma once

#include "app/play/scoreboard.h"
#include "core/draw/backdrop.h"

#include <gtk/gtk.h>

typedef struct MeiroProjector MeiroProjector;

MeiroProjector *meiro_projector_new (gboolean has_text_look);
void meiro_projector_free (MeiroProjector *projector);

/* For when the scenes to come are of another level. */
void meiro_projector_forget_level (MeiroProjector *projector);

/* The framing's look is its own to choose. */
void meiro_projector_show (MeiroProjector *projector, GtkSnapshot *snapshot, const MeiroScene *scene,
                           MeiroFraming framing, const MeiroCaptions *captions);

/* The scenery and all that moves, in the widget's pixels. */
void meiro_projector_paint_still (cairo_t *cr, const MeiroScene *scene, const MeiroViewport *viewport);
