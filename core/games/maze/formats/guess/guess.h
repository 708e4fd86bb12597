/* A legend while it is being guessed. */
#pragma once

#include "core/formats/legend/source-grid.h"
#include "core/games/maze/cells.h"

/* As a custom: something that stands in a corridor. */
#define MAZE_GUESS_ANY_THING (-3)

/* Each array has a place for each key, and only those of the representatives are used. */
typedef struct
{
  const MeiroSourceGrid *grid;
  MeiroRect bounds;
  guint16 *places;             /* The representative at each cell of the layer that draws the maze. */
  int cells[MEIRO_MAX_KEYS];   /* A MazeCell, MEIRO_SKIP, or MEIRO_UNKNOWN while undecided. */
  int customs[MEIRO_MAX_KEYS]; /* What its character often means, which the maze may overrule. */
  gboolean is_unsure[MEIRO_MAX_KEYS];
  int corridor; /* The key that most of the corridors are made of, once the walls are known. */
} MazeGuess;

static inline const MeiroKey *
maze_guess_key (const MazeGuess *guess, int key)
{
  return meiro_source_grid_key (guess->grid, key);
}

static inline int
maze_guess_count (const MazeGuess *guess, int key)
{
  return maze_guess_key (guess, key)->group_count;
}

static inline int
maze_guess_area (const MazeGuess *guess)
{
  return guess->bounds.width * guess->bounds.height;
}

static inline MeiroPoint
maze_guess_point (const MazeGuess *guess, int place)
{
  return (MeiroPoint){ place % guess->bounds.width, place / guess->bounds.width };
}

/* Whether the cell is about where a home would be. */
static inline gboolean
maze_guess_is_central (const MazeGuess *guess, MeiroPoint at)
{
  return 4 * ABS (2 * at.x + 1 - guess->bounds.width) <= guess->bounds.width + 2
         && 2 * ABS (2 * at.y + 1 - guess->bounds.height) <= guess->bounds.height;
}

/* -1 beyond the edges. */
static inline int
maze_guess_step (const MazeGuess *guess, int place, MeiroDirection way)
{
  MeiroPoint next = meiro_point_move (maze_guess_point (guess, place), way, 1);

  return meiro_rect_contains (guess->bounds, next) ? next.y * guess->bounds.width + next.x : -1;
}

/* Runs through the representatives, the commonest first. */
#define maze_guess_for_each_key(guess, key)                                                                  \
  for (int rank_ = 0, key; rank_ < (int) (guess)->grid->representatives->len                                 \
                           && ((key) = g_array_index ((guess)->grid->representatives, int, rank_), TRUE);    \
       rank_++)

/* The commonest key that stands for the cell, or -1. */
int maze_guess_find (const MazeGuess *guess, int cell);

/* Numbers each region of cells whose keys are open, from 1, and returns the number of the one with the most
 * of the key `corridor`, or 0. */
int maze_guess_find_regions (const MazeGuess *guess, const gboolean *is_open, int corridor, int *regions);

/* The steps of the guess. The first decides the walls, and the last every key that is left. */
void maze_guess_walls (MazeGuess *guess);
void maze_guess_lines (MazeGuess *guess);
void maze_guess_roles (MazeGuess *guess, gboolean as_lines);
