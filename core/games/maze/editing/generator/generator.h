/* The random maze generator. See MeiroGenerator. */
#pragma once

#include "core/games/maze/module.h"
#include "core/lab/generator.h"

/* Paints every cell, and sets the rules that go with the step. */
void maze_generate_cells (MeiroLevel *level, int step, MeiroRandom *random);
gboolean maze_regenerate (MeiroLevel *level, MeiroRect area, MeiroRandom *random);
