/* Paints square cells where many look alike. Each look is painted once: an image gets copies of its pixels,
 * and an SVG or a PDF refers to it. */
#pragma once

#include "core/draw/ink.h"

typedef struct
{
  int n_motifs;
  /* Cells with the same motif must look the same, and none may paint beyond itself. */
  int (*motif_at) (MeiroPoint cell, gconstpointer data);
  void (*paint) (cairo_t *cr, MeiroRect area, gconstpointer data);
} MeiroMosaic;

/* Where cells do not lie on an image's whole pixels, it simply paints the area. */
void meiro_mosaic_paint (const MeiroMosaic *mosaic, cairo_t *cr, MeiroRect area, gconstpointer data);

#define MEIRO_NO_MOTIF (-1)

/* For things that stand in cells, and may reach a unit beyond them. */
typedef struct
{
  int n_motifs;
  int cell_width;
  int (*motif_at) (MeiroPoint cell, gconstpointer data);      /* It may be MEIRO_NO_MOTIF. */
  void (*paint) (cairo_t *cr, int motif, gconstpointer data); /* Round the origin. */
} MeiroScatter;

void meiro_mosaic_scatter (const MeiroScatter *scatter, cairo_t *cr, MeiroRect area, gconstpointer data);
