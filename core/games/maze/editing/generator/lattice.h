/* A maze's plan: lines along which corridors may run, and between them blocks, which are grouped into pieces.
 *
 * A corridor runs wherever two pieces meet. No corner of the lattice can then have just one corridor, so
 * there are no dead ends, and lines at least two cells apart leave no open areas. */
#pragma once

#include "core/base/random.h"
#include "core/games/maze/cells.h"

/* The piece of all that is joined to the outer wall. */
#define MAZE_OUTER_PIECE (-1)
#define MAZE_NO_PIECE 0

typedef struct
{
  int n_blocks;
  int lines[MEIRO_MAX_SIDE]; /* Rising. There is one more of these. */
} MazeAxis;

typedef struct
{
  MazeAxis across, down;
  gboolean is_mirrored;
  int *pieces; /* Of each block, row by row. */
  int n_pieces;
} MazeLattice;

/* Once its axes are filled in. It leaves every block free. */
void maze_lattice_begin (MazeLattice *lattice);
void maze_lattice_clear (MazeLattice *lattice);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MazeLattice, maze_lattice_clear)

/* MAZE_OUTER_PIECE beyond the edges. */
int maze_lattice_get (const MazeLattice *lattice, MeiroPoint block);

/* Gives these blocks, and their mirror images, to a piece. */
void maze_lattice_fill (MazeLattice *lattice, MeiroRect blocks, int piece);

/* The cells that blocks cover, with the lines round them. */
MeiroRect maze_lattice_locate (const MazeLattice *lattice, MeiroRect blocks);

/* Shares the free blocks out among I, L, T and + pieces. Returns how plain it looks, from the number of
 * straight pieces and of blocks left alone. */
int maze_lattice_tile (MazeLattice *lattice, MeiroRandom *random);

/* Paints the corridors with dots. */
void maze_lattice_carve (const MazeLattice *lattice, MeiroLevel *level);
