/* A square of a widget's picture, kept as an image so that it is repainted only when it changes. */
#pragma once

#include "core/draw/ink.h"

typedef struct
{
  MeiroRect area;         /* In the widget. */
  gint64 serial;          /* No two pictures from one source ever have the same. */
  cairo_surface_t *image; /* NULL where there is nothing to show. */
  MeiroPoint place;       /* Counted in tiles. */
} MeiroTile;

/* An array that owns its tiles. */
GPtrArray *meiro_tiles_new (void);

/* Replaces them with blank ones, row by row, that cover a widget. Returns how many lie across and down. */
MeiroPoint meiro_tiles_cover (GPtrArray *tiles, MeiroPoint size, int side);

/* The size is in the widget's pixels. */
cairo_surface_t *meiro_tile_image_new (cairo_format_t format, int width, int height, int scale_factor);

void meiro_tile_paint (const MeiroTile *tile, cairo_t *cr);
