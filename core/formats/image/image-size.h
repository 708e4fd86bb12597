/* The size that an image file states in its header. gdk-pixbuf cannot tell it without decoding the whole
 * image, where it loads through glycin. */
#pragma once

#include <glib.h>

typedef struct
{
  guint32 width, height;
} MeiroImageSize;

/* 0 × 0 for a format that is not known here, or a header that is cut short. */
MeiroImageSize meiro_image_size_read (GBytes *bytes);
