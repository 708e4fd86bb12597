/* Any PNG, whatever its colour type, depth or interlacing, as one byte a pixel. */
#pragma once

#include "core/base/geometry.h"

#define MEIRO_MAX_IMAGE_SIDE 8192
#define MEIRO_MAX_UNPACKED_MIB 64

/* Sorts a pixel into one of 256 classes. The colour is 0xRRGGBB or MEIRO_TRANSPARENT. */
typedef gboolean (*MeiroPixelSorter) (guint32 colour, MeiroPoint at, guint8 *class, gpointer data,
                                      GError **error);

typedef struct
{
  int width, height;
  guint8 *classes; /* Row by row. */
  char *text;      /* The text chunk that was asked for, as UTF-8, or NULL. */
} MeiroImage;

gboolean meiro_png_has_signature (GBytes *bytes);

gboolean meiro_png_decode (MeiroImage *image, GBytes *bytes, const char *keyword, MeiroPixelSorter sort,
                           gpointer data, GError **error);

/* For any decoder: our limits, and the sorting of every `x_step`th pixel of a row from `first` on. */
gboolean meiro_image_check_size (guint32 width, guint32 height, gsize row_bytes, GError **error);
gboolean meiro_image_sort_row (MeiroImage *image, const guint8 *rgba, MeiroPoint first, int x_step,
                               MeiroPixelSorter sort, gpointer data, GError **error);

void meiro_image_clear (MeiroImage *image);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MeiroImage, meiro_image_clear)
