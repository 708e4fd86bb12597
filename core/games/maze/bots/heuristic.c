/* The solver's heuristic. To clear a maze, it rewards food eaten early and being near the next food.
 *
 * A perfect game has two tiers for each pellet. The first rewards ghosts gathered round the player near a
 * pellet, and the second rewards eating them. A state that has lost any point for good is hopeless. */
#include "core/games/maze/bots/proof.h"
#include "core/games/maze/bots/zones.h"
#include "core/games/maze/module.h"
#include "core/games/maze/rules/state.h"
#include "core/lab/solver.h"

/* Values are in ticks. */
#define FOOD_VALUE 96
#define STEP_VALUE 16 /* Of a cell nearer to food, where the goal is to clear the maze. */
#define CELL_VALUE 8
#define GHOST_VALUE 160
#define BONUS_VALUE 600

/* A perfect game must not end early, so the last few pieces of food have no value to it. */
#define FOOD_KEPT 12

/* The distance used for a ghost that cannot be eaten where it is. */
#define FAR_CELLS 30

/* Food that is further off than a search of this many cells is measured from a map. */
#define NEARBY_NODES 512
#define N_FOOD_MAPS 8

/* The distance to food from every node, for the games that have eaten the same. A beam seldom has many such
 * sets. */
typedef struct
{
  guint8 *eaten; /* NULL until it is used. */
  const MazeNode *nodes;
  gint32 *distances;
} FoodMap;

typedef struct
{
  const MazeSetup *setup;
  MeiroGoal goal;
  GArray *pellets; /* Their nodes. Empty unless the goal is a perfect game. */
  gint32 *queue;
  gint32 *distances;
  guint32 *visits;
  guint32 visit;
  FoodMap maps[N_FOOD_MAPS];
  guint n_maps_made;
  MazeZones *zones;
  int n_searched; /* The length of the queue after the last search. */
} MazeHeuristic;

static gpointer
new_heuristic (gconstpointer setup_data, MeiroGoal goal)
{
  const MazeSetup *setup = setup_data;
  int n_nodes = setup->graph.n_nodes;
  MazeHeuristic *heuristic = g_new (MazeHeuristic, 1);

  *heuristic = (MazeHeuristic){ setup,
                                goal,
                                g_array_new (FALSE, FALSE, sizeof (int)),
                                g_new (gint32, n_nodes),
                                g_new (gint32, n_nodes),
                                g_new0 (guint32, n_nodes),
                                .zones = maze_zones_new (setup) };
  for (int node = 0; node < n_nodes && goal == MEIRO_GOAL_PERFECT && setup->rules.pellets; node++)
    if (setup->graph.nodes[0][node].tile.flags & MAZE_TILE_PELLET)
      g_array_append_val (heuristic->pellets, node);
  return heuristic;
}

static void
free_heuristic (gpointer heuristic_data)
{
  MazeHeuristic *heuristic = heuristic_data;

  for (FoodMap *map = heuristic->maps; map < heuristic->maps + N_FOOD_MAPS; map++)
    {
      g_free (map->eaten);
      g_free (map->distances);
    }
  g_array_unref (heuristic->pellets);
  g_free (heuristic->queue);
  g_free (heuristic->distances);
  g_free (heuristic->visits);
  maze_zones_free (heuristic->zones);
  g_free (heuristic);
}

static int
node_at (const MazeHeuristic *heuristic, MeiroPoint pixel)
{
  return maze_graph_find (&heuristic->setup->graph, &heuristic->setup->layout.board, maze_cell_of (pixel));
}

/* A player who is walking into a portal counts as on its twin. */
static int
find_player (const MazeHeuristic *heuristic, const MazeState *state)
{
  const MazeBoard *board = &heuristic->setup->layout.board;
  MeiroPoint cell = maze_cell_of (state->life.player.position);

  return maze_graph_find (&heuristic->setup->graph, board,
                          state->life.player.walked_in ? maze_board_follow_portal (board, cell) : cell);
}

/* A key that opens something is worth a piece of food. */
static int
count_taken (const MazeSetup *setup, const MazeState *state)
{
  return state->food_eaten + __builtin_popcount (state->keys & setup->layout.locks);
}

static void
fill_food_map (MazeHeuristic *heuristic, const MazeState *state, const MazeNode *nodes, gint32 *distances)
{
  const MazeGraph *graph = &heuristic->setup->graph;
  const MazeNode *reversed = graph->reversed[state->keys];
  int length = 0;

  for (int node = 0; node < graph->n_nodes; node++)
    {
      distances[node] = maze_state_has_goal (heuristic->setup, state, &nodes[node].tile) ? 0 : -1;
      if (distances[node] == 0)
        heuristic->queue[length++] = node;
    }
  for (int i = 0; i < length; i++)
    maze_for_each (side, reversed[heuristic->queue[i]].tile.player_exits)
      {
        int next = reversed[heuristic->queue[i]].next[side];

        if (distances[next] >= 0
            || !(nodes[next].tile.player_exits & meiro_direction_bit (meiro_direction_opposite (side))))
          continue;
        distances[next] = distances[heuristic->queue[i]] + 1;
        heuristic->queue[length++] = next;
      }
}

