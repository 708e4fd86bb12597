/* Generates a whole maze: spaces the lattice, places the home, tunnels and bays, and tiles the rest. */
#include "core/games/maze/editing/generator/generator.h"

#include "core/games/maze/editing/edit-tools.h"
#include "core/games/maze/editing/generator/lattice.h"
#include "core/games/maze/rules/settings.h"
#include "core/level/settings.h"

/* A smaller maze has walls one cell thick, or it would have too few pieces. */
#define SMALLEST_THICK_SIDE 23

/* Several plans are made, and the least plain is kept. A small maze gets fewer plans so that it stays varied,
 * and a large one so that it stays quick. */
#define CELLS_PER_PLAN 100
#define CELLS_PLANNED 20000

/* Including the corridor round the home. */
#define HOME_WIDTH 9
#define MAX_HOME_WIDTH 12

#define CELLS_PER_PELLET_SET 1100
#define ROWS_PER_TUNNEL 24
#define USE_DEFAULT 0

static const struct
{
  int n_ghosts, ghost_speed;
  int pellet_pairs;
} steps[] = {
  { 1, 10, 3 }, { 1, 25, 3 },          { 1, 45, 3 },   { 2, 40, 3 }, { 2, 55, 3 }, { 2, 65, 3 },
  { 3, 55, 3 }, { 3, 65, 2 },          { 3, 70, 2 },   { 4, 65, 2 }, { 4, 70, 2 }, { 4, USE_DEFAULT, 2 },
  { 4, 80, 2 }, { 5, USE_DEFAULT, 2 }, { 5, 80, 2 },   { 5, 85, 2 }, { 6, 80, 2 }, { 4, 70, 1 },
  { 6, 85, 2 }, { 4, USE_DEFAULT, 1 }, { 7, 90, 2 },   { 5, 80, 1 }, { 6, 80, 1 }, { 6, 85, 1 },
  { 7, 90, 1 }, { 8, 100, 1 },         { 10, 110, 1 },
};

typedef struct
{
  MazeLattice lattice;
  MeiroRect home; /* In blocks. */
  int n_tunnels;
  struct
  {
    int line;
    int depth; /* Blocks of the outer wall that it runs through. */
  } tunnels[MEIRO_MAX_SIDE / ROWS_PER_TUNNEL + 2];
  int plainness;
} Plan;

/* Divides `length` into gaps as close to `usual` as possible, spreading the remainder at random. */
static void
space_out (MazeAxis *axis, int length, int usual, MeiroRandom *random)
{
  int wanted = (length + meiro_random_below (random, usual)) / usual;

  for (int n_gaps = CLAMP (wanted, 1, length / 2); n_gaps > 0; n_gaps--)
    {
      int gap = length / n_gaps + (meiro_random_below (random, n_gaps) < length % n_gaps);

      axis->lines[axis->n_blocks + 1] = axis->lines[axis->n_blocks] + gap;
      axis->n_blocks++;
      length -= gap;
    }
}

static void
space_lines (MazeLattice *lattice, const MeiroLevel *level, MeiroRandom *random)
{
  MazeAxis *across = &lattice->across;
  int usual = MIN (level->width, level->height) < SMALLEST_THICK_SIDE ? 2 : 3;
  /* An odd width may have a corridor on its axis, in place of a column of blocks. */
  int middle_gap = level->width % 2 == 0 ? 3 : 2 * meiro_random_below (random, 3);

  across->lines[0] = lattice->down.lines[0] = 1;
  space_out (&lattice->down, level->height - 3, usual, random);
  space_out (across, (level->width - 3 - middle_gap) / 2, usual, random);

  int n_side = across->n_blocks;

  across->n_blocks = 2 * n_side + (middle_gap > 0);
  for (int i = 0; i <= n_side; i++)
    across->lines[across->n_blocks - i] = level->width - 1 - across->lines[i];
}

static void
place_home (Plan *plan, MeiroRandom *random)
{
  MazeLattice *lattice = &plan->lattice;
  int n_across = lattice->across.n_blocks;

  plan->home = (MeiroRect){ n_across / 2, (lattice->down.n_blocks - 2 - meiro_random_below (random, 2)) / 2,
                            n_across % 2, 2 };
  while (maze_lattice_locate (lattice, plan->home).width < HOME_WIDTH && plan->home.x > 1)
    {
      plan->home.x--;
      plan->home.width += 2;
    }
  maze_lattice_fill (lattice, plan->home, ++lattice->n_pieces);
}

/* Joins blocks to the outer wall, unless they touch another piece. That way a bay cuts nothing off. */
static gboolean
add_bay (MazeLattice *lattice, MeiroRect blocks)
{
  MeiroRect near = meiro_rect_intersect (
      meiro_rect_grow (blocks, 1), (MeiroRect){ 0, 0, lattice->across.n_blocks, lattice->down.n_blocks });

  for (int y = near.y; y < near.y + near.height; y++)
    for (int x = near.x; x < near.x + near.width; x++)
      if (maze_lattice_get (lattice, (MeiroPoint){ x, y }) != MAZE_NO_PIECE)
        return FALSE;
  maze_lattice_fill (lattice, blocks, MAZE_OUTER_PIECE);
  return TRUE;
}

