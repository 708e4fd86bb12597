/* A paint is what a pen draws with: an index into a game's cell kinds, followed by its layer's kinds. */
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

/* The paint that erases `paint`. */
static inline MeiroCell
meiro_paint_eraser (const MeiroLevelType *type, int paint)
{
  return meiro_paint_is_in_layer (type, paint) ? type->n_cells + type->layer->type->blank : type->blank;
}

static inline gboolean
meiro_kind_begins_family (const MeiroLevelType *type, int kind)
{
  return type->cells[kind].family != NULL && type->cells[kind].family->first == kind;
}
