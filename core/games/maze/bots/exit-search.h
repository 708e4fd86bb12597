/* How a bot values one exit of its cell. */
#pragma once

#include "core/games/maze/bots/threat.h"

#define MAZE_SIGHT_CELLS 14
#define MAZE_FOOD_VALUE 4096
#define MAZE_FULL_CAUTION 256

/* What the bot brings to a search. */
typedef struct
{
  const MazeNode *nodes; /* With the exits that it is willing to take. */
  int node;
  int since_look; /* Half-ticks since the threat was assessed. */
  int caution;    /* How much it minds a risk, up to MAZE_FULL_CAUTION. */
  guint32 taste;  /* Says which parts of the maze it likes. */
  gboolean saves_pellets;
} MazeOutlook;

/* The best of the paths down the exit. */
typedef struct
{
  int with_food;    /* Its value less its risk. */
  int without_food; /* The same, were there no food. */
  gboolean sees_food;
} MazeExitScore;

typedef struct MazeExitSearch MazeExitSearch;

/* The threat is borrowed. */
MazeExitSearch *maze_exit_search_new (const MazeSetup *setup, const MazeThreat *threat);
void maze_exit_search_free (MazeExitSearch *search);

MazeExitScore maze_exit_search_run (MazeExitSearch *search, const MazeState *state,
                                    const MazeOutlook *outlook, MeiroDirection way);
