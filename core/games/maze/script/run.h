/* One run of a script, which is one decision of a ghost. */
#pragma once

#include "core/base/random.h"
#include "core/games/maze/rules/board.h"
#include "core/games/maze/rules/cast.h"
#include "core/games/maze/script/script.h"

#define MAZE_SCRIPT_BUDGET 1000

typedef struct
{
  MeiroPoint cell, next;
  MeiroDirection heading;
} MazeActor;

/* All that a script can read. */
typedef struct
{
  const MazeBoard *board;
  MazeActor player;
  MazeActor ghosts[MAZE_MAX_GHOSTS];
  int n_ghosts;
  int me;
  MeiroPoint home;
  gboolean chase, fright;
  int elroy;
  int food;
  int seconds;
  const MazeRole *cast;
} MazeSituation;

/* What a ghost keeps from one run to the next. */
typedef struct
{
  MeiroPoint variables[MAZE_N_VARIABLES];
} MazeMemory;

typedef struct
{
  gboolean has_target;
  MeiroPoint target;
  int steps;
  gboolean ran_out; /* Whether the run used up its budget. */
} MazeAim;

MazeAim maze_script_run (const MazeScript *script, const MazeSituation *situation, MazeMemory *memory,
                         MeiroRandom *random);

static inline MazeActor
maze_actor_at (MeiroPoint cell, MeiroDirection heading)
{
  return (MazeActor){ cell, meiro_point_move (cell, heading, 1), heading };
}
