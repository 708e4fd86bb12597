/* What a pen can hold: a game's cells, and after them the kinds of its layer. */
#pragma once

#include "core/level/level.h"

static inline int
meiro_paint_count (const MeiroLevelType *type)
{
  return type->n_cells + (type->layer != NULL ? type->layer->type->n_cells : 0);
}

static inline gboolean
meiro_paint_is_in_layer (const MeiroLevelType *type, int paint)
{
  return paint >= type->n_cells;
}

static inline const MeiroCellKind *
meiro_paint_kind (const MeiroLevelType *type, int paint)
{
  return meiro_paint_is_in_layer (type, paint) ? &type->layer->type->cells[paint - type->n_cells]
                                               : &type->cells[paint];
}

/* The paint that takes such a paint away. */
static inline MeiroCell
meiro_paint_eraser (const MeiroLevelType *type, int paint)
{
  return meiro_paint_is_in_layer (type, paint) ? type->n_cells + type->layer->type->blank : type->blank;
}
