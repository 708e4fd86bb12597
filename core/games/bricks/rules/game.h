#pragma once

#include "core/engine/game.h"

extern const MeiroGame bricks_game;
