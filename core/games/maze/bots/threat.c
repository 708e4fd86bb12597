/* Uses only what the screen shows: the ghosts' positions, directions and colours. */
#include "core/games/maze/bots/threat.h"

#include "core/games/maze/rules/ghosts/steering.h"

/* A ghost may turn round without warning, so the cells just behind one are not quite safe. */
#define CELLS_BEHIND 2

/* Roughly the time that a ghost takes for each pixel from its place at home to the doorstep. */
#define INDOOR_HALF_TICKS 2

typedef struct
{
  gint32 node;
  gint32 time;
  guint exits;
} Front;

/* Where a cell lies in a corridor that leads nowhere. */
typedef struct
{
  gint32 mouth; /* The junction that it opens on. */
  gint32 depth; /* 0 for any other cell. */
} DeadEnd;

struct MazeThreat
{
  const MazeSetup *setup;
  const MazeNode *nodes; /* For the keys held at the last assessment. */
  gint32 *times;
  gint32 *marked; /* The nodes that have a time, so that clearing them need not scan the whole maze. */
  int n_marked;
  Front *queue;
  guint32 *visits;
  guint32 visit;
  DeadEnd *dead_ends;
};

/* 0 unless every step from the node and to it can be taken back. */
static int
count_exits (const MazeThreat *threat, int node)
{
  const MazeTile *tile = &threat->nodes[node].tile;

  return tile->flags & (MAZE_TILE_PORTAL | MAZE_TILE_NEAR_ARROW) ? 0
                                                                 : __builtin_popcount (tile->player_exits);
}

/* The queue is borrowed for the corridor's cells. */
static void
mark_dead_end (MazeThreat *threat, int node)
{
  const MazeNode *nodes = threat->nodes;
  guint onward = nodes[node].tile.player_exits;
  int length = 0;

  do
    {
      MeiroDirection way = __builtin_ctz (onward);

      threat->queue[length++].node = node;
      node = nodes[node].next[way];
      onward = maze_exits_avoiding (nodes[node].tile.player_exits, meiro_direction_opposite (way));
    }
  while (count_exits (threat, node) == 2);

  for (int i = 0; i < length && count_exits (threat, node) > 2; i++)
    threat->dead_ends[threat->queue[i].node] = (DeadEnd){ node, length - i };
}

static void
find_dead_ends (MazeThreat *threat, guint keys)
{
  const MazeGraph *graph = &threat->setup->graph;

  threat->nodes = graph->nodes[keys];
  memset (threat->dead_ends, 0, graph->n_nodes * sizeof *threat->dead_ends);
  for (int node = 0; node < graph->n_nodes; node++)
    if (count_exits (threat, node) == 1 && (threat->nodes[node].tile.flags & MAZE_TILE_WALKABLE))
      mark_dead_end (threat, node);
}

MazeThreat *
maze_threat_new (const MazeSetup *setup)
{
  int n_nodes = setup->graph.n_nodes;
  MazeThreat *threat = g_new (MazeThreat, 1);

  *threat = (MazeThreat){ setup,
                          NULL,
                          g_new (gint32, n_nodes),
                          g_new (gint32, n_nodes),
                          .queue = g_new (Front, n_nodes),
                          .visits = g_new0 (guint32, n_nodes),
                          .dead_ends = g_new0 (DeadEnd, n_nodes) };
  for (int node = 0; node < n_nodes; node++)
    threat->times[node] = MAZE_SAFE;
  return threat;
}

void
maze_threat_free (MazeThreat *threat)
{
  g_free (threat->times);
  g_free (threat->marked);
  g_free (threat->queue);
  g_free (threat->visits);
  g_free (threat->dead_ends);
  g_free (threat);
}

const gint32 *
maze_threat_get_times (const MazeThreat *threat)
{
  return threat->times;
}

int
maze_threat_get_safe_time (const MazeThreat *threat, int node, int cell_time)
{
  DeadEnd end = threat->dead_ends[node];

  return end.depth == 0 || threat->times[end.mouth] == MAZE_SAFE
             ? threat->times[node]
             : MIN (threat->times[node], threat->times[end.mouth] - end.depth * cell_time);
}

static void
mark_one (MazeThreat *threat, int node, int time)
{
  if (threat->times[node] == MAZE_SAFE)
    threat->marked[threat->n_marked++] = node;
  threat->times[node] = MIN (threat->times[node], time);
}

/* Whoever crosses a portal passes through both its cells. */
static void
mark (MazeThreat *threat, int node, int time)
{
  const MazeBoard *board = &threat->setup->layout.board;

  mark_one (threat, node, time);
  if (G_UNLIKELY (threat->nodes[node].tile.flags & MAZE_TILE_PORTAL))
    mark_one (threat,
              maze_graph_find (&threat->setup->graph, board,
                               maze_board_follow_portal (board, threat->nodes[node].cell)),
              time);
}

