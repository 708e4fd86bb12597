/* Sprites about one cell wide, centred on the origin. `variant` keeps two of a kind from looking alike. */
#pragma once

#include "core/draw/draw.h"
#include "core/draw/easing.h"
#include "core/games/fuse/cells.h"

#define FUSE_WOOD 0xC8A070
#define FUSE_MUD 0x2B2A30
#define FUSE_FLAME 0xFF7A2E
#define FUSE_VERMILION 0xE8452F
#define FUSE_CREAM 0xFFF1D6
#define FUSE_WATER 0x1F5FB8
#define FUSE_FOAM 0xA8E4FF
#define FUSE_ALARM 0xFF4D6A

/* The rocket points up. */
void fuse_paint_rocket (cairo_t *cr);

/* `charring` runs from 0 to 1 as it burns. */
void fuse_paint_debris (cairo_t *cr, int variant, double charring);
/* The edge round debris that the tide is about to soak. */
void fuse_paint_warning (cairo_t *cr, double alpha);
void fuse_paint_bomb (cairo_t *cr, double heat);
void fuse_paint_flame (cairo_t *cr, double size, double seconds);
void fuse_paint_sparkle (cairo_t *cr, double radius, double seconds);

/* Paints one cell of any kind, without its surroundings. */
void fuse_paint_cell (cairo_t *cr, MeiroCell cell, int variant, guint32 level_colour);

#define FUSE_N_VARIANTS 24

static inline int
fuse_variant_of (MeiroPoint cell)
{
  return (int) (FUSE_N_VARIANTS * meiro_easing_scatter (cell.y * MEIRO_MAX_SIDE + cell.x));
}
