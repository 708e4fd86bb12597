#include "core/games/maze/art/cutscenes/cutscenes.h"

const MeiroCutscene *const maze_intermissions[] = { &maze_last_dango, &maze_moon_viewing,
                                                    &maze_star_of_the_show };
