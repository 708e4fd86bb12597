/* Paints the paddle, the ball and their effects, each centred on the origin. */
#pragma once

#include "core/draw/draw.h"

#define BRICKS_BALL_LIGHT 0xFFE9B0
#define BRICKS_FIRE 0xFF7A2C

typedef struct
{
  double half_width;
  gboolean is_sticky, is_armed, is_frozen;
} BricksPaddleLook;

void bricks_paint_paddle (cairo_t *cr, BricksPaddleLook look);
void bricks_paint_ball (cairo_t *cr, guint32 light, double turn);

/* The trail runs from the first place back through the others, and tapers over `length`. */
void bricks_paint_trail (cairo_t *cr, const MeiroVector *places, int n_places, double length, guint32 light);

typedef struct
{
  guint32 colour;
  int n_sparks;
  double radius;
  int seed;
} BricksBurst;

/* `progress` runs from 0 to 1 in these two. */
void bricks_paint_burst (cairo_t *cr, BricksBurst burst, double progress);
void bricks_paint_shards (cairo_t *cr, guint32 colour, int seed, double progress);
