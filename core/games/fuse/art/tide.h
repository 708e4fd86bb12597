/* Paints the water, and the markers that show when it will rise. */
#pragma once

#include "core/draw/painter.h"
#include "core/games/fuse/rules/state.h"

/* Paints from `surface` down to the bottom of the clip. */
void fuse_paint_water (cairo_t *cr, double surface, double seconds);

/* The row of the water's surface, interpolated between turns. */
double fuse_scene_tide (const MeiroScene *scene);

void fuse_paint_tide (cairo_t *cr, const MeiroScene *scene);

/* Round the origin. It counts the turns until the tide rises, and shows a moon while one holds it. */
void fuse_paint_buoy (cairo_t *cr, int n_turns, gboolean is_held);

/* The line of the greatest lead, from the origin rightward, and whether the rocket is near enough to show it.
 */
void fuse_paint_dashes (cairo_t *cr, int n_dashes, double alpha);
gboolean fuse_shows_lead (const FuseSetup *setup, const FuseState *state);
