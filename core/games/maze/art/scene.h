/* Paints a maze game in progress. */
#pragma once

#include "core/draw/painter.h"
#include "core/games/maze/art/sprites.h"

void maze_paint_scene (cairo_t *cr, const MeiroScene *scene);
void maze_paint_rival (cairo_t *cr, const MeiroScene *scene);
void maze_paint_blips (cairo_t *cr, const MeiroScene *scene, double radius);
MeiroVector maze_scene_focus (const MeiroScene *scene);
MazePersonality maze_scene_personality (const MeiroScene *scene, int index);
MazeMood maze_scene_mood (const MeiroScene *scene, int index);

/* The ghosts vanish soon after a death or the last piece of food. */
gboolean maze_scene_ghosts_are_gone (const MeiroScene *scene);

/* Paints a bonus item as a cached sprite. */
void maze_show_bonus_item (cairo_t *cr, MeiroVector place, int bonus_item);

/* debug-overlay.c */
void maze_paint_debug_overlay (cairo_t *cr, const MeiroScene *scene);
char *maze_list_timers (const MeiroSession *session);

/* text-look.c */
void maze_paint_text (MeiroTextGrid *grid, const MeiroLevel *board, const MeiroScene *scene);
