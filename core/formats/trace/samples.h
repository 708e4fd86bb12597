/* A picture scaled so that each cell is the same few samples a side, with each sample classed by its colour.
 */
#pragma once

#include "core/formats/image/photo.h"

typedef enum
{
  MEIRO_SAMPLE_GROUND, /* What lies round the spots, or else the commonest colour. */
  MEIRO_SAMPLE_INK,    /* A colour that many cells have, or its blend with the ground. */
  MEIRO_SAMPLE_OTHER,
} MeiroSampleClass;

typedef struct
{
  GdkPixbuf *image;
  MeiroPixels pixels;
  int columns, rows;
  int side; /* Of a cell. */
  guint32 ground;
  guint32 main_ink;
  guint32 spot_colour;
  double spot_area; /* The usual one's share of its cell, or 0 if there are none. */
  guint8 *classes;  /* For each colour, at five bits a channel. */
} MeiroSamples;

/* What stands alone in the middle of a cell. */
typedef struct
{
  double area; /* As a share of the cell. 0 if nothing does. */
  guint32 colour, ground;
} MeiroCellSpot;

/* The colours are learnt from the cells in `known`, which should be all within the level. */
MeiroSamples *meiro_samples_new (const GdkPixbuf *photo, MeiroPlacement placement, MeiroRect known);
void meiro_samples_free (MeiroSamples *samples);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroSamples, meiro_samples_free)

MeiroSampleClass meiro_samples_classify (const MeiroSamples *samples, guint32 colour);

/* The share of an area of samples that is in a class. */
double meiro_samples_share (const MeiroSamples *samples, MeiroRect area, MeiroSampleClass class);

/* A cell's samples, without a border that is `inset` of its side wide. */
MeiroRect meiro_samples_of_cell (const MeiroSamples *samples, MeiroPoint cell, double inset);

/* The mean colour of an area. `vivid` leaves out greys, such as a figure's eyes. */
guint32 meiro_samples_mean (const MeiroSamples *samples, MeiroRect area, gboolean vivid);

/* Whether a cell is all one colour, and the share of the cells that are. */
gboolean meiro_samples_is_plain (const MeiroSamples *samples, MeiroPoint cell, double inset);
double meiro_samples_share_plain (const MeiroSamples *samples);

MeiroCellSpot meiro_samples_find_spot (const MeiroSamples *samples, MeiroPoint cell);

/* Whether ink lies across the way from a cell's middle to that of the next. `width` is the way's, as a
 * share of a cell's. */
gboolean meiro_samples_is_parted (const MeiroSamples *samples, MeiroPoint cell, MeiroDirection way,
                                  double width);
