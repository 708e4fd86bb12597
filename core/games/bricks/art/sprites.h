/* Paints bricks, bonuses and shapes, each centred on the origin. A brick is two units wide and one high. */
#pragma once

#include "core/draw/draw.h"
#include "core/games/bricks/rules/shapes.h"

/* Also the colour of the brick's shards and glow. */
guint32 bricks_brick_colour (MeiroCell cell);

/* An empty cell and a hidden brick paint nothing. */
void bricks_paint_brick (cairo_t *cr, MeiroCell cell);

guint32 bricks_bonus_colour (BricksBonus bonus);

/* A token 1.3 wide and 0.8 high. */
void bricks_paint_bonus (cairo_t *cr, BricksBonus bonus);

/* Paints the shape rotated clockwise by `degrees`. */
void bricks_paint_shape (cairo_t *cr, const MeiroShape *shape, double degrees, guint32 level_colour);
