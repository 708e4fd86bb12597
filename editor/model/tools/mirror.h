/* Mirror modes for symmetrical drawing. */
#pragma once

#include "core/level/flip.h"
#include "core/level/shape.h"

typedef enum
{
  MEIRO_MIRROR_OFF,
  MEIRO_MIRROR_LEFT_RIGHT,
  MEIRO_MIRROR_TOP_BOTTOM,
  MEIRO_MIRROR_BOTH,
  MEIRO_MIRROR_HALF_TURN,
  MEIRO_N_MIRRORS
} MeiroMirror;

gboolean meiro_mirror_has (MeiroMirror mirror, MeiroFlip flip);

MeiroRect meiro_flip_rect (MeiroFlip flip, const MeiroLevel *level, MeiroRect area);
void meiro_flip_shape (MeiroFlip flip, const MeiroLevel *level, MeiroShape *shape);

/* Copies `area` onto each of its images. Single cells, of which a level has one, are not copied or erased.
 * Arrows are flipped, and twins get a pair of their own. */
void meiro_mirror_area (MeiroMirror mirror, MeiroLevel *level, MeiroRect area);

/* The half, or for both mirrors the quarter, that holds `cell`. */
MeiroRect meiro_mirror_part (MeiroMirror mirror, const MeiroLevel *level, MeiroPoint cell);
