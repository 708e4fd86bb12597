/* The colours that a maze can set beyond that of its walls, and themes that set them all. */
#pragma once

#include "core/level/colours.h"
#include "core/level/setting.h"

extern const MeiroSetting maze_colour_settings[MEIRO_N_COLOURS - 1];
extern const MeiroTheme maze_themes[];
