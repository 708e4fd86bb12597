/* What people usually mean by a character, a word, a colour or a look in a maze. */
#pragma once

#include "core/games/maze/formats/guess/guess.h"

/* Decides the keys whose names leave no doubt, and gives the others their customs. */
void maze_conventions_apply (MazeGuess *guess);

/* Whether the key is a way to write nothing, such as a space or black. */
gboolean maze_convention_is_empty (const MeiroSourceGrid *grid, const MeiroKey *key);

gboolean maze_convention_has_colour (const MeiroSourceGrid *grid, const MeiroKey *key);

/* Red, pink or cyan. Orange is left out, since pellets and players are often near it. */
gboolean maze_convention_is_ghost_colour (const MeiroSourceGrid *grid, const MeiroKey *key);
