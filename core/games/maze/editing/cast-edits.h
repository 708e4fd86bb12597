/* Keeps each ghost what it is, and where it is, while the maze round it is edited. */
#pragma once

#include "core/games/maze/rules/cast.h"

/* For MeiroEditTools. The ghosts that are left keep their order and all their settings, and new ones come
 * after them. */
void maze_cast_follow_edit (MeiroLevel *level, const MeiroLevel *before, MeiroMoveFunc move,
                            gconstpointer data);

/* Moves a ghost's start to floor, a dot or a cell of a home, and changes places with a ghost that is there.
 * Returns FALSE for any other cell, and changes nothing. */
gboolean maze_cast_move_start (MeiroLevel *level, int ghost, MeiroPoint cell);
