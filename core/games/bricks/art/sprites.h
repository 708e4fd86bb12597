/* The things of Bricks, each round the origin. A brick is two units wide and one high. */
#pragma once

#include "core/draw/draw.h"
#include "core/games/bricks/rules/shapes.h"

/* For its fragments and its light. */
guint32 bricks_brick_colour (MeiroCell cell);

/* An empty cell and a hidden brick paint nothing. */
void bricks_paint_brick (cairo_t *cr, MeiroCell cell);

guint32 bricks_bonus_colour (BricksBonus bonus);

/* A token 1.3 wide and 0.8 high. */
void bricks_paint_bonus (cairo_t *cr, BricksBonus bonus);

/* With its centre at the origin, turned this many degrees clockwise from the way its loops lie. */
void bricks_paint_shape (cairo_t *cr, const MeiroShape *shape, double degrees, guint32 level_colour);
