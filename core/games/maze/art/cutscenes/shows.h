/* The maze game's cut scenes. */
#pragma once

#include "core/draw/show.h"

#define MAZE_N_INTERMISSIONS 3

/* It keeps text out of the bottom 1.5 cells, to leave room for a hint. */
extern const MeiroShow maze_introduction;

extern const MeiroShow maze_last_dango;
extern const MeiroShow maze_moon_viewing;
extern const MeiroShow maze_star_of_the_show;

/* Those three, in the order of play. */
extern const MeiroShow *const maze_intermissions[MAZE_N_INTERMISSIONS];
