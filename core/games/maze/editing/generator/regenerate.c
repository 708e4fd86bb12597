/* Regenerates part of any maze. The lattice takes its lines from the corridors that lead into the area, and
 * is tiled as for a new maze. Corridors that it missed are then extended inward, and new dead ends are
 * filled. That can leave flaws, so each attempt must pass the checks. */
#include "core/games/maze/editing/generator/generator.h"
#include "core/games/maze/editing/generator/lattice.h"
#include "core/level/findings.h"

#define MAX_TRIES 300
#define CELLS_CHECKED 1500000
#define USUAL_GAP 3
#define ERROR_COST 1000000
#define SLAB_SIDE 4

typedef struct
{
  const MeiroLevel *old;
  MeiroRect area;
  guint8 *is_free; /* For each of the level's cells. */
} Patch;

/* The home keeps its walls and the corridor round them. */
static gboolean
must_stay (const MeiroLevel *level, MeiroPoint cell)
{
  MeiroCell kind = meiro_level_get (level, cell);

  for (int i = 0; i < 25; i++)
    if (meiro_level_has (level, (MeiroPoint){ cell.x + i % 5 - 2, cell.y + i / 5 - 2 }, MAZE_HOME))
      return TRUE;
  for (int i = 0; i < 9; i++)
    if (meiro_level_has (level, (MeiroPoint){ cell.x + i % 3 - 1, cell.y + i / 3 - 1 }, MAZE_VOID))
      return TRUE;
  return kind != MAZE_WALL && kind != MAZE_FLOOR && !maze_is_food (kind);
}

static gboolean
is_free (const Patch *patch, MeiroPoint cell)
{
  return meiro_level_contains (patch->old, cell) && patch->is_free[meiro_level_index (patch->old, cell)];
}

static MeiroPoint
cell_of (const Patch *patch, int index)
{
  return (MeiroPoint){ patch->area.x + index % patch->area.width, patch->area.y + index / patch->area.width };
}

static gboolean
stays_open (const Patch *patch, MeiroPoint cell)
{
  return !is_free (patch, cell) && maze_walkable_at (patch->old, cell);
}

/* Weighs each column as a lattice line, or each row for MEIRO_RIGHT. Corridors that stay weigh so much that
 * no line can be chosen beside one. */
static void
weigh_lines (const Patch *patch, MeiroDirection along, int weights[MEIRO_MAX_SIDE], MeiroRandom *random)
{
  MeiroRect rim = meiro_rect_grow (patch->area, 1);

  for (int i = 0; i < rim.width * rim.height; i++)
    {
      MeiroPoint cell = { rim.x + i % rim.width, rim.y + i / rim.width };
      MeiroPoint next = meiro_point_move (cell, along, 1);

      if (meiro_rect_contains (rim, next) && maze_walkable_at (patch->old, cell)
          && maze_walkable_at (patch->old, next))
        weights[along == MEIRO_DOWN ? cell.x : cell.y] +=
            (stays_open (patch, cell) || stays_open (patch, next) ? 200 : 1)
            * (1 + meiro_random_below (random, 8));
    }
}

static void
add_line (MazeAxis *axis, int line)
{
  int last = axis->lines[axis->n_blocks];
  int n_gaps = (line - last + 1) / USUAL_GAP;

  for (int i = 1; i < n_gaps; i++)
    axis->lines[++axis->n_blocks] = last + (line - last) * i / n_gaps;
  axis->lines[++axis->n_blocks] = line;
}

/* `first` and `last` lie just outside the area. */
static void
choose_lines (MazeAxis *axis, int weights[MEIRO_MAX_SIDE], int first, int last)
{
  gboolean is_chosen[MEIRO_MAX_SIDE] = { FALSE };

  for (int best = first;; best = first)
    {
      for (int line = first; line <= last; line++)
        best = weights[line] > weights[best] ? line : best;
      if (weights[best] == 0)
        break;
      is_chosen[best] = TRUE;
      weights[MAX (best - 1, first)] = weights[best] = weights[MIN (best + 1, last)] = 0;
    }
  axis->lines[0] = first;
  for (int line = first + 1; line <= last; line++)
    if (is_chosen[line] || line == last)
      add_line (axis, line);
}

