/* The maze game module, and the tables that it points to. */
#pragma once

#include "core/level/game-module.h"

extern const MeiroGameModule maze_game;

extern const MeiroGameRules maze_game_rules;
extern const MeiroBalancer maze_balancer;
extern const MeiroGameBots maze_bots;
extern const MeiroGameSolver maze_solver;
extern const MeiroPainter maze_painter;
extern const MeiroGuide maze_guide;
extern const MeiroSoundtrack maze_soundtrack;
extern const MeiroGameFormats maze_formats;
extern const MeiroGenerator maze_generator;
