/* Poses the game's sprites for cutscenes. */
#pragma once

#include "core/draw/festival/festival.h"
#include "core/games/maze/art/sprites.h"

/* An actor's scale relative to the maze, and the height of its centre when it stands. */
#define MAZE_ACTOR_SCALE 1.8
#define MAZE_ACTOR_MIDDLE 1.3

typedef struct
{
  double x;
  double lift;   /* Above the ground. */
  double squash; /* Below 0 it stretches. */
  double lean;   /* Radians, clockwise about the feet. */
  double growth;
  MeiroDirection facing;
} MazePose;

void maze_pose_player (cairo_t *cr, MazePose pose, double gape);
void maze_pose_ghost (cairo_t *cr, MazePose pose, MazePersonality personality, MazeMood mood, double seconds);

/* A question mark or an exclamation mark over the actor's head. `size` runs from 0 to 1. */
void maze_pose_puzzled (cairo_t *cr, MazePose pose, double size);
void maze_pose_startled (cairo_t *cr, MazePose pose, double size);

/* A puff that spreads from a point as `progress` runs from 0 to 1. */
void maze_paint_dust (cairo_t *cr, MeiroVector at, double progress);

void maze_paint_cutscene_title (cairo_t *cr, const char *title);
