/* It follows every path for as long as the player would stay ahead of the ghosts. A path is worth the food on
 * it, less a risk that grows steeply the sooner a ghost could reach its end. No path is ruled out, so a bot
 * still eats in a small maze where no cell is safe for long. Times are in half-ticks. */
#include "core/games/maze/bots/exit-search.h"

#include "core/games/maze/bots/zones.h"

#define BONUS_VALUE (2 * MAZE_FOOD_VALUE)
#define WASTED_PELLET_VALUE (-6 * MAZE_FOOD_VALUE)

/* Of a path whose end is safe for the time of one cell. It falls with the square of that time. */
#define NEAR_RISK (50 * MAZE_FOOD_VALUE)
/* For each cell's time that the end falls short of the bot's sight. */
#define FAR_RISK MAZE_FOOD_VALUE
/* Of passing just in front of a ghost. */
#define SQUEEZE_RISK (40 * MAZE_FOOD_VALUE)
/* Of an exit where ghosts could close every way on. */
#define TRAP_RISK (20 * MAZE_FOOD_VALUE)
#define DEADLY_RISK (500 * MAZE_FOOD_VALUE)

/* A shorter fright is no protection. */
#define SHORTEST_FRIGHT_CELLS 8

#define QUARTERS 4
#define N_RISKS (QUARTERS * (MAZE_SIGHT_CELLS + 1) + 1)

typedef struct
{
  gint32 node;
  gint32 time;  /* When the player enters the node. */
  gint32 value; /* Of everything on the path. */
  guint8 cells;
  guint8 has_pellet;
  guint8 has_squeeze;
} Path;

struct MazeExitSearch
{
  const MazeSetup *setup;
  const MazeThreat *threat;
  int cell_time;
  int risks[N_RISKS]; /* By how long an end is safe, in quarters of a cell's time. */
  Path *paths;
  guint32 *visits;
  guint32 visit;
};

MazeExitSearch *
maze_exit_search_new (const MazeSetup *setup, const MazeThreat *threat)
{
  int n_nodes = setup->graph.n_nodes;
  MazeExitSearch *search = g_new (MazeExitSearch, 1);

  *search = (MazeExitSearch){ setup, threat, maze_player_cell_time (setup), .paths = g_new (Path, n_nodes),
                              .visits = g_new0 (guint32, n_nodes) };
  for (int time = 0; time < N_RISKS; time++)
    search->risks[time] = NEAR_RISK * QUARTERS * QUARTERS / (time * time + QUARTERS)
                          + FAR_RISK * (N_RISKS - 1 - time) / QUARTERS;
  return search;
}

void
maze_exit_search_free (MazeExitSearch *search)
{
  g_free (search->paths);
  g_free (search->visits);
  g_free (search);
}

/* Each bot likes some parts of a maze a little more than others. Or else a careful one would play the same
 * game every time, and its rate would tell of that one route and not of the maze. */
static int
value_food (guint32 taste, MeiroPoint cell)
{
  guint32 hash = (taste + (guint32) (cell.y / 3 * 521 + cell.x / 3)) * 0x9E3779B1U;

  hash = (hash ^ hash >> 15) * 0x85EBCA6BU;
  return MAZE_FOOD_VALUE * 3 / 4 + (int) (hash >> 16) % (MAZE_FOOD_VALUE / 2);
}

/* Adds the value of what is on the path's last cell. Nearer cells count for more. */
static void
add_cell_value (const MazeExitSearch *search, const MazeState *state, const MazeOutlook *outlook, Path *path)
{
  const MazeSetup *setup = search->setup;
  const MazeNode *node = &outlook->nodes[path->node];
  int value =
      state->life.bonus_showing && meiro_point_equal (node->cell, maze_cell_of (state->life.bonus.position))
          ? BONUS_VALUE
          : 0;

  if (maze_state_has_goal (setup, state, &node->tile))
    {
      gboolean frightens =
          (node->tile.flags & MAZE_TILE_PELLET) && setup->rules.pellets
          && setup->rules.fright_half_ticks > SHORTEST_FRIGHT_CELLS * (guint32) search->cell_time;

      value +=
          frightens && outlook->saves_pellets ? WASTED_PELLET_VALUE : value_food (outlook->taste, node->cell);
      path->time += setup->rules.book->pauses_to_eat ? 2 : 0;
      path->has_pellet |= frightens;
    }
  if (value != 0)
    path->value += value * 16 / (path->cells * path->cells + 3);
}

static int
scale_risk (int risk, const MazeOutlook *outlook)
{
  return risk / MAZE_FULL_CAUTION * outlook->caution;
}

static int
weigh_risk (const MazeExitSearch *search, const MazeOutlook *outlook, const Path *path)
{
  int step = search->cell_time;
  int safe_time = path->has_pellet ? MAZE_SAFE : maze_threat_get_safe_time (search->threat, path->node, step);
  int quarters = safe_time == MAZE_SAFE ? N_RISKS : (safe_time - outlook->since_look) * QUARTERS / step;

  return scale_risk (search->risks[CLAMP (quarters, 0, N_RISKS - 1)] + (path->has_squeeze ? SQUEEZE_RISK : 0),
                     outlook);
}

MazeExitScore
maze_exit_search_run (MazeExitSearch *search, const MazeState *state, const MazeOutlook *outlook,
                      MeiroDirection way)
{
  const MazeNode *nodes = outlook->nodes;
  const gint32 *deadly = maze_threat_get_times (search->threat);
  int step = search->cell_time;
  int to_edge =
      MAZE_CELL_PIXELS / 2
      + meiro_point_lead (state->life.player.position, maze_centre_of (nodes[outlook->node].cell), way);
  MazeExitScore score = { -scale_risk (DEADLY_RISK, outlook), -scale_risk (DEADLY_RISK, outlook) };
  gboolean is_blocked = FALSE;
  gboolean has_escape = FALSE;
  int length = 0;

  search->paths[length++] =
      (Path){ nodes[outlook->node].next[way],
              outlook->since_look
                  + to_edge * maze_time_on (&nodes[outlook->node].tile, step) / MAZE_CELL_PIXELS,
              .cells = 1 };
  search->visits[outlook->node] = search->visits[search->paths[0].node] = ++search->visit;
  for (int i = 0; i < length; i++)
    {
      Path path = search->paths[i];

      int stay = maze_time_on (&nodes[path.node].tile, step);

      if (!path.has_pellet && path.time + stay * 3 / 4 > deadly[path.node])
        {
          is_blocked = TRUE;
          continue;
        }
      has_escape |= path.has_pellet || path.cells == MAZE_SIGHT_CELLS;
      path.has_squeeze |= !path.has_pellet && path.time + stay > deadly[path.node];
      add_cell_value (search, state, outlook, &path);

      int risk = weigh_risk (search, outlook, &path);

      score.with_food = MAX (score.with_food, path.value - risk);
      score.without_food = MAX (score.without_food, -risk);
      score.sees_food |= path.value > 0;

      maze_for_each (onward, path.cells < MAZE_SIGHT_CELLS ? nodes[path.node].tile.player_exits : 0)
        {
          int next = nodes[path.node].next[onward];

          if (search->visits[next] == search->visit)
            continue;
          search->visits[next] = search->visit;
          search->paths[length++] =
              (Path){ next, path.time + stay, path.value, path.cells + 1, path.has_pellet, path.has_squeeze };
        }
    }

  int trap = is_blocked && !has_escape ? scale_risk (TRAP_RISK, outlook) : 0;

  return (MazeExitScore){ score.with_food - trap, score.without_food - trap, score.sees_food };
}
