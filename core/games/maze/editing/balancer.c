/* The small edits that Easier and Harder try: open or close a passage, and add or move a pellet. */
#include "core/games/maze/cells.h"
#include "core/games/maze/module.h"
#include "core/games/maze/rules/settings.h"
#include "core/lab/balance.h"
#include "core/level/flip.h"

#include <glib/gi18n.h>

#define THICKEST_WALL 4
#define LONGEST_CORRIDOR 6
#define PICKING_TRIES 200

/* A symmetry is a MeiroFlip, perhaps with this added. */
enum
{
  TRANSPOSE = MEIRO_N_FLIPS,
  N_SYMMETRIES = 8
};

typedef struct
{
  const MeiroLevel *level;
  MeiroRect area;
  MeiroRandom *random;
  guint symmetries; /* A bit for each that the walls have. */
  MeiroEdit *edit;
} Proposal;

static MeiroPoint
reflect (const MeiroLevel *level, MeiroPoint cell, int symmetry)
{
  MeiroPoint flipped = meiro_flip_point (symmetry % MEIRO_N_FLIPS, level, cell);

  return symmetry & TRANSPOSE ? (MeiroPoint){ flipped.y, flipped.x } : flipped;
}

/* A door may be on one side only, so it is enough for either the walls or the open cells to match. */
static gboolean
has_symmetry (const MeiroLevel *level, int symmetry)
{
  gboolean walls_match = !(symmetry & TRANSPOSE) || level->width == level->height;
  gboolean floors_match = walls_match;

  for (gsize i = 0; i < meiro_level_area (level) && (walls_match || floors_match); i++)
    {
      MeiroCell image = meiro_level_get (level, reflect (level, meiro_level_point (level, i), symmetry));

      walls_match &= (image == MAZE_WALL) == (level->cells[i] == MAZE_WALL);
      floors_match &= maze_is_walkable (image) == maze_is_walkable (level->cells[i]);
    }
  return walls_match || floors_match;
}

static gboolean
is_plain (MeiroCell kind)
{
  return kind == MAZE_DOT || kind == MAZE_FLOOR;
}

static gboolean
is_pellet (MeiroCell kind)
{
  return kind == MAZE_PELLET;
}

static gboolean
is_wall (MeiroCell kind)
{
  return kind == MAZE_WALL;
}

static gboolean
is_changed (const MeiroEdit *edit, MeiroPoint cell)
{
  for (int i = 0; i < edit->n_cells; i++)
    if (meiro_point_equal (edit->cells[i], cell))
      return TRUE;
  return FALSE;
}

/* Paints the cell and its images, where they are in the area and pass the test. A wall needs every image, or
 * the maze would lose its symmetry. */
static gboolean
paint (Proposal *proposal, MeiroPoint cell, gboolean (*may_replace) (MeiroCell kind), MeiroCell kind)
{
  MeiroEdit *edit = proposal->edit;
  gboolean moves_wall = may_replace == is_wall || kind == MAZE_WALL;

  for (int symmetry = 0; symmetry < N_SYMMETRIES; symmetry++)
    {
      MeiroPoint image = reflect (proposal->level, cell, symmetry);

      if (!(proposal->symmetries & 1U << symmetry) || is_changed (edit, image))
        continue;

      gboolean fits = meiro_rect_contains (proposal->area, image)
                      && may_replace (meiro_level_get (proposal->level, image));

      if (fits ? edit->n_cells == MEIRO_MAX_EDITED_CELLS : moves_wall)
        return FALSE;
      if (!fits)
        continue;
      edit->cells[edit->n_cells] = image;
      edit->kinds[edit->n_cells++] = kind;
    }
  return TRUE;
}

