#pragma once

#include "core/engine/game.h"

extern const MeiroGame noughts_game;
