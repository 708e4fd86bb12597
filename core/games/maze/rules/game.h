#pragma once

#include "core/engine/game-rules.h"

extern const MeiroGame maze_game;