static gboolean
is_symmetric (const MazeAxis *axis, int width)
{
  for (int i = 0; i <= axis->n_blocks; i++)
    if (axis->lines[i] + axis->lines[axis->n_blocks - i] != width - 1)
      return FALSE;
  return TRUE;
}

static void
plan (MazeLattice *lattice, const Patch *patch, MeiroRandom *random)
{
  int columns[MEIRO_MAX_SIDE] = { 0 };
  int rows[MEIRO_MAX_SIDE] = { 0 };
  MeiroRect area = patch->area;

  weigh_lines (patch, MEIRO_DOWN, columns, random);
  weigh_lines (patch, MEIRO_RIGHT, rows, random);
  choose_lines (&lattice->across, columns, area.x - 1, area.x + area.width);
  choose_lines (&lattice->down, rows, area.y - 1, area.y + area.height);
  lattice->is_mirrored = is_symmetric (&lattice->across, patch->old->width);
  maze_lattice_begin (lattice);

  /* A block with no free cell inside it stays, as a piece of its own. */
  for (int i = 0; i < lattice->across.n_blocks * lattice->down.n_blocks; i++)
    {
      MeiroRect block = { i % lattice->across.n_blocks, i / lattice->across.n_blocks, 1, 1 };
      MeiroRect cells = meiro_rect_grow (maze_lattice_locate (lattice, block), -1);

      if (meiro_rect_is_empty (cells)
          || !(is_free (patch, (MeiroPoint){ cells.x, cells.y })
               || is_free (patch, (MeiroPoint){ cells.x + cells.width - 1, cells.y + cells.height - 1 })))
        maze_lattice_fill (lattice, block, ++lattice->n_pieces);
    }
  maze_lattice_tile (lattice, random);
}

static int
count_exits (const MeiroLevel *level, MeiroPoint cell)
{
  int count = 0;

  for (MeiroDirection way = 0; way < MEIRO_N_DIRECTIONS; way++)
    count += maze_walkable_at (level, meiro_point_move (cell, way, 1)) || maze_wraps (level, cell, way);
  return count;
}

/* Extends a kept corridor that now leads nowhere straight inward, until it meets another. */
static void
extend_corridor (MeiroLevel *level, const Patch *patch, MeiroPoint cell)
{
  for (MeiroDirection way = 0; way < MEIRO_N_DIRECTIONS; way++)
    {
      MeiroPoint from = meiro_point_move (cell, way, -1);

      if (!stays_open (patch, from) || !maze_walkable_at (patch->old, cell))
        continue;
      for (MeiroPoint next = cell; count_exits (level, from) < 2 && is_free (patch, next);
           next = meiro_point_move (next, way, 1))
        {
          meiro_level_set (level, next, MAZE_DOT);
          from = next;
        }
    }
}

static void
fill_dead_end (MeiroLevel *level, const Patch *patch, MeiroPoint cell)
{
  if (!is_free (patch, cell) || !maze_walkable_at (level, cell) || count_exits (level, cell) > 1)
    return;
  meiro_level_set (level, cell, MAZE_WALL);
  for (MeiroDirection way = 0; way < MEIRO_N_DIRECTIONS; way++)
    fill_dead_end (level, patch, meiro_point_move (cell, way, 1));
}

static void
keep_pellet (MeiroLevel *level, const Patch *patch, MeiroPoint cell)
{
  MeiroPoint best = cell;
  int shortest = G_MAXINT;

  for (int i = 0; i < patch->area.width * patch->area.height; i++)
    if (is_free (patch, cell_of (patch, i)) && meiro_level_has (level, cell_of (patch, i), MAZE_DOT)
        && meiro_point_distance_squared (cell, cell_of (patch, i)) < shortest)
      {
        best = cell_of (patch, i);
        shortest = meiro_point_distance_squared (cell, best);
      }
  if (shortest < G_MAXINT)
    meiro_level_set (level, best, MAZE_PELLET);
}

