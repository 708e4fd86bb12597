/* Reads an image's size from its header. With glycin, gdk-pixbuf has to decode the whole image for that. */
#pragma once

#include <glib.h>

typedef struct
{
  guint32 width, height;
} MeiroImageSize;

/* 0 × 0 for a format that is not known here, or a header that is cut short. */
MeiroImageSize meiro_image_size_read (GBytes *bytes);
