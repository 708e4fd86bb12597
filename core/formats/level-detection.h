/* Tells a level from an earlier picture or sound, before a new one takes its place. */
#pragma once

#include "core/level/level.h"

/* Whether the file is a level: ours, or by its looks another program's. `foreign` holds the bytes of a map
 * that has just been read with a legend, or is NULL. Text in the same characters as that is a level too. */
gboolean meiro_file_holds_level (const char *path, GBytes *foreign);