static MeiroLevel *
try_once (const Patch *patch, MeiroRandom *random)
{
  g_auto (MazeLattice) lattice = { 0 };
  MeiroLevel *level = meiro_level_copy (patch->old);
  int n_cells = patch->area.width * patch->area.height;

  plan (&lattice, patch, random);
  meiro_level_fill (level, patch->area, MAZE_WALL);
  maze_lattice_carve (&lattice, level);
  for (gsize i = 0; i < meiro_level_area (level); i++)
    if (!patch->is_free[i])
      level->cells[i] = patch->old->cells[i];
  for (int i = 0; i < n_cells; i++)
    extend_corridor (level, patch, cell_of (patch, i));
  for (int i = 0; i < n_cells; i++)
    fill_dead_end (level, patch, cell_of (patch, i));
  return level;
}

static gint64
count_flaws (const MeiroLevel *level)
{
  g_autoptr (GPtrArray) findings = meiro_findings_check_unplayed (level);
  gint64 flaws = 0;

  for (guint i = 0; i < findings->len; i++)
    {
      const MeiroFinding *finding = findings->pdata[i];

      flaws +=
          (gint64) MAX (finding->cells->len, 1) * (finding->severity == MEIRO_SEVERITY_HINT ? 1 : ERROR_COST);
    }
  return flaws;
}

/* Counts the squares of solid wall that touch the area and are too thick to be part of a piece. */
static int
count_slabs (const MeiroLevel *level, MeiroRect area)
{
  int n_slabs = 0;

  for (int y = area.y - SLAB_SIDE + 1; y < area.y + area.height; y++)
    for (int x = area.x - SLAB_SIDE + 1; x < area.x + area.width; x++)
      {
        int n_walls = 0;

        while (n_walls < SLAB_SIDE * SLAB_SIDE
               && meiro_level_has (level, (MeiroPoint){ x + n_walls % SLAB_SIDE, y + n_walls / SLAB_SIDE },
                                   MAZE_WALL))
          n_walls++;
        n_slabs += n_walls == SLAB_SIDE * SLAB_SIDE;
      }
  return n_slabs;
}

static gboolean
has_other_corridors (const MeiroLevel *level, const Patch *patch)
{
  for (gsize i = 0; i < meiro_level_area (level); i++)
    if (maze_is_walkable (level->cells[i]) != maze_is_walkable (patch->old->cells[i]))
      return TRUE;
  return FALSE;
}

static gboolean
patch_area (MeiroLevel *level, MeiroRect area, MeiroRandom *random)
{
  g_autofree guint8 *free_cells = g_malloc0 (meiro_level_area (level));
  g_autoptr (MeiroLevel) old = meiro_level_copy (level);
  Patch patch = { old, meiro_rect_intersect (area, meiro_rect_grow (meiro_level_bounds (level), -1)),
                  free_cells };
  gint64 most_flaws = count_flaws (old);
  int most_slabs = count_slabs (old, patch.area);

  for (int i = 0; i < patch.area.width * patch.area.height; i++)
    free_cells[meiro_level_index (old, cell_of (&patch, i))] = !must_stay (old, cell_of (&patch, i));
  for (int tries = MIN (CELLS_CHECKED / (int) meiro_level_area (level), MAX_TRIES);
       tries > 0 && !meiro_rect_is_empty (patch.area); tries--)
    {
      g_autoptr (MeiroLevel) fresh = try_once (&patch, random);

      if (!has_other_corridors (fresh, &patch) || count_slabs (fresh, patch.area) > most_slabs
          || count_flaws (fresh) > most_flaws)
        continue;
      memcpy (level->cells, fresh->cells, meiro_level_area (level));
      for (int i = 0; i < patch.area.width * patch.area.height; i++)
        if (meiro_level_has (old, cell_of (&patch, i), MAZE_PELLET) && is_free (&patch, cell_of (&patch, i)))
          keep_pellet (level, &patch, cell_of (&patch, i));
      return TRUE;
    }
  return FALSE;
}

gboolean
maze_regenerate (MeiroLevel *level, MeiroRect area, MeiroRandom *random)
{
  g_autoptr (MeiroLevel) whole = meiro_level_copy (level);

  area = meiro_rect_intersect (area, meiro_level_bounds (level));
  if (area.width < level->width || area.height < level->height
      || MIN (area.width, area.height) < maze_generator.smallest_side)
    return patch_area (level, area, random);

  /* With nothing to keep, the home and the tunnels are new too. The rules stay. */
  maze_generate_cells (whole, maze_generator.usual_step, random);
  memcpy (level->cells, whole->cells, meiro_level_area (level));
  return TRUE;
}
