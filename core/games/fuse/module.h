/* The Fuse game module, and the tables that it points to. */
#pragma once

#include "core/level/game-module.h"

extern const MeiroGameModule fuse_game;

extern const MeiroGameRules fuse_game_rules;
extern const MeiroGameBots fuse_bots;
extern const MeiroGameSolver fuse_solver;
extern const MeiroPainter fuse_painter;
extern const MeiroGuide fuse_guide;
extern const MeiroSoundtrack fuse_soundtrack;
extern const MeiroGenerator fuse_generator;
