/* A cached picture of a level's board. It notices for itself what changed, and repaints only that. */
#pragma once

#include "core/draw/painter.h"
#include "core/draw/viewport.h"

typedef struct MeiroBackdrop MeiroBackdrop;

MeiroBackdrop *meiro_backdrop_new (void);
void meiro_backdrop_free (MeiroBackdrop *backdrop);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroBackdrop, meiro_backdrop_free)

/* Gives its memory back until it is next painted. */
void meiro_backdrop_forget (MeiroBackdrop *backdrop);

/* Covers a widget of `size` pixels, each of which is `scale_factor` device pixels wide. */
void meiro_backdrop_paint (MeiroBackdrop *backdrop, cairo_t *cr, const MeiroLevel *level, MeiroLook look,
                           const MeiroViewport *viewport, MeiroPoint size, int scale_factor);
