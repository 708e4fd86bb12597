/* A polygon placed on a level, off the grid. It uses only integers, so it plays the same on any machine. */
#pragma once

#include "core/level/level.h"

/* Shapes are positioned in units. This is the number of units in a cell's height. */
#define MEIRO_SHAPE_UNITS 20

/* Outline steps per unit. */
#define MEIRO_OUTLINE_STEPS 16

#define MEIRO_MAX_SHAPES 64
#define MEIRO_MAX_SHAPE_CORNERS 1024
#define MEIRO_MAX_SHAPE_REACH 1000 /* In units from its centre, across or down. */
#define MEIRO_MAX_SPIN 180
#define MEIRO_MIN_SHAPE_SCALE 10
#define MEIRO_MAX_SHAPE_SCALE 1000

typedef struct
{
  MeiroPoint centre; /* In units. The centre of rotation. */
  int angle;         /* At the start, in degrees clockwise. */
  int spin;          /* In degrees a second, clockwise. */
  /* Closed loops, each a GArray of at least three MeiroPoint, in outline steps from the centre. A point is
   * inside the shape if an odd number of loops surround it. */
  GPtrArray *loops;
  /* The scale in per cent, minus 100. The loops are stored unscaled, so that resizing loses nothing. */
  int growth;
} MeiroShape;

/* With no loops yet. */
MeiroShape *meiro_shape_new (void);
MeiroShape *meiro_shape_copy (const MeiroShape *shape);
void meiro_shape_free (MeiroShape *shape);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroShape, meiro_shape_free)

/* An array that owns its shapes. */
GPtrArray *meiro_shapes_new (void);

gboolean meiro_shape_equal (const MeiroShape *a, const MeiroShape *b);
gboolean meiro_shapes_equal (const GPtrArray *a, const GPtrArray *b);

guint meiro_shape_count_corners (const MeiroShape *shape);

/* Whether its corners and its reach are within the limits. */
gboolean meiro_shape_check_limits (const MeiroShape *shape, GError **error);

/* Applies the scale to the loops, and resets it to 100%. */
void meiro_shape_apply_scale (MeiroShape *shape);

/* How far it reaches from its centre, in units, rounded up. */
int meiro_shape_radius (const MeiroShape *shape);

/* The cells that it may touch at any angle. They may lie beyond the level. */
MeiroRect meiro_shape_swept_cells (const MeiroShape *shape, const MeiroLevelType *type);

/* From 0 to 359. */
static inline int
meiro_shape_wrap_angle (int degrees)
{
  return (degrees % 360 + 360) % 360;
}

/* In per cent. */
static inline int
meiro_shape_scale (const MeiroShape *shape)
{
  return 100 + shape->growth;
}

/* Of one cell, in units. */
static inline MeiroPoint
meiro_shape_cell_size (const MeiroLevelType *type)
{
  return (MeiroPoint){ MEIRO_SHAPE_UNITS * type->cell_width, MEIRO_SHAPE_UNITS };
}

/* Of the whole level, in units. */
static inline MeiroPoint
meiro_shape_field_size (const MeiroLevel *level)
{
  MeiroPoint cell = meiro_shape_cell_size (level->type);

  return (MeiroPoint){ level->width * cell.x, level->height * cell.y };
}

/* The cell that holds its centre. */
static inline MeiroPoint
meiro_shape_cell (const MeiroShape *shape, const MeiroLevel *level)
{
  MeiroPoint cell = meiro_shape_cell_size (level->type);

  return meiro_level_clamp (level, (MeiroPoint){ shape->centre.x / cell.x, shape->centre.y / cell.y });
}
