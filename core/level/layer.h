/* Reads and stores a level's layer as a separate grid, so that code for cells also works on the layer. The
 * settings list the cells of each kind:
 *
 *   [Bonuses]
 *   life=3,4 12,4
 */
#pragma once

#include "core/level/level.h"

/* Skips entries that cannot be parsed. NULL in a game that has no layer. */
MeiroLevel *meiro_layer_read (const MeiroLevel *level);

/* `layer` must have the level's size. Keys whose cells have not changed are not rewritten. */
void meiro_layer_store (MeiroLevel *level, const MeiroLevel *layer);

/* The same two, for a layer other than the game's own. */
MeiroLevel *meiro_layer_read_other (const MeiroLevel *level, const MeiroLayer *other);
void meiro_layer_store_other (MeiroLevel *level, const MeiroLayer *other, const MeiroLevel *layer);

/* Clears the layer under every cell that cannot have anything under it. */
void meiro_layer_drop_strays (MeiroLevel *layer, const MeiroLevel *level);

/* For MeiroLevelType.own_groups, in a game that has a layer. */
extern const MeiroOwnGroups meiro_layer_groups;
