/* The maze's characters. Each is drawn round the origin, about 1.5 units wide. */
#pragma once

#include "core/draw/ink.h"
#include "core/games/maze/rules/rules.h"

typedef enum
{
  MAZE_MOOD_HUNTING,
  MAZE_MOOD_FRIGHTENED,
  MAZE_MOOD_RECOVERING,
  MAZE_MOOD_EYES
} MazeMood;

/* lantern.c. `gape` runs from 0 for a shut mouth to 1, and `progress` from 0 to 1. */
void maze_paint_lantern (cairo_t *cr, MeiroDirection facing, double gape);
void maze_paint_lantern_going_out (cairo_t *cr, double progress);

/* wisp.c */
guint32 maze_wisp_colour (MazePersonality personality);
void maze_paint_wisp (cairo_t *cr, MazePersonality personality, MazeMood mood, MeiroDirection looking,
                      double seconds);

/* snacks.c */
void maze_paint_snack (cairo_t *cr, int snack);
