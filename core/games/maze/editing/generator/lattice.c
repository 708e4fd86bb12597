#include "core/games/maze/editing/generator/lattice.h"

#define MAX_BLOCKS 5
#define N_TURNS 8
#define LONE_PLAINNESS 4
#define N_SHAPES ((int) G_N_ELEMENTS (shapes))

typedef struct
{
  int weight;
  int n_blocks;
  MeiroPoint blocks[MAX_BLOCKS];
} Shape;

static const Shape shapes[] = {
  { 6, 2, { { 0, 0 }, { 1, 0 } } },
  { 5, 3, { { 0, 0 }, { 1, 0 }, { 2, 0 } } },
  { 1, 4, { { 0, 0 }, { 1, 0 }, { 2, 0 }, { 3, 0 } } },
  { 14, 3, { { 0, 0 }, { 1, 0 }, { 0, 1 } } },
  { 9, 4, { { 0, 0 }, { 1, 0 }, { 2, 0 }, { 0, 1 } } },
  { 22, 4, { { 0, 0 }, { 1, 0 }, { 2, 0 }, { 1, 1 } } },
  { 5, 5, { { 0, 0 }, { 1, 0 }, { 2, 0 }, { 1, 1 }, { 1, 2 } } },
  { 10, 5, { { 1, 0 }, { 0, 1 }, { 1, 1 }, { 2, 1 }, { 1, 2 } } },
};

void
maze_lattice_begin (MazeLattice *lattice)
{
  g_free (lattice->pieces);
  lattice->pieces = g_new0 (int, (gsize) lattice->across.n_blocks * lattice->down.n_blocks);
  lattice->n_pieces = 0;
}

void
maze_lattice_clear (MazeLattice *lattice)
{
  g_free (lattice->pieces);
}

int
maze_lattice_get (const MazeLattice *lattice, MeiroPoint block)
{
  return meiro_rect_contains ((MeiroRect){ 0, 0, lattice->across.n_blocks, lattice->down.n_blocks }, block)
             ? lattice->pieces[block.y * lattice->across.n_blocks + block.x]
             : MAZE_OUTER_PIECE;
}

static void
set (MazeLattice *lattice, MeiroPoint block, int piece)
{
  lattice->pieces[block.y * lattice->across.n_blocks + block.x] = piece;
}

static MeiroPoint
mirror_of (const MazeLattice *lattice, MeiroPoint block)
{
  return (MeiroPoint){ lattice->is_mirrored ? lattice->across.n_blocks - 1 - block.x : block.x, block.y };
}

void
maze_lattice_fill (MazeLattice *lattice, MeiroRect blocks, int piece)
{
  for (int y = blocks.y; y < blocks.y + blocks.height; y++)
    for (int x = blocks.x; x < blocks.x + blocks.width; x++)
      {
        set (lattice, (MeiroPoint){ x, y }, piece);
        set (lattice, mirror_of (lattice, (MeiroPoint){ x, y }), piece);
      }
}

MeiroRect
maze_lattice_locate (const MazeLattice *lattice, MeiroRect blocks)
{
  return meiro_rect_between ((MeiroPoint){ lattice->across.lines[blocks.x], lattice->down.lines[blocks.y] },
                             (MeiroPoint){ lattice->across.lines[blocks.x + blocks.width],
                                           lattice->down.lines[blocks.y + blocks.height] });
}

/* The shape in one of its eight orientations, with its block `anchor` on `block`. */
static Shape
place (const Shape *shape, int turn, int anchor, MeiroPoint block)
{
  Shape placed = *shape;

  for (int i = 0; i < shape->n_blocks; i++)
    {
      int x = (shape->blocks[i].x - shape->blocks[anchor].x) * (turn & 1 ? -1 : 1);
      int y = (shape->blocks[i].y - shape->blocks[anchor].y) * (turn & 2 ? -1 : 1);

      placed.blocks[i] = (MeiroPoint){ block.x + (turn & 4 ? y : x), block.y + (turn & 4 ? x : y) };
    }
  return placed;
}

static int
count_own_images (const MazeLattice *lattice, const Shape *placed)
{
  int count = 0;

  for (int i = 0; i < placed->n_blocks; i++)
    for (int j = 0; j < placed->n_blocks; j++)
      count += meiro_point_equal (mirror_of (lattice, placed->blocks[i]), placed->blocks[j]);
  return count;
}

