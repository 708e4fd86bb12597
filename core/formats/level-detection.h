/* Detects whether a file is a level, before a picture or a sound overwrites it. */
#pragma once

#include "core/level/level.h"

/* Whether the file is a level of ours, or looks like another program's. `foreign` is a map that has just been
 * read with a legend, or NULL. Text in the same characters as that map also counts as a level. */
gboolean meiro_file_holds_level (const char *path, GBytes *foreign);
