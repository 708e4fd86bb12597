/* A level's settings in a PNG's text chunks.
 *
 * They are written twice. The iTXt chunk "Meiro" is plain UTF-8, and other programs' comments cannot disturb
 * it, but paint programs drop it. The tEXt chunk "Comment" is the one that both GIMP and ImageMagick keep. It
 * holds them on one line, percent-encoded, since it can hold only Latin-1. */
#pragma once

#include "core/formats/image/raster.h"
#include "core/level/level.h"

#include <png.h>

/* Sets `*settings` to their UTF-8 text, or to NULL when the image has none. */
gboolean meiro_png_settings_find (const MeiroRaster *image, char **settings, GError **error);

/* `others` holds the MeiroPngText chunks of the level's original file, to be preserved. It may be NULL. */
void meiro_png_settings_write (png_structp png, png_infop info, const MeiroLevel *level,
                               const GArray *others);
