/* The templates for a new maze, and the stamps that come with Meiro. */
#pragma once

#include "core/level/level-type.h"

enum
{
  MAZE_TEMPLATE_ROOM,
  MAZE_TEMPLATE_SOLID,
  MAZE_TEMPLATE_EMPTY,
  MAZE_N_TEMPLATES
};

extern const MeiroTemplate maze_templates[MAZE_N_TEMPLATES];

extern const MeiroStampText maze_stamps[];
