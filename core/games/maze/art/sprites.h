/* The maze's characters. Each is drawn round the origin, about 1.5 units wide. */
#pragma once

#include "core/draw/draw.h"
#include "core/games/maze/rules/settings.h"

typedef enum
{
  MAZE_MOOD_HUNTING,
  MAZE_MOOD_FRIGHTENED,
  MAZE_MOOD_RECOVERING,
  MAZE_MOOD_EYES
} MazeMood;

/* player.c. `gape` runs from 0 for a shut mouth to 1, and `progress` from 0 to 1. */
void maze_paint_player (cairo_t *cr, MeiroDirection facing, double gape);
void maze_paint_player_dying (cairo_t *cr, double progress);

/* ghost.c */
guint32 maze_ghost_colour (MazePersonality personality);
void maze_paint_ghost (cairo_t *cr, MazePersonality personality, MazeMood mood, MeiroDirection looking,
                       double seconds);

/* bonuses.c */
void maze_paint_bonus_item (cairo_t *cr, int bonus_item);
