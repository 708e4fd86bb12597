/* Two searches over pairs of a cell and the keys held: forward from the start, and then backward to it. A set
 * of keys only grows, so the sets are searched one at a time, upward in the first search and downward in the
 * second. */
#include "core/games/maze/rules/reach.h"

typedef struct
{
  const MazeBoard *board;
  guint keys;
  guint8 *marks;
  GArray *queue;
} Search;

static void
visit (Search *search, MeiroPoint cell)
{
  guint8 *mark = &search->marks[maze_board_index (search->board, cell)];

  if (!(*mark & 1U << search->keys))
    meiro_points_add (search->queue, cell);
  *mark |= 1U << search->keys;
}

/* The keys that are held after entering the cell. */
static guint
keys_after (const Search *search, MeiroPoint cell)
{
  return search->keys | maze_keys_in (maze_board_tile (search->board, cell)->kind);
}

static void
search_forward (Search *searches, guint keys)
{
  const Search *search = &searches[keys];

  for (guint i = 0; i < search->queue->len; i++)
    {
      MeiroPoint cell = meiro_points_get (search->queue, i);

      maze_for_each (way, maze_board_tile (search->board, cell)->player_exits)
        {
          MeiroPoint next = maze_board_next_cell (search->board, cell, way);

          visit (&searches[keys_after (search, next)], next);
        }
    }
}

/* Visits the cells from which a step leads here, with those keys. */
static void
step_back (Search *search, const guint8 *arrives, MeiroPoint cell)
{
  for (MeiroDirection way = 0; way < MEIRO_N_DIRECTIONS; way++)
    {
      MeiroPoint from = maze_board_previous_cell (search->board, cell, way);

      if ((maze_board_tile (search->board, from)->player_exits & meiro_direction_bit (way))
          && (arrives[maze_board_index (search->board, from)] & 1U << search->keys))
        visit (search, from);
    }
}

static void
search_backward (Search *searches, const guint8 *arrives, guint keys)
{
  Search *search = &searches[keys];

  for (guint i = 0; i < search->queue->len; i++)
    {
      MeiroPoint cell = meiro_points_get (search->queue, i);
      guint key = maze_keys_in (maze_board_tile (search->board, cell)->kind);

      step_back (search, arrives, cell);
      if (key != 0)
        step_back (&searches[keys & ~key], arrives, cell);
    }
}

void
maze_reach_init (MazeReach *reach, const MazeBoard *boards, const GArray *starts)
{
  Search searches[MAZE_N_KEY_SETS];

  *reach = (MazeReach){ g_malloc0 (boards->n_tiles), g_malloc0 (boards->n_tiles) };
  for (guint keys = 0; keys < MAZE_N_KEY_SETS; keys++)
    searches[keys] = (Search){ &boards[keys], keys, reach->arrives, meiro_points_new () };
  for (guint i = 0; i < starts->len; i++)
    visit (&searches[0], meiro_points_get (starts, i));
  for (guint keys = 0; keys < MAZE_N_KEY_SETS; keys++)
    {
      search_forward (searches, keys);
      reach->keys |= searches[keys].queue->len > 0 ? keys : 0;
      g_array_set_size (searches[keys].queue, 0);
      searches[keys].marks = reach->returns;
    }

  for (guint keys = MAZE_N_KEY_SETS; keys-- > 0;)
    {
      for (guint i = 0; i < starts->len; i++)
        visit (&searches[keys], meiro_points_get (starts, i));
      search_backward (searches, reach->arrives, keys);
      g_array_unref (searches[keys].queue);
    }
}

void
maze_reach_clear (MazeReach *reach)
{
  g_free (reach->arrives);
  g_free (reach->returns);
}
