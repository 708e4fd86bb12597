/* Paints the cells that do something: arrows, ground, portals, keys and locks. */
#pragma once

#include "core/draw/painter.h"
#include "core/games/maze/cells.h"

/* The colour that it is known by. A key and its lock have the same. */
guint32 maze_device_colour (MeiroCell cell);

/* An arrow or ground, which stays inside its cell. It paints nothing for any other kind. */
void maze_paint_ground (cairo_t *cr, MeiroCell cell, MeiroVector at);

/* A portal, key or lock, round the origin. It is larger than its cell. */
void maze_paint_device (cairo_t *cr, MeiroCell cell);

/* The bars from a lock to the walls and locks beside it. */
void maze_paint_lock_bars (cairo_t *cr, const MeiroLevel *level, MeiroPoint cell);

/* From each portal to its twin, and from each key to its locks. */
GArray *maze_list_links (const MeiroLevel *level);

static inline gboolean
maze_is_device (MeiroCell cell)
{
  return maze_is_portal (cell) || maze_is_key (cell) || maze_is_lock (cell);
}
