/* Adds what an imported level needs to be played, where the other program's code would have placed it. */
#pragma once

#include "core/level/level.h"

/* Returns a sentence for each thing that it did, or NULL if nothing was missing. */
char *meiro_complete (MeiroLevel *level);
