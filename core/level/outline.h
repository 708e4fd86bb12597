/* Geometry of shapes placed on a level, for the checks and the editor. Lengths are in outline steps. */
#pragma once

#include "core/level/shape.h"

/* A ring: the points between two distances from a centre. */
typedef struct
{
  int inner, outer;
} MeiroBand;

static inline MeiroPoint
meiro_outline_steps (MeiroPoint units)
{
  return (MeiroPoint){ units.x * MEIRO_OUTLINE_STEPS, units.y * MEIRO_OUTLINE_STEPS };
}

/* An outline is a shape's loops in their starting position, measured from the level's top left corner. */
GPtrArray *meiro_outline_of_shape (const MeiroShape *shape);

MeiroRect meiro_outline_bounds (const GPtrArray *outline);
gboolean meiro_outline_contains (const GPtrArray *outline, MeiroPoint place);

/* The ring that the outline sweeps when it rotates about `centre`. */
MeiroBand meiro_outline_sweep (const GPtrArray *outline, MeiroPoint centre);

/* Whether the enclosed area overlaps the band. Touching the band's edge does not count. */
gboolean meiro_outline_meets_band (const GPtrArray *outline, MeiroPoint centre, MeiroBand band);
gboolean meiro_box_meets_band (MeiroRect box, MeiroPoint centre, MeiroBand band);
gboolean meiro_bands_meet (MeiroPoint centre, MeiroBand band, MeiroPoint other_centre, MeiroBand other);
