/* The heuristic that evaluates a state. The solver and the bots both use it, through fuse_solver. */
#pragma once

#include "core/games/fuse/module.h"
#include "core/games/fuse/rules/state.h"
#include "core/lab/solver.h"

/* An evaluation's value is in sixteenths of a turn. */
#define FUSE_VALUE_OF_A_TURN 16
