/* The last level seen in each PNG, kept in the person's data folder for when another program strips it. */
#pragma once

#include "core/level/level.h"

/* NULL when none is known. */
MeiroLevel *meiro_png_cache_recall (const char *path);

/* A failure is not reported, since the file itself has just been read or written. */
void meiro_png_cache_store (const char *path, const MeiroLevel *level);
