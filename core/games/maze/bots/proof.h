/* What the pursuit table proves of a maze. */
#pragma once

#include "core/games/maze/rules/setup.h"
#include "core/lab/solver.h"

/* The proof is empty unless the ghosts hunt as a team. */
MeiroProof maze_prove_inescapable (gconstpointer data);