/* The shape must cover only free blocks, and either be its own mirror image or not overlap that image. */
static gboolean
fits (const MazeLattice *lattice, const Shape *placed)
{
  for (int i = 0; i < placed->n_blocks; i++)
    if (maze_lattice_get (lattice, placed->blocks[i]) != MAZE_NO_PIECE)
      return FALSE;

  int n_own = count_own_images (lattice, placed);

  return n_own == 0 || n_own == placed->n_blocks;
}

static void
lay (MazeLattice *lattice, const Shape *placed, int piece, int image)
{
  for (int i = 0; i < placed->n_blocks; i++)
    set (lattice, mirror_of (lattice, placed->blocks[i]), image);
  for (int i = 0; i < placed->n_blocks; i++)
    set (lattice, placed->blocks[i], piece);
}

static gboolean
is_lone (const MazeLattice *lattice, MeiroPoint block)
{
  for (MeiroDirection way = 0; way < MEIRO_N_DIRECTIONS; way++)
    if (maze_lattice_get (lattice, meiro_point_move (block, way, 1)) == MAZE_NO_PIECE)
      return FALSE;
  return maze_lattice_get (lattice, block) == MAZE_NO_PIECE;
}

static gboolean
would_strand (MazeLattice *lattice, const Shape *placed)
{
  gboolean strands = FALSE;

  lay (lattice, placed, G_MAXINT, G_MAXINT);
  for (int i = 0; i < placed->n_blocks * MEIRO_N_DIRECTIONS && !strands; i++)
    strands = is_lone (lattice,
                       meiro_point_move (placed->blocks[i / MEIRO_N_DIRECTIONS], i % MEIRO_N_DIRECTIONS, 1));
  lay (lattice, placed, MAZE_NO_PIECE, MAZE_NO_PIECE);
  return strands;
}

/* Picks a shape that fits over the block, by weighted reservoir sampling. Falls back to the block alone. */
static Shape
choose (MazeLattice *lattice, MeiroPoint block, MeiroRandom *random)
{
  Shape chosen = { .n_blocks = 1, .blocks = { block } };
  int total = 0;

  for (const Shape *shape = shapes; shape < shapes + N_SHAPES; shape++)
    for (int way = 0; way < N_TURNS * shape->n_blocks; way++)
      {
        Shape placed = place (shape, way % N_TURNS, way / N_TURNS, block);

        if (!fits (lattice, &placed))
          continue;

        int weight = would_strand (lattice, &placed) ? 1 : 1000 * shape->weight;

        total += weight;
        if (meiro_random_below (random, total) < weight)
          chosen = placed;
      }
  return chosen;
}

static gboolean
is_straight (const Shape *placed)
{
  MeiroRect ends = meiro_rect_between (placed->blocks[0], placed->blocks[placed->n_blocks - 1]);

  return MAX (ends.width, ends.height) == placed->n_blocks;
}

/* Works from the middle outward, since the fewest shapes fit on the axis. */
int
maze_lattice_tile (MazeLattice *lattice, MeiroRandom *random)
{
  int plainness = 0;

  for (int x = (lattice->across.n_blocks - 1) / (lattice->is_mirrored ? 2 : 1); x >= 0; x--)
    for (int y = 0; y < lattice->down.n_blocks; y++)
      if (maze_lattice_get (lattice, (MeiroPoint){ x, y }) == MAZE_NO_PIECE)
        {
          Shape placed = choose (lattice, (MeiroPoint){ x, y }, random);

          lay (lattice, &placed, lattice->n_pieces + 1, lattice->n_pieces + 2);
          lattice->n_pieces += 2;
          plainness += placed.n_blocks == 1 ? LONE_PLAINNESS : is_straight (&placed);
        }
  return plainness;
}

void
maze_lattice_carve (const MazeLattice *lattice, MeiroLevel *level)
{
  for (int y = 0; y <= lattice->down.n_blocks; y++)
    for (int x = 0; x <= lattice->across.n_blocks; x++)
      {
        int piece = maze_lattice_get (lattice, (MeiroPoint){ x, y });

        if (piece != maze_lattice_get (lattice, (MeiroPoint){ x, y - 1 }))
          meiro_level_fill (level, maze_lattice_locate (lattice, (MeiroRect){ x, y, 1, 0 }), MAZE_DOT);
        if (piece != maze_lattice_get (lattice, (MeiroPoint){ x - 1, y }))
          meiro_level_fill (level, maze_lattice_locate (lattice, (MeiroRect){ x, y, 0, 1 }), MAZE_DOT);
      }
}
