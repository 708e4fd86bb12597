/* A bot's way to the nearest food or key, for when there is none in sight. It goes round the ghosts if it
 * can. */
#pragma once

#include "core/games/maze/rules/state.h"

typedef struct MazeFoodRoute MazeFoodRoute;

MazeFoodRoute *maze_food_route_new (const MazeSetup *setup);
void maze_food_route_free (MazeFoodRoute *route);

/* Plans again if the food has gone, the player has strayed, or the ghosts have had time to move. `danger` is
 * from maze_threat_get_times(). Returns FALSE if `nodes` lead to nothing. */
gboolean maze_food_route_update (MazeFoodRoute *route, const MazeState *state, const MazeNode *nodes,
                                 int node, const gint32 *danger);

/* In cells. G_MAXINT for a node that is far from the route. */
int maze_food_route_distance (const MazeFoodRoute *route, int node);
