/* What a level's settings place on its cells, when another program has changed the size of the grid. */
#pragma once

#include "core/level/level.h"

/* `stated` is the size that the settings were written for, or zero. The layer and the shapes move with the
 * cells where only one move fits. Either way a line is added to `notes`. */
void meiro_resizing_follow (MeiroLevel *level, MeiroPoint stated, char **notes);

/* Only adds the line. It is for text, whose author may have moved them by hand. */
void meiro_resizing_warn (const MeiroLevel *level, MeiroPoint stated, char **notes);
