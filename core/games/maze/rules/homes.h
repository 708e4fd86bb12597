/* The ghosts' homes: their doors, and where a ghost sits in each. All positions are pixels. */
#pragma once

#include "core/games/maze/rules/board.h"

typedef enum
{
  MAZE_SEAT_MIDDLE,
  MAZE_SEAT_BEFORE,
  MAZE_SEAT_AFTER,
  MAZE_N_SEATS
} MazeSeat;

typedef struct
{
  GArray *cells;
  gboolean has_door;  /* If FALSE, the other fields are unset. */
  MeiroDirection out; /* Through the door. */
  MeiroPoint doorstep;
  MeiroPoint seats[MAZE_N_SEATS];
  int bob; /* How far a ghost moves either side of its seat. */
} MazeHome;

/* An array of MazeHome, in reading order. Of several doors, one that `way_out` covers is preferred. */
GArray *maze_homes_find (const MeiroLevel *level, const MazeBoard *board, const guint8 *way_out);

/* A seat on one of the home's cells, and how far a ghost may bob there. Where a ghost could not go from there
 * to the door with one turn, it is the nearest of the usual seats. */
void maze_home_find_seat (const MazeHome *home, const MeiroLevel *level, MeiroPoint cell, MeiroPoint *seat,
                          int *bob);
