#pragma once

#include "core/engine/game.h"

extern const MeiroGame maze_game;
