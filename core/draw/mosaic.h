/* Paints square cells quickly where many look alike: each look is painted once, and its pixels are copied. */
#pragma once

#include "core/draw/ink.h"

typedef struct
{
  int n_motifs;
  /* Cells with the same motif must look the same, and none may paint beyond itself. */
  int (*motif_at) (MeiroPoint cell, gconstpointer data);
  void (*paint) (cairo_t *cr, MeiroRect area, gconstpointer data);
} MeiroMosaic;

/* Where cells do not lie on whole pixels of an image, it simply paints the area. */
void meiro_mosaic_paint (const MeiroMosaic *mosaic, cairo_t *cr, MeiroRect area, gconstpointer data);
