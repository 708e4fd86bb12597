#include "core/games/maze/formats/ghost-numbers.h"

#include "core/level/layer.h"

static const MeiroCellKind kinds[MAZE_MAX_GHOST_NUMBERS + 1] = {
  { "none" }, { "ghost-1" }, { "ghost-2" }, { "ghost-3" }, { "ghost-4" },
};

static const MeiroLevelType type = { .cells = kinds, .n_cells = G_N_ELEMENTS (kinds) };

const MeiroLayer maze_ghost_numbers = { MEIRO_GROUP_IMPORTED, .type = &type };

void
maze_ghost_numbers_keep (MeiroHeader *header, const MeiroLevel *numbers)
{
  MeiroLevel holder = { .width = numbers->width,
                        .height = numbers->height,
                        .settings = header->settings != NULL ? header->settings : g_key_file_new () };

  meiro_layer_store_other (&holder, &maze_ghost_numbers, numbers);
  header->settings = holder.settings;
}
