#include "core/games/maze/formats/ghost-numbers.h"

static const MeiroCellKind kinds[MAZE_MOST_GHOST_NUMBERS + 1] = {
  { "none" }, { "ghost-1" }, { "ghost-2" }, { "ghost-3" }, { "ghost-4" },
};

static const MeiroLevelType type = { .cells = kinds, .n_cells = G_N_ELEMENTS (kinds) };

const MeiroLayer maze_ghost_numbers = { MEIRO_GROUP_IMPORTED, .type = &type };
