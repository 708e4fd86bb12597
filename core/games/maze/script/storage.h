/* Where a level keeps its scripts. Ghosts count from 1 there, and from 0 here:
 *
 *   [Ghost 1]
 *   script=if chase aim player\nelse aim corner
 */
#pragma once

#include "core/level/level.h"

#define MAZE_SCRIPT_KEY "script"

extern const MeiroOwnGroups maze_script_groups;

/* Empty for a ghost that has none. */
char *maze_script_load (const MeiroLevel *level, int ghost);

/* Trailing white space is dropped. Empty text removes the script. */
void maze_script_store (MeiroLevel *level, int ghost, const char *text);
