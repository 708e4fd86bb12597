/* Paints square cells with repeating patterns. Each pattern is painted once: an image gets copies of its
 * pixels, and an SVG or a PDF refers to it. */
#pragma once

#include "core/draw/draw.h"

typedef struct
{
  int n_patterns;
  /* Cells with the same pattern must look the same, and none may paint beyond itself. */
  int (*pattern_at) (MeiroPoint cell, gconstpointer data);
  void (*paint) (cairo_t *cr, MeiroRect area, gconstpointer data);
} MeiroTiler;

/* If the cells are not aligned to an image's pixels, it paints the area directly. */
void meiro_tiler_paint (const MeiroTiler *tiler, cairo_t *cr, MeiroRect area, gconstpointer data);

#define MEIRO_NO_PATTERN (-1)

/* For things that stand in cells, and may reach a unit beyond them. */
typedef struct
{
  int n_patterns;
  int cell_width;
  int (*pattern_at) (MeiroPoint cell, gconstpointer data);      /* It may be MEIRO_NO_PATTERN. */
  void (*paint) (cairo_t *cr, int pattern, gconstpointer data); /* Round the origin. */
} MeiroTilerSprites;

void meiro_tiler_paint_sprites (const MeiroTilerSprites *sprites, cairo_t *cr, MeiroRect area,
                                gconstpointer data);
