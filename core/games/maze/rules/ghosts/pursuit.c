/* The table is filled by retrograde analysis from the captures, with one round for each number of steps.
 *
 * For each pair of ghost cells, a bit set holds the player's cells that are known to be lost. When cells join
 * the set, their neighbours are examined. A cell whose every move is lost is "cornered". It is then lost, one
 * step earlier, for each pair that can move to this one. That last part handles 64 cells at a time. */
#include "core/games/maze/rules/ghosts/pursuit.h"

#include <pthread.h>
#include <stdatomic.h>

#define MAX_WORDS (MAZE_MAX_PURSUIT_NODES / 64)

/* Where the player can be after one step. */
typedef struct
{
  guint16 n_nodes;
  guint16 nodes[MEIRO_N_DIRECTIONS + 1];
} Moves;

struct MazePursuit
{
  const MazeGraph *graph;
  Moves moves[MAZE_MAX_PURSUIT_NODES];
  gsize n_pairs;

  /* Steps plus 1, or 0 for never. Few mazes need the high bytes, so those are allocated on demand. */
  guint8 *low, *high;

  pthread_mutex_t lock; /* Not a GMutex, which ThreadSanitizer cannot see. */
  pthread_cond_t solved;
  atomic_bool is_solved;
};

typedef struct
{
  MazePursuit *pursuit;
  gsize n_words; /* In one set. */
  guint64 *lost;
  guint64 *found;   /* In the last round. */
  guint64 *finding; /* In this one. */
} Solver;

/* The ghosts are alike, so their order does not matter. */
static gsize
pair_of (int a, int b)
{
  return (gsize) MAX (a, b) * (MAX (a, b) + 1) / 2 + MIN (a, b);
}

static gboolean
has (const guint64 *set, int node)
{
  return (set[node >> 6] >> (node & 63) & 1) != 0;
}

static void
add (guint64 *set, int node)
{
  set[node >> 6] |= (guint64) 1 << (node & 63);
}

static gboolean
swaps_places (MazeStride ghost, int from, int to)
{
  return ghost.to == from && ghost.from == to;
}

static gboolean
has_no_way_out (const Moves *moves, const guint64 *lost)
{
  for (int i = 0; i < moves->n_nodes; i++)
    if (!has (lost, moves->nodes[i]))
      return FALSE;
  return TRUE;
}

/* A ghost that moves onto the player's cell also blocks the cell that it came from. */
static gboolean
is_run_down (const Moves *moves, const guint64 *lost, MazeStride first, MazeStride second, int player)
{
  for (int i = 0; i < moves->n_nodes; i++)
    if (!has (lost, moves->nodes[i]) && !swaps_places (first, player, moves->nodes[i])
        && !swaps_places (second, player, moves->nodes[i]))
      return FALSE;
  return TRUE;
}

/* Records the cells just found lost for a pair, and marks their neighbours. FALSE if there were none. */
static gboolean
record (Solver *solver, gsize pair, int steps, guint64 *beside)
{
  MazePursuit *pursuit = solver->pursuit;
  gsize row = pair * pursuit->graph->n_nodes;
  gboolean any = FALSE;

  for (gsize word = 0; word < solver->n_words; word++)
    {
      gsize at = pair * solver->n_words + word;
      guint64 new_bits = solver->found[at] & ~solver->lost[at];

      solver->lost[at] |= new_bits;
      solver->found[at] = 0;
      any |= new_bits != 0;
      for (; new_bits != 0; new_bits &= new_bits - 1)
        {
          gsize player = word * 64 + __builtin_ctzll (new_bits);
          const Moves *moves = &pursuit->moves[player];

          pursuit->low[row + player] = (steps + 1) & 0xFF;
          if (pursuit->high != NULL)
            pursuit->high[row + player] = (steps + 1) >> 8;
          for (int i = 0; i < moves->n_nodes; i++)
            add (beside, moves->nodes[i]);
        }
    }
  return any;
}

static void
step_back (Solver *solver, int a, int b, const guint64 *beside)
{
  const Moves *moves = solver->pursuit->moves;
  const MazeNode *nodes = solver->pursuit->graph->nodes[0];
  const guint64 *lost = &solver->lost[pair_of (a, b) * solver->n_words];
  guint64 cornered[MAX_WORDS] = { 0 };

  for (gsize word = 0; word < solver->n_words; word++)
    for (guint64 bits = beside[word]; bits != 0; bits &= bits - 1)
      if (has_no_way_out (&moves[word * 64 + __builtin_ctzll (bits)], lost))
        cornered[word] |= bits & -bits;

  maze_for_each (a_way, nodes[a].tile.ghost_exits)
    maze_for_each (b_way, nodes[b].tile.ghost_exits)
      {
        MazeStride first = { nodes[a].next[a_way], a };
        MazeStride second = { nodes[b].next[b_way], b };
        guint64 *earlier = &solver->finding[pair_of (first.from, second.from) * solver->n_words];

        for (gsize word = 0; word < solver->n_words; word++)
          earlier[word] |= cornered[word];
        if (has (beside, a) && is_run_down (&moves[a], lost, first, second, a))
          add (earlier, a);
        if (has (beside, b) && is_run_down (&moves[b], lost, first, second, b))
          add (earlier, b);
      }
}

