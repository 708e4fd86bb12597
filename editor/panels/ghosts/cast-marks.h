/* The ghosts' numbers and corners on the canvas, which can be dragged. */
#pragma once

#include "core/draw/draw.h"
#include "core/games/maze/rules/layout.h"

typedef struct
{
  int ghost;
  gboolean is_corner; /* Or else its start. */
} MazeCastHandle;

/* `chosen` is the ghost that stands out. */
void maze_cast_marks_paint (cairo_t *cr, const MazeLayout *layout, int chosen);

/* Finds the nearest handle within reach of the place. Of those in one place, the chosen ghost's wins. */
gboolean maze_cast_marks_find (const MazeLayout *layout, MeiroVector place, int chosen,
                               MazeCastHandle *handle);
