/* The Bricks game module, and the tables that it points to. */
#pragma once

#include "core/level/game-module.h"

extern const MeiroGameModule bricks_game;

extern const MeiroGameRules bricks_game_rules;
extern const MeiroGameBots bricks_bots;
extern const MeiroGameSolver bricks_solver;
extern const MeiroPainter bricks_painter;
extern const MeiroGuide bricks_guide;
extern const MeiroSoundtrack bricks_soundtrack;
extern const MeiroGameFormats bricks_formats;
