/* Keeps a level's layer and shapes in place after another program has resized the grid. */
#pragma once

#include "core/level/level.h"

/* `stated` is the size that the settings were written for, or zero. The layer and the shapes are moved if
 * exactly one offset fits. Either way a line is added to `notes`. */
void meiro_resizing_follow (MeiroLevel *level, MeiroPoint stated, char **notes);

/* Only adds the note. For text files, whose author may have updated the positions by hand. */
void meiro_resizing_warn (const MeiroLevel *level, MeiroPoint stated, char **notes);
