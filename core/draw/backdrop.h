/* A cached picture of a level's board. It notices for itself what changed, and repaints only that. */
#pragma once

#include "core/draw/painter.h"
#include "core/draw/tile.h"
#include "core/draw/viewport.h"

typedef struct MeiroBackdrop MeiroBackdrop;

/* How a level is to be shown in a widget. */
typedef struct
{
  MeiroLook look;
  MeiroViewport viewport;
  MeiroPoint size;     /* Of the widget, in pixels. */
  int scale_factor;    /* Device pixels to one of those. */
  gboolean is_vacated; /* The editing look without its figures, since a game's own actors stand in. */
} MeiroFraming;

MeiroBackdrop *meiro_backdrop_new (void);
void meiro_backdrop_free (MeiroBackdrop *backdrop);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroBackdrop, meiro_backdrop_free)

/* Gives its memory back until it is next used. */
void meiro_backdrop_forget (MeiroBackdrop *backdrop);

/* The MeiroTile in view, up to date, and the editing look's with their figures. Round them is plain night. */
const GPtrArray *meiro_backdrop_update (MeiroBackdrop *backdrop, const MeiroLevel *level,
                                        const MeiroFraming *framing);
