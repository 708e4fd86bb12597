/* Our PNG format: one pixel is one cell, and a text chunk holds the settings. */
#pragma once

#include "core/formats/source.h"

MeiroLevel *meiro_pixel_map_read (const MeiroSource *source, GError **error);
GBytes *meiro_pixel_map_write (const MeiroLevel *level);
