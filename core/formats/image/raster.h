/* A decoded image, as one byte a pixel. */
#pragma once

#include "core/base/geometry.h"

#define MEIRO_MAX_IMAGE_SIDE 8192

/* Puts a pixel in one of 256 classes. The colour is 0xRRGGBB or MEIRO_TRANSPARENT. */
typedef gboolean (*MeiroClassifier) (guint32 colour, MeiroPoint at, guint8 *class, gpointer data,
                                     GError **error);

/* One of a PNG's text chunks. */
typedef struct
{
  int compression; /* libpng's value, which also tells tEXt from iTXt. */
  char *keyword;
  char *text; /* The bytes as they were found. */
} MeiroPngText;

typedef struct
{
  int width, height;
  guint8 *classes; /* Row by row. */
  GArray *texts;   /* Of MeiroPngText. NULL for an image that is no PNG. */
} MeiroRaster;

gboolean meiro_raster_check_unpacked (gsize size, GError **error);
gboolean meiro_raster_check_size (guint32 width, guint32 height, gsize row_bytes, GError **error);

/* Classifies every `x_step`th pixel of a row, from `first` on. */
gboolean meiro_raster_classify_row (MeiroRaster *image, const guint8 *rgba, MeiroPoint first, int x_step,
                                    MeiroClassifier classify, gpointer data, GError **error);

void meiro_raster_clear (MeiroRaster *image);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MeiroRaster, meiro_raster_clear)
