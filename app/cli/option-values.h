/* Parses option values that have several parts. */
#pragma once

#include "core/level/shape.h"

/* "WIDTHxHEIGHT", of which neither may be under `smallest_side`. */
gboolean meiro_option_read_size (const char *text, const char *option, int smallest_side, MeiroPoint *size,
                                 GError **error);

/* "FILE KEY=VALUE...". Stores the values in `placement`, and returns the file's name. */
char *meiro_option_read_shape (const char *text, const MeiroLevel *level, MeiroShape *placement,
                               GError **error);
