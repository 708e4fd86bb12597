/* A cached picture of a level's board. It notices for itself what changed, and repaints only that. */
#pragma once

#include "core/draw/painter.h"
#include "core/draw/viewport.h"

typedef struct MeiroBackdrop MeiroBackdrop;

MeiroBackdrop *meiro_backdrop_new (void);
void meiro_backdrop_free (MeiroBackdrop *backdrop);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroBackdrop, meiro_backdrop_free)

/* Covers all that is in view, with a viewport applied: the board, the layer's tokens in the editing look, and
 * plain night round them. `has_figures` adds what stands on the level before play. */
void meiro_backdrop_paint (MeiroBackdrop *backdrop, cairo_t *cr, const MeiroLevel *level, MeiroLook look,
                           gboolean has_figures);
