/* Checks what a level says of its ghosts, other than their scripts. */
#pragma once

#include "core/level/level.h"

extern const MeiroOwnGroups maze_cast_groups;
