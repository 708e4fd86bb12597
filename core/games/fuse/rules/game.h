#pragma once

#include "core/engine/game.h"

extern const MeiroGame fuse_game;
