/* The scene behind a pack's ending: fireworks over the festival, for as long as it is watched. */
#pragma once

#include "core/draw/cutscene.h"

MeiroCutscene festival_finale (const char *tune);
