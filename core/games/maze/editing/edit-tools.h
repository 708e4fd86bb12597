/* The editor's tools that know what a maze is. */
#pragma once

#include "core/level/level-type.h"

extern const MeiroEditTools maze_edit_tools;
