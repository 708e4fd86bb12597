/* Scatters winding heaps of debris that do not touch, so that each must be visited, with rocks in between. */
#include "core/lab/generator.h"
#include "core/games/fuse/cells.h"
#include "core/games/fuse/module.h"
#include "core/level/settings.h"

#define WIDTH 11
#define ROWS_BELOW_START 5
#define TRIES 40

/* One row for each difficulty step. Later steps use the last row. */
typedef struct
{
  int height;
  int n_heaps, longest_heap;
  int n_dams; /* Heaps from bank to bank, which must be burnt through. */
  int n_rocks;
  int n_bombs, n_embers, n_moons, n_bonuses;
} Step;

static const Step steps[] = {
  { 28, 5, 6, 0, 2, 0, 0, 0, 1 },    { 31, 7, 7, 1, 3, 0, 1, 0, 1 },    { 34, 9, 7, 1, 4, 1, 1, 1, 2 },
  { 37, 11, 8, 1, 6, 1, 1, 1, 2 },   { 40, 13, 9, 1, 7, 2, 1, 1, 2 },   { 44, 15, 9, 2, 9, 2, 2, 1, 2 },
  { 48, 18, 10, 2, 11, 3, 2, 2, 3 }, { 52, 22, 10, 2, 13, 3, 2, 2, 3 }, { 56, 26, 11, 3, 15, 4, 2, 2, 3 },
  { 60, 31, 12, 3, 18, 5, 2, 2, 3 },
};

static const guint32 colours[] = { 0x4C7DFF, 0x3CC8B4, 0xA070FF, 0xFF7FA8, 0x6CC860, 0xFFA94C };

typedef struct
{
  MeiroLevel *level;
  MeiroRandom *random;
  MeiroRect field; /* Clear of the start and the finish. */
} Builder;

static int
pick (const Builder *builder, int least, int most)
{
  return least + meiro_random_below (builder->random, most - least + 1);
}

/* A random cell in one of `n_bands` horizontal bands, so that things spread over the stage's height. */
static MeiroPoint
pick_cell (const Builder *builder, int band, int n_bands)
{
  int x = pick (builder, 0, WIDTH - 1);

  return (MeiroPoint){ x, builder->field.y
                              + (band * builder->field.height + pick (builder, 0, builder->field.height - 1))
                                    / n_bands };
}

static int
count_neighbours (const Builder *builder, MeiroPoint cell, FuseCell kind)
{
  int count = 0;

  for (MeiroDirection side = 0; side < MEIRO_N_DIRECTIONS; side++)
    count += meiro_level_has (builder->level, meiro_point_move (cell, side, 1), kind);
  return count;
}

/* Whether the cell is floor in the field, with exactly `n_beside` neighbours of `kind`. */
static gboolean
is_free (const Builder *builder, MeiroPoint cell, FuseCell kind, int n_beside)
{
  return meiro_rect_contains (builder->field, cell) && meiro_level_has (builder->level, cell, FUSE_FLOOR)
         && count_neighbours (builder, cell, kind) == n_beside;
}

/* A line that touches neither itself nor others of its kind, and turns about every `straightness` cells. */
static void
lay_line (const Builder *builder, MeiroPoint cell, FuseCell kind, int length, int straightness)
{
  MeiroDirection way = pick (builder, 0, MEIRO_N_DIRECTIONS - 1);

  meiro_level_set (builder->level, cell, kind);
  for (int tries = 0; length > 1 && tries < TRIES; tries++)
    {
      if (is_free (builder, meiro_point_move (cell, way, 1), kind, 1))
        {
          cell = meiro_point_move (cell, way, 1);
          meiro_level_set (builder->level, cell, kind);
          length--;
          if (pick (builder, 1, straightness) > 1)
            continue;
        }
      way = pick (builder, 0, MEIRO_N_DIRECTIONS - 1);
    }
}

static void
lay_dam (const Builder *builder, int row)
{
  for (MeiroPoint cell = { 0, row }; cell.x < WIDTH; cell.x++)
    {
      meiro_level_set (builder->level, cell, FUSE_DEBRIS);
      if (cell.x % 3 == 2 && pick (builder, 0, 1) == 0)
        {
          cell.y = cell.y == row ? row - 1 : row;
          meiro_level_set (builder->level, cell, FUSE_DEBRIS);
        }
    }
}

/* Lays `count` lines of up to `longest` cells. Each starts next to `n_debris_beside` pieces of debris. */
static void
scatter (const Builder *builder, FuseCell kind, int count, int longest, int n_debris_beside)
{
  for (int band = 0; band < count; band++)
    for (int tries = 0; tries < TRIES; tries++)
      {
        MeiroPoint cell = pick_cell (builder, band, count);

        if (is_free (builder, cell, FUSE_DEBRIS, n_debris_beside)
            && count_neighbours (builder, cell, FUSE_ROCK) == 0)
          {
            lay_line (builder, cell, kind, pick (builder, (longest + 3) / 4, longest),
                      kind == FUSE_ROCK ? 5 : 3);
            break;
          }
      }
}

/* Holding "up" never clears the stage. It is not guaranteed to be solvable. */
static MeiroLevel *
generate (MeiroPoint size, int step, MeiroRandom *random)
{
  const Step *counts = &steps[MIN (step, (int) G_N_ELEMENTS (steps) - 1)];
  MeiroLevel *level = meiro_level_new (&fuse_level_type, WIDTH, counts->height);
  MeiroPoint start = { WIDTH / 2, counts->height - 1 - ROWS_BELOW_START };
  Builder builder = { level, random, { 0, 3, WIDTH, start.y - 4 } };
  g_autofree char *colour = meiro_setting_format (
      &meiro_common_settings[MEIRO_COLOUR], (int) colours[pick (&builder, 0, G_N_ELEMENTS (colours) - 1)]);

  for (int dam = 1; dam <= counts->n_dams; dam++)
    lay_dam (&builder,
             builder.field.y + dam * builder.field.height / (counts->n_dams + 1) + pick (&builder, -1, 1));
  scatter (&builder, FUSE_DEBRIS, counts->n_heaps, counts->longest_heap, 0);
  scatter (&builder, FUSE_ROCK, counts->n_rocks, 4, 0);
  scatter (&builder, FUSE_BOMB, counts->n_bombs, 1, 1);
  scatter (&builder, FUSE_EMBER, counts->n_embers, 1, 0);
  scatter (&builder, FUSE_MOON, counts->n_moons, 1, 0);
  scatter (&builder, FUSE_BONUS, counts->n_bonuses, 1, 0);

  /* A rock blocks the straight path to the finish. */
  meiro_level_set (level, (MeiroPoint){ start.x, 2 }, FUSE_ROCK);
  meiro_level_set (level, start, FUSE_PLAYER);
  meiro_settings_set_text (level, &meiro_common_settings[MEIRO_COLOUR], colour);
  return level;
}

const MeiroGenerator fuse_generator = { generate, .makes_series = TRUE };
