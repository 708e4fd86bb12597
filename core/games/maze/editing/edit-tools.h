/* The edit tools that are specific to mazes. */
#pragma once

#include "core/level/level-type.h"

extern const MeiroEditTools maze_edit_tools;
