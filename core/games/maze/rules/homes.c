/* A home may have any shape, so ghosts keep to a cross that is known to lie inside it. One arm runs inward
 * along the door's axis. The other runs across it, level with the home's middle, and holds the seats. */
#include "core/games/maze/rules/homes.h"

#include "core/games/maze/rules/routes.h"

#define SEAT_SPACING 16
#define LONGEST_BOB 4

/* It keeps a ghost inside its own cell. */
#define CELL_BOB 2

/* A straight exit: a row of home cells behind a door. */
typedef struct
{
  MeiroDirection out;
  MeiroPoint first;
  int width;
  int depth; /* Cells from the home to the doorstep. */
} Doorway;

static MeiroDirection
across (MeiroDirection out)
{
  return meiro_direction_is_vertical (out) ? MEIRO_RIGHT : MEIRO_DOWN;
}

/* 0 when there is no way out here. */
static int
exit_depth (const MeiroLevel *level, const MazeBoard *board, MeiroPoint cell, MeiroDirection out)
{
  MeiroPoint outside;

  if (!meiro_level_has (level, cell, MAZE_HOME))
    return 0;
  if (maze_board_tile (board, meiro_point_move (cell, out, 1))->flags & MAZE_TILE_GATE)
    return 1;
  return maze_door_leads_out (level, cell, out, &outside) ? meiro_point_lead (cell, outside, out) : 0;
}

/* The widest doorway that leads to the player, or failing that the widest. */
static Doorway
best_doorway (const MeiroLevel *level, const MazeBoard *board, const GArray *cells, const guint8 *way_out)
{
  Doorway best = { 0 };
  int best_score = 0;

  for (MeiroDirection out = 0; out < MEIRO_N_DIRECTIONS; out++)
    for (guint i = 0; i < cells->len; i++)
      {
        MeiroPoint first = meiro_points_get (cells, i);
        Doorway doorway = { out, first, 1, exit_depth (level, board, first, out) };

        if (doorway.depth == 0
            || exit_depth (level, board, meiro_point_move (first, across (out), -1), out) == doorway.depth)
          continue;
        while (exit_depth (level, board, meiro_point_move (first, across (out), doorway.width), out)
               == doorway.depth)
          doorway.width++;

        int score = doorway.width
                    + (maze_route_covers (board, way_out, meiro_point_move (first, out, doorway.depth))
                           ? MEIRO_MAX_SIDE
                           : 0);

        if (score > best_score)
          {
            best = doorway;
            best_score = score;
          }
      }
  return best;
}

/* Whether the cells under both pixels are home. They are never more than a cell apart. */
static gboolean
both_at_home (const MeiroLevel *level, MeiroPoint a, MeiroPoint b)
{
  return meiro_level_has (level, maze_cell_of (a), MAZE_HOME)
         && meiro_level_has (level, maze_cell_of (b), MAZE_HOME);
}

/* How far the home's middle lies inward from a pixel. */
static int
depth_of_middle (const GArray *cells, MeiroPoint mouth, MeiroDirection in)
{
  MeiroRect box = { 0 };

  for (guint i = 0; i < cells->len; i++)
    box =
        meiro_rect_union (box, meiro_rect_between (meiro_points_get (cells, i), meiro_points_get (cells, i)));
  return meiro_point_lead (mouth,
                           maze_between ((MeiroPoint){ box.x, box.y },
                                         (MeiroPoint){ box.x + box.width - 1, box.y + box.height - 1 }),
                           in);
}

/* Moves sideways from the middle seat, but not past the centre of the last cell that has room to bob. */
static MeiroPoint
side_seat (const MeiroLevel *level, const MazeHome *home, MeiroDirection side)
{
  MeiroPoint seat = home->seats[MAZE_SEAT_MIDDLE];

  for (int moved = 0; moved < SEAT_SPACING; moved++)
    {
      MeiroPoint beyond = meiro_point_move (seat, side, MAZE_CELL_PIXELS);

      if (maze_is_centred (seat, side)
          && !both_at_home (level, meiro_point_move (beyond, home->out, home->bob),
                            meiro_point_move (beyond, home->out, -home->bob)))
        break;
      seat = meiro_point_move (seat, side, 1);
    }
  return seat;
}

