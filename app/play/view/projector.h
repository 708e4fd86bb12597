/* Paints a moment of a game over a whole widget. It keeps the board from one frame to the next. */
#pragma once

#include "app/play/view/scoreboard.h"

typedef struct MeiroProjector MeiroProjector;

MeiroProjector *meiro_projector_new (gboolean has_text_look);
void meiro_projector_free (MeiroProjector *projector);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroProjector, meiro_projector_free)

/* For when the scenes to come are of another level. */
void meiro_projector_forget_level (MeiroProjector *projector);

void meiro_projector_paint (MeiroProjector *projector, cairo_t *cr, const MeiroScene *scene,
                            const MeiroFraming *framing, const MeiroCaptions *captions);

/* The scenery and all that moves, in the widget's pixels. */
void meiro_projector_paint_actors (cairo_t *cr, const MeiroScene *scene, const MeiroViewport *viewport);
