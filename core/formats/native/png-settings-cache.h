/* Caches each PNG's level in the user's data folder, in case another program strips the settings. */
#pragma once

#include "core/level/level.h"

/* NULL when none is known. */
MeiroLevel *meiro_png_cache_recall (const char *path);

/* A failure is not reported, since the file itself has just been read or written. */
void meiro_png_cache_store (const char *path, const MeiroLevel *level);