static gboolean
pick (Proposal *proposal, gboolean (*is_wanted) (MeiroCell kind), MeiroPoint *cell)
{
  MeiroRect area = proposal->area;

  for (int i = 0; i < PICKING_TRIES; i++)
    {
      cell->x = area.x + meiro_random_below (proposal->random, area.width);
      cell->y = area.y + meiro_random_below (proposal->random, area.height);
      if (is_wanted (meiro_level_get (proposal->level, *cell)))
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_inside_wall (const MeiroLevel *level, MeiroPoint cell, MeiroDirection way)
{
  MeiroDirection side = meiro_direction_clockwise (way);

  for (int offset = -1; offset <= 1; offset++)
    if (!meiro_level_has (level, meiro_point_move (cell, side, offset), MAZE_WALL))
      return FALSE;
  return TRUE;
}

/* Straight through a wall to another corridor, with wall left on both sides. */
static gboolean
open_passage (Proposal *proposal, MeiroPoint from)
{
  const MeiroLevel *level = proposal->level;
  MeiroDirection way = meiro_random_below (proposal->random, MEIRO_N_DIRECTIONS);
  int length = 0;

  while (length < THICKEST_WALL && is_inside_wall (level, meiro_point_move (from, way, length + 1), way))
    length++;
  if (length == 0 || !maze_walkable_at (level, meiro_point_move (from, way, length + 1)))
    return FALSE;
  for (int i = 1; i <= length; i++)
    if (!paint (proposal, meiro_point_move (from, way, i), is_wall, meiro_level_get (level, from)))
      return FALSE;
  return TRUE;
}

static gboolean
is_corridor (const MeiroLevel *level, MeiroPoint cell)
{
  int n_open = 0;

  if (!meiro_level_contains (level, cell) || !is_plain (meiro_level_get (level, cell)))
    return FALSE;
  for (MeiroDirection way = 0; way < MEIRO_N_DIRECTIONS; way++)
    n_open += !meiro_level_has (level, meiro_point_move (cell, way, 1), MAZE_WALL);
  return n_open <= 2;
}

/* Fills a short corridor from junction to junction. A longer one is cut, which leaves dead ends. */
static gboolean
close_passage (Proposal *proposal, MeiroPoint from)
{
  g_autoptr (GArray) corridor = meiro_points_new ();

  if (!is_corridor (proposal->level, from))
    return FALSE;
  meiro_points_add (corridor, from);
  for (MeiroDirection first = 0; first < MEIRO_N_DIRECTIONS; first++)
    {
      MeiroDirection way = first;

      for (MeiroPoint cell = meiro_point_move (from, way, 1);
           is_corridor (proposal->level, cell) && corridor->len <= LONGEST_CORRIDOR;
           cell = meiro_point_move (cell, way, 1))
        {
          MeiroDirection side = meiro_direction_clockwise (way);

          meiro_points_add (corridor, cell);
          if (!maze_walkable_at (proposal->level, meiro_point_move (cell, way, 1)))
            way = maze_walkable_at (proposal->level, meiro_point_move (cell, side, 1))
                      ? side
                      : meiro_direction_opposite (side);
        }
    }
  for (guint i = 0; i < (corridor->len <= LONGEST_CORRIDOR ? corridor->len : 2); i++)
    if (!paint (proposal, meiro_points_get (corridor, i), is_plain, MAZE_WALL))
      return FALSE;
  return TRUE;
}

static gboolean
add_pellet (Proposal *proposal, MeiroPoint cell)
{
  return maze_rule_value (proposal->level, MAZE_RULE_PELLETS)
         && paint (proposal, cell, is_plain, MAZE_PELLET);
}

static gboolean
move_pellet (Proposal *proposal, MeiroPoint to)
{
  MeiroPoint from;

  if (!pick (proposal, is_pellet, &from) || !paint (proposal, from, is_pellet, MAZE_DOT))
    return FALSE;

  int n_taken = proposal->edit->n_cells;

  return add_pellet (proposal, to) && proposal->edit->n_cells == 2 * n_taken;
}

typedef enum
{
  OPEN,
  CLOSE,
  ADD,
  MOVE
} Kind;

static gboolean
propose (const MeiroLevel *level, MeiroRect area, gboolean easier, MeiroRandom *random, MeiroEdit *edit)
{
  static const struct
  {
    const char *label;
    gboolean (*make) (Proposal *proposal, MeiroPoint cell);
  } kinds[] = {
    [OPEN] = { N_ ("Open a passage"), open_passage },
    [CLOSE] = { N_ ("Close a passage"), close_passage },
    [ADD] = { N_ ("Add a pellet"), add_pellet },
    [MOVE] = { N_ ("Move a pellet"), move_pellet },
  };
  /* Few tries at opening find a wall to go through, so it has many. */
  static const Kind to_harden[] = { CLOSE, CLOSE, CLOSE, CLOSE, CLOSE, MOVE, MOVE, OPEN };
  static const Kind to_ease[] = { OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN,
                                  OPEN, OPEN, OPEN, ADD,  ADD,  ADD,  MOVE, CLOSE };
  Kind kind = easier ? to_ease[meiro_random_below (random, G_N_ELEMENTS (to_ease))]
                     : to_harden[meiro_random_below (random, G_N_ELEMENTS (to_harden))];
  Proposal proposal = { level, area, random, 1, edit };
  MeiroPoint cell;

  for (int symmetry = 1; symmetry < N_SYMMETRIES; symmetry++)
    proposal.symmetries |= (guint) has_symmetry (level, symmetry) << symmetry;
  edit->label = kinds[kind].label;
  return pick (&proposal, is_plain, &cell) && kinds[kind].make (&proposal, cell);
}

const MeiroBalancer maze_balancer = { propose };
