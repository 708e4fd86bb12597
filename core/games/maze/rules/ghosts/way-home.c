/* Eyes that steer for a fixed target form a state machine, whose state is a cell and a heading. Each state
 * has one successor, so following them from every state shows whether any ends in a cycle. A state that is
 * known to get home is never followed twice, so the check takes linear time. */
#include "core/games/maze/rules/ghosts/way-home.h"

#include "core/games/maze/rules/ghosts/steering.h"
#include "core/games/maze/rules/routes.h"

enum
{
  UNTRIED,
  IN_PROGRESS,
  GETS_HOME
};

typedef struct
{
  MeiroPoint cell;
  MeiroDirection heading;
} Eyes;

/* Whether the doorstep lies on the way from a cell's centre to the next. */
static gboolean
passes_doorstep (MeiroPoint cell, MeiroDirection way, MeiroPoint doorstep)
{
  MeiroPoint centre = maze_centre_of (cell);

  return meiro_point_equal (centre, doorstep)
         || meiro_point_equal (meiro_point_move (centre, way, MAZE_CELL_PIXELS / 2), doorstep);
}

/* Follows the eyes through states marked `from`, marking them `to`. Returns the mark where they stop. */
static guint8
follow (const MazeBoard *board, MeiroPoint doorstep, guint8 *marks, Eyes eyes, guint8 from, guint8 to)
{
  while (TRUE)
    {
      guint8 *mark = &marks[maze_board_index (board, eyes.cell) * MEIRO_N_DIRECTIONS + eyes.heading];

      if (*mark != from)
        return *mark;
      *mark = to;
      eyes.heading = maze_steer_toward (board, eyes.cell,
                                        maze_exits_onward (maze_board_tile (board, eyes.cell), eyes.heading),
                                        maze_cell_of (doorstep));
      if (passes_doorstep (eyes.cell, eyes.heading, doorstep))
        return GETS_HOME;
      eyes.cell = maze_board_next_cell (board, eyes.cell, eyes.heading);
    }
}

static gboolean
steering_always_works (const MazeBoard *board, MeiroPoint doorstep, const guint8 *route)
{
  g_autofree guint8 *marks = g_malloc0_n (board->n_tiles, MEIRO_N_DIRECTIONS);

  for (int y = -MAZE_HIDDEN_CELLS; y < board->height + MAZE_HIDDEN_CELLS; y++)
    for (int x = -MAZE_HIDDEN_CELLS; x < board->width + MAZE_HIDDEN_CELLS; x++)
      for (MeiroDirection behind = 0; behind < MEIRO_N_DIRECTIONS; behind++)
        {
          Eyes eyes = { { x, y }, meiro_direction_opposite (behind) };

          if (!maze_route_covers (board, route, eyes.cell)
              || !(maze_board_tile (board, eyes.cell)->ghost_exits & meiro_direction_bit (behind)))
            continue;
          if (follow (board, doorstep, marks, eyes, UNTRIED, IN_PROGRESS) != GETS_HOME)
            return FALSE;
          follow (board, doorstep, marks, eyes, IN_PROGRESS, GETS_HOME);
        }
  return TRUE;
}

guint8 *
maze_way_home_new (const MazeBoard *board, MeiroPoint doorstep, gboolean may_steer)
{
  MeiroPoint cell = maze_cell_of (doorstep);
  g_autofree guint8 *route = maze_route_new (board, MAZE_WALKER_EYES, &cell, 1);

  if (may_steer && steering_always_works (board, doorstep, route))
    return NULL;

  /* The route ends on a centre, but the doorstep of a wide door lies half a cell further. */
  for (MeiroDirection way = 0; way < MEIRO_N_DIRECTIONS; way++)
    if (passes_doorstep (cell, way, doorstep))
      route[maze_board_index (board, cell)] = way;
  return g_steal_pointer (&route);
}