static void
place_tunnels (Plan *plan, const MeiroLevel *level, MeiroRandom *random)
{
  MazeLattice *lattice = &plan->lattice;
  int n_lines = lattice->down.n_blocks - 3;

  plan->n_tunnels =
      (MAX (level->height, ROWS_PER_TUNNEL) + meiro_random_below (random, ROWS_PER_TUNNEL)) / ROWS_PER_TUNNEL;
  for (int i = 0; i < plan->n_tunnels; i++)
    {
      int first = 2 + n_lines * i / plan->n_tunnels;
      int line =
          first + meiro_random_below (random, MAX (n_lines / plan->n_tunnels - (plan->n_tunnels > 1), 1));
      int depth = meiro_random_below (random, MIN (3, lattice->across.n_blocks / 2 - 1));

      while (depth > 0 && !add_bay (lattice, (MeiroRect){ 0, line - 1, depth, 2 }))
        depth--;
      plan->tunnels[i].line = line;
      plan->tunnels[i].depth = depth;
    }
}

static void
place_bays (MazeLattice *lattice, MeiroRandom *random)
{
  int n_across = lattice->across.n_blocks;
  int n_down = lattice->down.n_blocks;

  for (int y = 0; y < n_down; y += n_down - 1)
    {
      if (n_across % 2 == 1 && meiro_random_below (random, 2) == 0)
        add_bay (lattice, (MeiroRect){ n_across / 2, y, 1, 1 });
      for (int x = 0; x < n_across / 2 - 1; x++)
        if (meiro_random_below (random, x == 0 ? 5 : 8) == 0)
          add_bay (lattice, (MeiroRect){ x, y, 1, 1 });
    }
  for (int y = 2; y < n_down - 2; y++)
    if (meiro_random_below (random, 6) == 0)
      add_bay (lattice, (MeiroRect){ 0, y, 1, 1 });
}

static Plan
make_plan (const MeiroLevel *level, MeiroRandom *random)
{
  Plan plan = { .lattice.is_mirrored = TRUE };

  space_lines (&plan.lattice, level, random);
  maze_lattice_begin (&plan.lattice);
  place_home (&plan, random);
  place_tunnels (&plan, level, random);
  place_bays (&plan.lattice, random);
  plan.plainness = maze_lattice_tile (&plan.lattice, random)
                   + 2 * MAX (maze_lattice_locate (&plan.lattice, plan.home).width - MAX_HOME_WIDTH, 0);
  return plan;
}

static Plan
make_best_plan (const MeiroLevel *level, MeiroRandom *random)
{
  Plan best = make_plan (level, random);

  for (int left =
           (int) MIN (CELLS_PLANNED / meiro_level_area (level), meiro_level_area (level) / CELLS_PER_PLAN);
       left > 1; left--)
    {
      Plan plan = make_plan (level, random);

      maze_lattice_clear (plan.plainness < best.plainness ? &best.lattice : &plan.lattice);
      if (plan.plainness < best.plainness)
        best = plan;
    }
  return best;
}

static void
set_mirrored (MeiroLevel *level, MeiroPoint cell, MazeCell kind)
{
  meiro_level_set (level, cell, kind);
  meiro_level_set (level, (MeiroPoint){ level->width - 1 - cell.x, cell.y }, kind);
}

/* Places `kind` on the maze's axis, in the corridor below the home that is nearest to `row`. */
static void
place_on_axis (MeiroLevel *level, int row, int first_row, MazeCell kind)
{
  MeiroPoint best = { (level->width - 1) / 2, first_row };

  for (MeiroPoint cell = best; cell.y < level->height; cell.y++)
    if (meiro_level_has (level, cell, MAZE_DOT)
        && maze_walkable_at (level, meiro_point_move (cell, MEIRO_LEFT, 1))
        && (best.y == first_row || ABS (cell.y - row) < ABS (best.y - row)))
      best = cell;
  set_mirrored (level, best, kind);
}

static MeiroPoint
find_dot_near (const MeiroLevel *level, MeiroPoint wanted)
{
  for (int reach = 0;; reach++)
    for (int across = -reach; across <= reach; across++)
      for (int down = -1; down <= 1; down += 2)
        {
          MeiroPoint cell = { wanted.x + across, wanted.y + down * (reach - ABS (across)) };

          if (meiro_level_has (level, cell, MAZE_DOT))
            return cell;
        }
}

