/* Our text format: a grid of characters, and then the settings. */
#pragma once

#include "core/formats/lines.h"

MeiroLevel *meiro_text_read (const MeiroSource *source, GError **error);

/* For a file of several levels. It blanks out the code fences in the lines. */
MeiroLevel *meiro_text_read_lines (const MeiroLines *lines, const MeiroLevelType *const *types,
                                   GError **error);

GBytes *meiro_text_write (const MeiroLevel *level);
