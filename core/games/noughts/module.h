/* The Noughts game module, and the tables that it points to. */
#pragma once

#include "core/level/game-module.h"

extern const MeiroGameModule noughts_game;

extern const MeiroGameRules noughts_game_rules;
extern const MeiroGameBots noughts_bots;
extern const MeiroGameSolver noughts_solver;
extern const MeiroPainter noughts_painter;
extern const MeiroGuide noughts_guide;
extern const MeiroSoundtrack noughts_soundtrack;