/* The pairs go in rows, spread out from corner to corner of each half. */
static void
place_pellets (MeiroLevel *level, int pairs, MeiroRandom *random)
{
  int n_columns = 1;
  int n_pairs = pairs * MAX ((int) meiro_level_area (level) / CELLS_PER_PELLET_SET, 1);

  while (2 * (n_columns + 1) * (n_columns + 1) * level->height <= n_pairs * level->width)
    n_columns++;

  int n_rows = MAX (n_pairs / n_columns, 1);

  for (int i = 0; i < n_rows * n_columns; i++)
    {
      int span = level->height - 7;
      MeiroPoint wanted = { 1 + i % n_columns * (level->width / 2) / n_columns,
                            1 + meiro_random_below (random, 5)
                                + (n_rows > 1 ? i / n_columns * span / (n_rows - 1) : span) };

      set_mirrored (level, find_dot_near (level, wanted), MAZE_PELLET);
    }
}

static gboolean
is_buried (const MeiroLevel *level, MeiroPoint cell)
{
  for (int i = 0; i < 9; i++)
    {
      MeiroPoint near = meiro_level_clamp (level, (MeiroPoint){ cell.x + i % 3 - 1, cell.y + i / 3 - 1 });

      if (meiro_level_get (level, near) != MAZE_WALL && meiro_level_get (level, near) != MAZE_VOID)
        return FALSE;
    }
  return TRUE;
}

/* Turns buried wall into void, so that the outer wall has an even thickness and follows the bays. */
static void
hollow_bays (MeiroLevel *level, const MazeLattice *lattice)
{
  for (int i = 0; i < lattice->across.n_blocks * lattice->down.n_blocks; i++)
    {
      MeiroRect cells =
          meiro_rect_grow (maze_lattice_locate (lattice, (MeiroRect){ i % lattice->across.n_blocks,
                                                                      i / lattice->across.n_blocks, 1, 1 }),
                           1);

      for (int j = 0; lattice->pieces[i] == MAZE_OUTER_PIECE && j < cells.width * cells.height; j++)
        {
          MeiroPoint cell = { cells.x + j % cells.width, cells.y + j / cells.width };

          if (is_buried (level, cell))
            meiro_level_set (level, cell, MAZE_VOID);
        }
    }
}

static void
build (MeiroLevel *level, const Plan *plan)
{
  const MazeLattice *lattice = &plan->lattice;
  MeiroRect home_area = maze_lattice_locate (lattice, plan->home);
  int foot = home_area.y + home_area.height - 1;

  meiro_level_fill (level, meiro_level_bounds (level), MAZE_WALL);
  maze_lattice_carve (lattice, level);
  meiro_level_fill (level, home_area, MAZE_FLOOR);
  maze_edit_tools.build_home (level, meiro_rect_grow (home_area, -1), MEIRO_UP);
  for (int i = 0; i < plan->n_tunnels; i++)
    for (int x = 0; x < lattice->across.lines[plan->tunnels[i].depth]; x++)
      set_mirrored (level, (MeiroPoint){ x, lattice->down.lines[plan->tunnels[i].line] }, MAZE_TUNNEL);
  set_mirrored (level, (MeiroPoint){ (level->width - 1) / 2, foot }, MAZE_BONUS);
  place_on_axis (level, MIN ((foot + level->height) / 2, foot + 12), foot, MAZE_PLAYER);
  hollow_bays (level, lattice);
}

static void
set_rule (MeiroLevel *level, MazeRule rule, int value)
{
  const MeiroSetting *setting = &maze_rule_settings[rule];
  g_autofree char *text = meiro_setting_format (setting, value);

  meiro_settings_set_text (level, setting, value == USE_DEFAULT || value == setting->usual ? "" : text);
}

void
maze_generate_cells (MeiroLevel *level, int step, MeiroRandom *random)
{
  Plan plan = make_best_plan (level, random);

  build (level, &plan);
  maze_lattice_clear (&plan.lattice);
  place_pellets (level, steps[step].pellet_pairs, random);
  set_rule (level, MAZE_RULE_GHOSTS, steps[step].n_ghosts);
  set_rule (level, MAZE_RULE_GHOST_SPEED, steps[step].ghost_speed);
}

static MeiroLevel *
generate (MeiroPoint size, int step, MeiroRandom *random)
{
  MeiroLevel *level = meiro_level_new (&maze_level_type, size.x, size.y);
  const MeiroSetting *setting = &meiro_common_settings[MEIRO_COLOUR];
  g_autofree char *colour = meiro_setting_format (
      setting, (int) meiro_level_colours[meiro_random_below (random, MEIRO_N_LEVEL_COLOURS)].colour);

  meiro_settings_set_text (level, setting, colour);
  maze_generate_cells (level, step, random);
  return level;
}

const MeiroGenerator maze_generator = { generate, .smallest_side = 15, .n_steps = G_N_ELEMENTS (steps),
                                        .usual_step = 11, .regenerate = maze_regenerate };
