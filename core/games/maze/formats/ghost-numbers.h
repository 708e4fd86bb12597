/* What another program's file holds that Meiro does not play by, and carries so that an export has it again:
 *
 *   [Imported]
 *   ghost-2=18,1
 *   level-number=3
 */
#pragma once

#include "core/formats/native/header.h"
#include "core/level/level.h"
#include "core/level/setting.h"

#define MAZE_LEVEL_NUMBER_KEY "level-number"
#define MAZE_MAX_GHOST_NUMBERS 4

/* A layer whose cell is the number of the ghost that starts there, or 0. */
extern const MeiroLayer maze_ghost_numbers;

/* `numbers` is a grid of that layer. */
void maze_ghost_numbers_keep (MeiroHeader *header, const MeiroLevel *numbers);