static void
place_door_and_seats (MazeHome *home, const MeiroLevel *level, Doorway doorway)
{
  MeiroDirection in = meiro_direction_opposite (doorway.out);
  MeiroDirection side = across (doorway.out);
  /* The axis runs through one cell, or between two. */
  MeiroPoint lanes[] = { meiro_point_move (doorway.first, side, (doorway.width - 1) / 2),
                         meiro_point_move (doorway.first, side, doorway.width / 2) };
  MeiroPoint mouth = maze_between (lanes[0], lanes[1]);
  int rows = 1;

  while (meiro_level_has (level, meiro_point_move (lanes[0], in, rows), MAZE_HOME)
         && meiro_level_has (level, meiro_point_move (lanes[1], in, rows), MAZE_HOME))
    rows++;

  int reach = (rows - 1) * MAZE_CELL_PIXELS;
  int middle = depth_of_middle (home->cells, mouth, in);
  int depth = CLAMP (middle, 0, reach);
  int slack = MIN (depth, reach - depth);

  home->has_door = TRUE;
  home->out = doorway.out;
  home->doorstep = meiro_point_move (mouth, doorway.out, doorway.depth * MAZE_CELL_PIXELS);
  home->bob = CLAMP (slack, 1, LONGEST_BOB);
  home->seats[MAZE_SEAT_MIDDLE] = meiro_point_move (mouth, in, depth);
  home->seats[MAZE_SEAT_BEFORE] = side_seat (level, home, meiro_direction_opposite (side));
  home->seats[MAZE_SEAT_AFTER] = side_seat (level, home, side);
}

static void
clear_home (gpointer home)
{
  g_array_unref (((MazeHome *) home)->cells);
}

GArray *
maze_homes_find (const MeiroLevel *level, const MazeBoard *board, const guint8 *way_out)
{
  GArray *homes = g_array_new (FALSE, FALSE, sizeof (MazeHome));
  g_autofree guint8 *seen = g_malloc0 (meiro_level_area (level));

  g_array_set_clear_func (homes, clear_home);
  for (gsize i = 0; i < meiro_level_area (level); i++)
    {
      if (level->cells[i] != MAZE_HOME || seen[i])
        continue;

      MazeHome home = { .cells = meiro_level_flood (level, meiro_level_point (level, i), seen) };
      Doorway doorway = best_doorway (level, board, home.cells, way_out);

      if (doorway.depth > 0)
        place_door_and_seats (&home, level, doorway);
      g_array_append_val (homes, home);
    }
  return homes;
}

/* Whether every pixel of a straight walk is in a home. */
static gboolean
stays_at_home (const MeiroLevel *level, MeiroPoint from, MeiroPoint to)
{
  MeiroRect cells = meiro_rect_between (maze_cell_of (from), maze_cell_of (to));

  for (int y = cells.y; y < cells.y + cells.height; y++)
    for (int x = cells.x; x < cells.x + cells.width; x++)
      if (!meiro_level_has (level, (MeiroPoint){ x, y }, MAZE_HOME))
        return FALSE;
  return TRUE;
}

void
maze_home_find_seat (const MazeHome *home, const MeiroLevel *level, MeiroPoint cell, MeiroPoint *seat,
                     int *bob)
{
  MeiroPoint centre = maze_centre_of (cell);
  MeiroPoint middle = home->seats[MAZE_SEAT_MIDDLE];
  MeiroPoint turn = meiro_point_move (middle, home->out, meiro_point_lead (middle, centre, home->out));

  if (stays_at_home (level, centre, turn) && stays_at_home (level, turn, middle))
    {
      *seat = centre;
      *bob = CELL_BOB;
      return;
    }
  *seat = middle;
  *bob = home->bob;
  for (MazeSeat usual = 0; usual < MAZE_N_SEATS; usual++)
    if (meiro_point_distance_squared (home->seats[usual], centre)
        < meiro_point_distance_squared (*seat, centre))
      *seat = home->seats[usual];
}
