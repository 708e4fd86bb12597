/* Where the player can go, with arrows, portals and the order of the keys taken into account. */
#pragma once

#include "core/games/maze/rules/board.h"

/* Both arrays have a byte for each tile, with a bit for each set of keys. */
typedef struct
{
  guint8 *arrives; /* The player can be there, holding those keys. */
  guint8 *returns; /* From there, with those keys, it can get back to the start. */
  guint keys;      /* The set of all that it can take. */
} MazeReach;

/* `boards` has one for each set of keys. */
void maze_reach_init (MazeReach *reach, const MazeBoard *boards, const GArray *starts);

void maze_reach_clear (MazeReach *reach);
