/* How a level's settings spell its shapes. Each is a group:
 *
 *   [Shape 1]
 *   centre=320,200
 *   spin=30
 *   outline=-40,-20 40,-20 0,32.5; -8,-8 8,-8 0,4
 */
#pragma once

#include "core/level/shape.h"

/* Those that can be read, as far as the limit. Empty in a game that has no shapes. */
GPtrArray *meiro_shapes_read (const MeiroLevel *level);

/* Replaces those. A damaged one stays as it is, for its author to mend. */
void meiro_shapes_store (MeiroLevel *level, const GPtrArray *shapes);

/* Whether the level may hold so many. */
gboolean meiro_shapes_check_room (const MeiroLevel *level, guint count, GError **error);

/* Sets what a key other than `outline` stands for. The centre must lie within the level. */
gboolean meiro_shape_parse_key (MeiroShape *shape, const MeiroLevel *level, const char *key, const char *text,
                                GError **error);

/* For the type of a game that has shapes. */
extern const MeiroOwnGroups meiro_shape_groups;
