#pragma once

#include "core/engine/game-rules.h"

extern const MeiroGame noughts_game;
