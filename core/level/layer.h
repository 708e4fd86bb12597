/* A level's layer, taken out as a grid of its own, so that whatever works on cells works on it too. The
 * settings list the cells of each kind:
 *
 *   [Bonuses]
 *   life=3,4 12,4
 */
#pragma once

#include "core/level/level.h"

/* As much as can be read. NULL in a game that has no layer. */
MeiroLevel *meiro_layer_read (const MeiroLevel *level);

/* `layer` has the level's size. A key whose cells are as they were is left as it is. */
void meiro_layer_store (MeiroLevel *level, const MeiroLevel *layer);

/* The same two, for a layer other than the game's own. */
MeiroLevel *meiro_layer_read_other (const MeiroLevel *level, const MeiroLayer *other);
void meiro_layer_store_other (MeiroLevel *level, const MeiroLayer *other, const MeiroLevel *layer);

/* Blanks whatever lies under a cell that cannot have it. */
void meiro_layer_drop_strays (MeiroLevel *layer, const MeiroLevel *level);

/* For the type of a game that has a layer. */
extern const MeiroOwnGroups meiro_layer_groups;
