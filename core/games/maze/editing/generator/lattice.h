/* A maze's plan: lines where corridors may run, and blocks between them, which are grouped into pieces.
 *
 * A corridor runs wherever two pieces meet. No lattice point can then have just one corridor, so there are no
 * dead ends. Lines are at least two cells apart, so there are no open areas. */
#pragma once

#include "core/base/random.h"
#include "core/games/maze/cells.h"

/* The piece that holds every block joined to the outer wall. */
#define MAZE_OUTER_PIECE (-1)
#define MAZE_NO_PIECE 0

typedef struct
{
  int n_blocks;
  int lines[MEIRO_MAX_SIDE]; /* n_blocks + 1 coordinates, in rising order. */
} MazeAxis;

typedef struct
{
  MazeAxis across, down;
  gboolean is_mirrored;
  int *pieces; /* Of each block, row by row. */
  int n_pieces;
} MazeLattice;

/* Call once the axes are filled in. Leaves every block free. */
void maze_lattice_begin (MazeLattice *lattice);
void maze_lattice_clear (MazeLattice *lattice);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MazeLattice, maze_lattice_clear)

/* MAZE_OUTER_PIECE beyond the edges. */
int maze_lattice_get (const MazeLattice *lattice, MeiroPoint block);

/* Gives these blocks, and their mirror images, to a piece. */
void maze_lattice_fill (MazeLattice *lattice, MeiroRect blocks, int piece);

/* The cells that blocks cover, with the lines round them. */
MeiroRect maze_lattice_locate (const MazeLattice *lattice, MeiroRect blocks);

/* Tiles the free blocks with I, L, T and + pieces. Returns a plainness score, which counts the straight
 * pieces and the single blocks. */
int maze_lattice_tile (MazeLattice *lattice, MeiroRandom *random);

/* Paints the corridors with dots. */
void maze_lattice_carve (const MazeLattice *lattice, MeiroLevel *level);
