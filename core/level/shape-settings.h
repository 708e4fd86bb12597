/* How shapes are stored in a level's settings. Each is a group:
 *
 *   [Shape 1]
 *   centre=320,200
 *   spin=30
 *   outline=-40,-20 40,-20 0,32.5; -8,-8 8,-8 0,4
 */
#pragma once

#include "core/level/shape.h"

/* The valid shapes, up to the limit. Empty in a game that has no shapes. */
GPtrArray *meiro_shapes_read (const MeiroLevel *level);

/* Replaces the valid shapes. A damaged one is left for its author to fix. */
void meiro_shapes_store (MeiroLevel *level, const GPtrArray *shapes);

/* Whether the level may hold `count` shapes. */
gboolean meiro_shapes_check_room (const MeiroLevel *level, guint count, GError **error);

/* Parses any key but `outline` into the shape. The centre must lie within the level. */
gboolean meiro_shape_parse_key (MeiroShape *shape, const MeiroLevel *level, const char *key, const char *text,
                                GError **error);

/* For MeiroLevelType.own_groups, in a game that has shapes. */
extern const MeiroOwnGroups meiro_shape_groups;
