/* Turns the user's sound file into a sample, whatever its rate and channels. */
#pragma once

#include "core/sound/sample.h"

/* Frames come out finite and within -1 and 1. With `loops`, resampling puts no seam between the two ends. The
 * error does not name the file. Any thread may call this. */
MeiroSample *meiro_sample_import (const char *path, int max_seconds, gboolean loops, GError **error);