/* Returns whether it found anything. */
static gboolean
run_round (Solver *solver, int steps)
{
  MazePursuit *pursuit = solver->pursuit;
  guint64 *emptied = solver->found;
  gboolean any = FALSE;

  if (steps == G_MAXUINT8)
    pursuit->high = g_malloc0_n (pursuit->n_pairs, pursuit->graph->n_nodes);
  for (int a = 0; a < pursuit->graph->n_nodes; a++)
    for (int b = 0; b <= a; b++)
      {
        guint64 beside[MAX_WORDS] = { 0 };

        if (!record (solver, pair_of (a, b), steps, beside))
          continue;
        step_back (solver, a, b, beside);
        any = TRUE;
      }
  solver->found = solver->finding;
  solver->finding = emptied;
  return any;
}

static void
list_moves (Moves *moves, const MazeGraph *graph, int node)
{
  moves->nodes[moves->n_nodes++] = node;
  maze_for_each (way, graph->nodes[0][node].tile.player_exits)
    moves->nodes[moves->n_nodes++] = graph->nodes[0][node].next[way];
}

void
maze_pursuit_solve (MazePursuit *pursuit, GCancellable *cancellable)
{
  const MazeGraph *graph = pursuit->graph;
  gsize n_pairs = pursuit->n_pairs;
  gsize n_words = (graph->n_nodes + 63) / 64;
  g_autofree guint64 *sets = g_new0 (guint64, 3 * n_pairs * n_words);
  Solver solver = { pursuit, n_words, sets, sets + n_pairs * n_words, sets + 2 * n_pairs * n_words };

  pursuit->low = g_malloc0_n (n_pairs, graph->n_nodes);
  for (int a = 0; a < graph->n_nodes; a++)
    {
      list_moves (&pursuit->moves[a], graph, a);
      for (int b = 0; b < graph->n_nodes; b++)
        add (&solver.found[pair_of (a, b) * n_words], a);
    }
  for (int steps = 0; !g_cancellable_is_cancelled (cancellable) && run_round (&solver, steps);)
    steps++;

  pthread_mutex_lock (&pursuit->lock);
  pursuit->is_solved = TRUE;
  pthread_cond_broadcast (&pursuit->solved);
  pthread_mutex_unlock (&pursuit->lock);
}

MazePursuit *
maze_pursuit_new (const MazeGraph *graph)
{
  g_return_val_if_fail (graph->n_nodes <= MAZE_MAX_PURSUIT_NODES, NULL);

  return g_memdup2 (&(MazePursuit){ graph, .n_pairs = pair_of (graph->n_nodes, 0),
                                    .lock = PTHREAD_MUTEX_INITIALIZER, .solved = PTHREAD_COND_INITIALIZER },
                    sizeof (MazePursuit));
}

static void
wait_until_solved (MazePursuit *pursuit)
{
  if (pursuit->is_solved)
    return;
  pthread_mutex_lock (&pursuit->lock);
  while (!pursuit->is_solved)
    pthread_cond_wait (&pursuit->solved, &pursuit->lock);
  pthread_mutex_unlock (&pursuit->lock);
}

void
maze_pursuit_free (MazePursuit *pursuit)
{
  g_free (pursuit->low);
  g_free (pursuit->high);
  g_free (pursuit);
}

static int
look_up (MazePursuit *pursuit, gsize pair, int player)
{
  wait_until_solved (pursuit);
  gsize at = pair * pursuit->graph->n_nodes + player;
  int entry = pursuit->low[at] | (pursuit->high != NULL ? pursuit->high[at] << 8 : 0);

  return entry != 0 ? entry - 1 : MAZE_NEVER;
}

int
maze_pursuit_steps (MazePursuit *pursuit, int first_ghost, int second_ghost, int player)
{
  return look_up (pursuit, pair_of (first_ghost, second_ghost), player);
}

int
maze_pursuit_steps_after (MazePursuit *pursuit, MazeStride first, MazeStride second, int player)
{
  const Moves *moves = &pursuit->moves[player];
  int most = 0;

  wait_until_solved (pursuit);

  for (int i = 0; i < moves->n_nodes; i++)
    if (!swaps_places (first, player, moves->nodes[i]) && !swaps_places (second, player, moves->nodes[i]))
      {
        int steps = maze_pursuit_steps (pursuit, first.to, second.to, moves->nodes[i]);

        most = MAX (most, steps);
      }
  return most;
}

int
maze_pursuit_most_steps (MazePursuit *pursuit, int player)
{
  int most = 0;

  for (gsize pair = 0; pair < pursuit->n_pairs; pair++)
    {
      int steps = look_up (pursuit, pair, player);

      most = MAX (most, steps);
    }
  return most;
}
