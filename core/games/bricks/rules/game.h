#pragma once

#include "core/engine/game-rules.h"

extern const MeiroGame bricks_game;