static const gint32 *
get_food_map (MazeHeuristic *heuristic, const MazeState *state, const MazeNode *nodes)
{
  const MazeSetup *setup = heuristic->setup;
  const guint8 *eaten = (const guint8 *) state + setup->eaten_offset;
  gsize size = maze_state_size (setup) - setup->eaten_offset;

  for (const FoodMap *map = heuristic->maps; map < heuristic->maps + N_FOOD_MAPS && map->eaten != NULL; map++)
    if (map->nodes == nodes && memcmp (map->eaten, eaten, size) == 0)
      return map->distances;

  FoodMap *oldest = &heuristic->maps[heuristic->n_maps_made++ % N_FOOD_MAPS];

  oldest->eaten = memcpy (g_realloc (oldest->eaten, size), eaten, size);
  oldest->distances = g_renew (gint32, oldest->distances, setup->graph.n_nodes);
  oldest->nodes = nodes;
  fill_food_map (heuristic, state, nodes, oldest->distances);
  return oldest->distances;
}

/* Searches from the player, through every node or only until it finds food. Returns the distance to the
 * nearest food or key, or -1. */
static int
search (MazeHeuristic *heuristic, const MazeState *state, const MazeNode *nodes, gboolean everywhere)
{
  int player = find_player (heuristic, state);
  int to_food = -1;
  int length = 0;

  heuristic->queue[length++] = player;
  heuristic->visits[player] = ++heuristic->visit;
  heuristic->distances[player] = 0;
  for (int i = 0; i < length; i++)
    {
      int node = heuristic->queue[i];

      if (to_food < 0 && maze_state_has_goal (heuristic->setup, state, &nodes[node].tile))
        to_food = heuristic->distances[node];
      if (to_food >= 0 && !everywhere)
        break;
      if (i == NEARBY_NODES && !everywhere)
        return get_food_map (heuristic, state, nodes)[player];
      maze_for_each (way, nodes[node].tile.player_exits)
        {
          int next = nodes[node].next[way];

          if (heuristic->visits[next] == heuristic->visit)
            continue;
          heuristic->visits[next] = heuristic->visit;
          heuristic->distances[next] = heuristic->distances[node] + 1;
          heuristic->queue[length++] = next;
        }
    }
  heuristic->n_searched = length;
  return to_food;
}

/* Food beyond the player's zone counts only when there is none inside it. */
static int
measure (MazeHeuristic *heuristic, const MazeState *state, gboolean everywhere)
{
  const MazeNode *open = heuristic->setup->graph.nodes[state->keys];
  const MazeNode *closed = maze_zones_get_nodes (heuristic->zones, state->keys);
  int to_food = search (heuristic, state, closed, everywhere);

  return MAX (to_food < 0 && closed != open ? search (heuristic, state, open, everywhere) : to_food, 0);
}

/* Whether food lies where the player can never come again, even with every key that it could still take. */
static gboolean
has_left_food_behind (MazeHeuristic *heuristic, const MazeState *state)
{
  const MazeSetup *setup = heuristic->setup;
  const MazeNode *nodes = setup->graph.nodes[0];
  guint keys = state->keys;
  guint searched_keys;
  int n_food;

  if (maze_can_return (setup, keys, nodes[find_player (heuristic, state)].cell))
    return FALSE;
  do
    {
      searched_keys = keys;
      n_food = 0;
      search (heuristic, state, setup->graph.nodes[keys], TRUE);
      for (int i = 0; i < heuristic->n_searched; i++)
        {
          n_food += maze_state_has_food (setup, state, &nodes[heuristic->queue[i]].tile);
          keys |= maze_keys_in (nodes[heuristic->queue[i]].tile.kind);
        }
    }
  while (keys != searched_keys);
  return n_food < maze_state_food_left (setup, state);
}

static int
distance_to (const MazeHeuristic *heuristic, int node)
{
  return node != MAZE_NO_NODE && heuristic->visits[node] == heuristic->visit ? heuristic->distances[node]
                                                                             : FAR_CELLS;
}

static int
points_for_ghosts (int n_eaten)
{
  int points = 0;

  for (int nth = 1; nth <= n_eaten; nth++)
    points += maze_ghost_points (nth);
  return points;
}

/* With no fright time, no ghost can be eaten. */
static int
ghosts_per_pellet (const MazeSetup *setup)
{
  return setup->rules.fright_half_ticks > 1 ? setup->layout.n_ghosts : 0;
}

static int
bonuses_done (const MazeState *state)
{
  return state->bonus_shown[0] + state->bonus_shown[1]
         - (state->life.bonus_showing && state->result == MEIRO_RESULT_UNDECIDED);
}

