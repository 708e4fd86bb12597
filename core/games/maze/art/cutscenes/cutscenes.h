/* The maze game's cutscenes. */
#pragma once

#include "core/draw/cutscene.h"

#define MAZE_N_INTERMISSIONS 3

/* Keeps text out of the bottom 1.5 cells, to leave room for a hint. */
extern const MeiroCutscene maze_introduction;

extern const MeiroCutscene maze_last_dango;
extern const MeiroCutscene maze_moon_viewing;
extern const MeiroCutscene maze_star_of_the_show;

/* Those three, in the order of play. */
extern const MeiroCutscene *const maze_intermissions[MAZE_N_INTERMISSIONS];
