/* What paint programs do to a PNG. */
#pragma once

#include "core/level/level.h"

/* Takes out every text chunk, but for any with this keyword, which may be NULL. */
void test_strip_png (const char *path, const char *kept_keyword);

/* Runs ImageMagick's convert on the file in place. FALSE, with the test skipped, when that is not installed.
 */
gboolean test_image_magick (const char *path, const char *arguments);

MeiroPoint test_measure_png (const char *path);

/* Saves a level that is given as text at test_path (name), with so many pixels to a cell. */
const char *test_write_png (const char *name, const char *text, int enlargement);