/* A bonus never appears if its food count passes while the previous bonus's timer is running. */
static gboolean
has_skipped_bonus (const MazeSetup *setup, const MazeState *state)
{
  for (int i = 0; i < MAZE_N_BONUSES; i++)
    if (setup->rules.bonus_food[i] > 0 && state->food_eaten > setup->rules.bonus_food[i]
        && !state->bonus_shown[i])
      return TRUE;
  return FALSE;
}

static int
perfect_score (const MazeSetup *setup, const MazeState *state, int n_pellets, gboolean is_hunting)
{
  return setup->options.score + (state->food_eaten - n_pellets) * MAZE_DOT_POINTS
         + n_pellets * MAZE_PELLET_POINTS
         + (n_pellets - is_hunting) * points_for_ghosts (ghosts_per_pellet (setup))
         + (is_hunting ? points_for_ghosts (state->life.ghosts_eaten) : 0)
         + bonuses_done (state) * setup->rules.bonus_points;
}

/* A combined distance to the ghosts that are still to be eaten on this pellet or the next. */
static int
cells_to_ghosts (const MazeHeuristic *heuristic, const MazeState *state, gboolean is_hunting)
{
  int sum = 0;
  int furthest = 0;

  for (int index = 0; index < heuristic->setup->layout.n_ghosts; index++)
    {
      const MazeGhost *ghost = &state->ghosts[index];
      int cells = ghost->location == MAZE_OUTSIDE
                      ? distance_to (heuristic, node_at (heuristic, ghost->position))
                      : FAR_CELLS;

      if (is_hunting && (!ghost->frightened || maze_ghost_is_eyes (ghost)))
        continue;
      sum += cells;
      furthest = MAX (furthest, cells);
    }
  return sum / 2 + furthest;
}

static MeiroEvaluation
evaluate_perfect (MazeHeuristic *heuristic, const MazeState *state)
{
  const MazeSetup *setup = heuristic->setup;
  int to_food = measure (heuristic, state, TRUE);
  int food_left = maze_state_food_left (setup, state);
  int to_pellet = G_MAXINT;
  int n_pellets = 0;

  for (guint i = 0; i < heuristic->pellets->len; i++)
    {
      int node = g_array_index (heuristic->pellets, int, i);

      if (maze_state_has_food (setup, state, &setup->graph.nodes[0][node].tile))
        to_pellet = MIN (to_pellet, distance_to (heuristic, node));
      else
        n_pellets++;
    }

  int pellets_left = ghosts_per_pellet (setup) > 0 ? (int) heuristic->pellets->len - n_pellets : 0;
  gboolean is_hunting =
      state->life.fright_half_ticks > 0 && state->life.ghosts_eaten < ghosts_per_pellet (setup);
  gboolean has_more_to_hunt = is_hunting || pellets_left > 0;
  gint64 value = (gint64) BONUS_VALUE * bonuses_done (state);

  if (state->score < perfect_score (setup, state, n_pellets, is_hunting) || has_skipped_bonus (setup, state)
      || (has_more_to_hunt && food_left <= pellets_left))
    return MEIRO_HOPELESS;
  if (state->life.bonus_showing)
    value += BONUS_VALUE / 2
             - 2 * CELL_VALUE * distance_to (heuristic, node_at (heuristic, state->life.bonus.position));

  if (!has_more_to_hunt)
    value += FOOD_VALUE * count_taken (setup, state) - CELL_VALUE * to_food - state->tick / 8;
  else if (is_hunting)
    value += GHOST_VALUE * state->life.ghosts_eaten + MIN (state->life.fright_half_ticks / 2, G_MAXINT16)
             - CELL_VALUE * cells_to_ghosts (heuristic, state, TRUE);
  else
    value += 2 * MIN (state->food_eaten, setup->layout.board.n_food - FOOD_KEPT)
             - CELL_VALUE * (cells_to_ghosts (heuristic, state, FALSE) + to_pellet);
  return (MeiroEvaluation){ 2 * n_pellets - is_hunting, value };
}

static MeiroEvaluation
evaluate (gpointer heuristic_data, gconstpointer state_data)
{
  MazeHeuristic *heuristic = heuristic_data;
  const MazeState *state = state_data;

  if (has_left_food_behind (heuristic, state))
    return MEIRO_HOPELESS;
  if (heuristic->goal == MEIRO_GOAL_PERFECT)
    return evaluate_perfect (heuristic, state);

  /* Eating must never lower the value, however far away the next food is. */
  gint64 cells = (gint64) count_taken (heuristic->setup, state) * heuristic->setup->graph.n_nodes
                 - measure (heuristic, state, FALSE);

  return (MeiroEvaluation){ 0, STEP_VALUE * cells - state->tick / 4 };
}

static gboolean
takes_input (gconstpointer state)
{
  return ((const MazeState *) state)->phase == MAZE_PHASE_PLAY;
}

const MeiroGameSolver maze_solver = { takes_input, new_heuristic, free_heuristic, evaluate,
                                      .prove = maze_prove_inescapable };