/* The first front's time is when it leaves its node. Until `fright_end`, the ghost is harmless and slower. */
static void
spread (MazeThreat *threat, Front first, int pace, int frightened_pace, int fright_end, int horizon)
{
  const MazeNode *nodes = threat->nodes;
  int cell_time = maze_half_ticks_for (MAZE_CELL_PIXELS, pace);
  int frightened_time = maze_half_ticks_for (MAZE_CELL_PIXELS, frightened_pace);
  int length = 0;

  threat->visits[first.node] = ++threat->visit;
  threat->queue[length++] = first;
  for (int i = 0; i < length; i++)
    {
      Front front = threat->queue[i];

      maze_for_each (way, front.time <= horizon ? front.exits : 0)
        {
          int next = nodes[front.node].next[way];
          int stay = front.time < fright_end ? frightened_time : cell_time;

          if (threat->visits[next] == threat->visit)
            continue;
          threat->visits[next] = threat->visit;
          mark (threat, next, MAX (front.time, fright_end));
          threat->queue[length++] = (Front){ next,
                                             front.time
                                                 + (nodes[next].tile.flags & MAZE_TILE_TUNNEL
                                                        ? cell_time * 7 / 4
                                                        : maze_time_on (&nodes[next].tile, stay)),
                                             maze_tile_get_ghost_exits (&nodes[next].tile, way) };
        }
    }
}

static void
mark_behind (MazeThreat *threat, int node, MeiroDirection back, int cell_time, int fright_end)
{
  const MazeNode *nodes = threat->nodes;

  for (int i = 1; i <= CELLS_BEHIND && (nodes[node].tile.ghost_exits & meiro_direction_bit (back)); i++)
    {
      node = nodes[node].next[back];
      mark (threat, node, MAX (2 * i * cell_time, fright_end));
    }
}

static void
follow_ghost (MazeThreat *threat, const MazeState *state, int index, int horizon)
{
  const MazeSetup *setup = threat->setup;
  const MazeGhost *ghost = &state->ghosts[index];
  const MazeSpawn *spawn = &setup->layout.spawns[index];
  gboolean is_outside = ghost->location == MAZE_OUTSIDE;
  MeiroPoint cell = maze_cell_of (is_outside ? ghost->position : spawn->doorstep);
  gboolean nears_centre =
      is_outside && meiro_point_lead (ghost->position, maze_centre_of (cell), ghost->direction) > 0;
  int node = maze_graph_find (&setup->graph, &setup->layout.board,
                              nears_centre ? maze_board_follow_portal (&setup->layout.board, cell) : cell);
  const int *paces = setup->rules.ghost_paces[index];
  int pace =
      paces[setup->layout.cast[index].personality == MAZE_CHASER ? state->life.elroy : MAZE_GHOST_NORMAL];
  int fright_end = ghost->frightened && !maze_ghost_is_eyes (ghost)
                       ? (int) MIN (state->life.fright_half_ticks, (guint32) horizon + 1)
                       : 0;

  if (node == MAZE_NO_NODE || fright_end > horizon)
    return;

  Front front = { node, .exits = threat->nodes[node].tile.ghost_exits };

  if (is_outside)
    {
      int past_centre = meiro_point_lead (maze_centre_of (cell), ghost->position, ghost->direction);
      int touch = setup->rules.book->touch_pixels;
      /* One that catches by touch reaches into the next cell before it is there. */
      int pixels =
          touch > 0 ? MAZE_CELL_PIXELS - touch - 2 - ABS (past_centre) : MAZE_CELL_PIXELS / 2 - past_centre;

      front.time = maze_time_on (&threat->nodes[node].tile, maze_half_ticks_for (MAX (pixels, 0), pace));
      if (!setup->rules.turn_back && !ghost->frightened)
        front.exits = past_centre > 0 ? front.exits & meiro_direction_bit (ghost->direction)
                                      : maze_exits_onward (&threat->nodes[node].tile, ghost->direction);
      mark_behind (threat, node, meiro_direction_opposite (ghost->direction),
                   maze_half_ticks_for (MAZE_CELL_PIXELS, pace), fright_end);
    }
  else
    {
      int pixels = ABS (ghost->position.x - spawn->doorstep.x) + ABS (ghost->position.y - spawn->doorstep.y);

      /* One that sits at home may stay there, and keeping clear of it for ever would leave food uneaten. */
      if (ghost->location == MAZE_AT_HOME)
        return;
      front.time = pixels * INDOOR_HALF_TICKS;
      if (front.time > horizon)
        return;
    }
  mark (threat, node, MAX (is_outside ? 0 : front.time, fright_end));
  spread (threat, front, pace, paces[MAZE_GHOST_FRIGHTENED], fright_end, horizon);
}

void
maze_threat_assess (MazeThreat *threat, const MazeState *state, int horizon)
{
  if (threat->nodes != threat->setup->graph.nodes[state->keys])
    find_dead_ends (threat, state->keys);
  while (threat->n_marked > 0)
    threat->times[threat->marked[--threat->n_marked]] = MAZE_SAFE;
  for (int index = 0; index < threat->setup->layout.n_ghosts; index++)
    follow_ghost (threat, state, index, horizon);
}
