/* Team hunting. Each ghost decides on a cell centre, from everyone's position at that moment.
 *
 * A step may not allocate, so the searches use the stack: 2.4 MB on the largest maze. */
#include "core/games/maze/rules/ghosts/team.h"

#include "core/games/maze/rules/ghosts/steering.h"

#define UNDECIDED MEIRO_N_DIRECTIONS
#define MAX_STALLED_DECISIONS 48
#define HALF_CELL (MAZE_CELL_PIXELS / 2)

/* In a maze that has regions: how much is searched on each side of the prey, and how far its territory
 * reaches. */
#define NEARBY_STEPS 1024
#define TERRITORY_CELLS 16

typedef struct
{
  int node; /* Whose centre it reaches next. */
  int lag;  /* Pixels from there. */
  MeiroDirection heading;
  guint exits;          /* The exits that it may take from there. */
  gboolean has_stepped; /* Whether its move to the node belongs to this step, not the previous one. */
} Hunter;

typedef struct
{
  const MazeSetup *setup;
  const MazeNode *nodes;
  const MazeNode *reversed;
  const MazeRegions *regions;
  int prey;
  int n_hunters;
  Hunter hunters[MAZE_MAX_GHOSTS];
  int self; /* The hunter who is deciding. */
} Hunt;

/* A hunter's shortest path to the prey from one side. */
typedef struct
{
  int pixels; /* MAZE_NEVER when there is none. */
  MeiroDirection way;
} Approach;

/* Midway between two centres, the player counts as on the one behind, so it never gains two cells a step. */
static MeiroPoint
cell_of_prey (const MazePlayer *player)
{
  MeiroPoint cell = maze_cell_of (player->position);

  return meiro_point_move (
      cell, player->motion,
      -(meiro_point_lead (player->position, maze_centre_of (cell), player->motion) == HALF_CELL));
}

static void
hunt_init (Hunt *hunt, const MazeSetup *setup, const MazeState *state, int self)
{
  const MazeGraph *graph = &setup->graph;

  *hunt = (Hunt){ setup, graph->nodes[state->keys], graph->reversed[state->keys],
                  setup->regions[state->keys & setup->layout.locks],
                  maze_graph_find (graph, &setup->layout.board, cell_of_prey (&state->life.player)) };
  for (int index = 0; index < setup->layout.n_ghosts; index++)
    {
      const MazeGhost *ghost = &state->ghosts[index];
      MeiroPoint look = maze_board_wrap (&setup->layout.board, ghost->look, 1);
      int node = maze_graph_find (graph, &setup->layout.board, look);
      int lag = meiro_point_lead (ghost->position, maze_centre_of (look), ghost->direction)
                & (MAZE_CELL_PIXELS - 1);

      if (ghost->location != MAZE_OUTSIDE || ghost->frightened || node == MAZE_NO_NODE)
        continue;
      if (index == self)
        hunt->self = hunt->n_hunters;
      hunt->hunters[hunt->n_hunters++] = (Hunter){
        node,
        lag,
        ghost->direction,
        setup->rules.turn_back ? maze_tile_get_ghost_exits (&hunt->nodes[node].tile, ghost->direction)
                               : maze_exits_onward (&hunt->nodes[node].tile, ghost->direction),
        .has_stepped = lag > HALF_CELL || (lag == HALF_CELL && index < self),
      };
    }
}

static guint
strides_open_to (const Hunter *hunter)
{
  return hunter->has_stepped ? meiro_direction_bit (hunter->heading) : hunter->exits;
}

static MazeStride
stride_of (const Hunt *hunt, const Hunter *hunter, MeiroDirection way)
{
  const MazeNode *node = &hunt->nodes[hunter->node];

  return hunter->has_stepped ? (MazeStride){ node->next[meiro_direction_opposite (way)], hunter->node }
                             : (MazeStride){ hunter->node, node->next[way] };
}

/* The exact method. Returns the steps to the soonest forced capture. Sets `way` if `self` is in that pair. */
static int
follow_table (const Hunt *hunt, MeiroDirection *way)
{
  int soonest = MAZE_NEVER;

  for (int a = 0; a < hunt->n_hunters; a++)
    for (int b = a + 1; b < hunt->n_hunters; b++)
      maze_for_each (a_way, strides_open_to (&hunt->hunters[a]))
        maze_for_each (b_way, strides_open_to (&hunt->hunters[b]))
          {
            int steps =
                maze_pursuit_steps_after (hunt->setup->pursuit, stride_of (hunt, &hunt->hunters[a], a_way),
                                          stride_of (hunt, &hunt->hunters[b], b_way), hunt->prey);

            if (steps >= soonest)
              continue;
            soonest = steps;
            *way = hunt->self == a ? a_way : hunt->self == b ? b_way : UNDECIDED;
          }
  return soonest;
}

/* Gives the path to the hunters on `node` that can take it and have none yet. Returns how many there were. */
static int
offer_path (const Hunt *hunt, int node, Approach path, Approach *approaches)
{
  int n_taken = 0;

  for (int i = 0; i < hunt->n_hunters; i++)
    {
      const Hunter *hunter = &hunt->hunters[i];

      if (hunter->node == node && approaches[i].pixels == MAZE_NEVER
          && (hunter->exits & meiro_direction_bit (path.way)))
        {
          approaches[i] = (Approach){ path.pixels + hunter->lag, path.way };
          n_taken++;
        }
    }
  return n_taken;
}

/* Searches outward from one side of the prey, over pairs of a node and an exit. If ghosts may not turn back,
 * each node keeps its best two exits, since a ghost may have entered by the best. A portal keeps them all. */
static void
find_approaches (const Hunt *hunt, MeiroDirection side, Approach *approaches)
{
  int n_nodes = hunt->setup->graph.n_nodes;
  int strides_wanted = hunt->setup->rules.turn_back ? 1 : 2;
  guint8 found[n_nodes];
  guint32 queue[2 * n_nodes + 2 * MAZE_N_PORTALS * MEIRO_N_DIRECTIONS];
  int length = 0;
  int n_left = hunt->n_hunters;
  int most_steps = hunt->regions != NULL ? NEARBY_STEPS : G_MAXINT;

  memset (found, 0, sizeof found);
  for (int i = 0; i < hunt->n_hunters; i++)
    if (hunt->hunters[i].node == hunt->prey && hunt->hunters[i].heading == meiro_direction_opposite (side))
      approaches[i].pixels = hunt->hunters[i].lag;
  found[hunt->prey] = G_MAXUINT8;
  found[hunt->reversed[hunt->prey].next[side]] |= meiro_direction_bit (meiro_direction_opposite (side));
  queue[length++] = hunt->reversed[hunt->prey].next[side] << 2 | meiro_direction_opposite (side);

  for (int i = 0, pixels = MAZE_CELL_PIXELS, ring_end = 1; i < MIN (length, most_steps) && n_left > 0; i++)
    {
      int node = (int) (queue[i] >> 2);
      MeiroDirection way = queue[i] & 3;

      if (i == ring_end)
        {
          pixels += MAZE_CELL_PIXELS;
          ring_end = length;
        }
      n_left -= offer_path (hunt, node, (Approach){ pixels, way }, approaches);
      maze_for_each (back, hunt->reversed[node].tile.ghost_exits)
        {
          int earlier = hunt->reversed[node].next[back];
          guint onward = meiro_direction_bit (meiro_direction_opposite (back));

          if ((found[earlier] & onward)
              || (__builtin_popcount (found[earlier]) >= strides_wanted
                  && !(hunt->nodes[earlier].tile.flags & MAZE_TILE_PORTAL))
              || !(maze_exits_onward (&hunt->nodes[node].tile, meiro_direction_opposite (back))
                   & meiro_direction_bit (way)))
            continue;
          found[earlier] |= onward;
          queue[length++] = earlier << 2 | meiro_direction_opposite (back);
        }
    }
}

/* The greedy method: the hunter with the shortest approach takes that side of the prey, and so on with the
 * rest. Returns the direction for `self`, if it gets a side. `shortest` is its quickest way to any side. */
static MeiroDirection
take_sides (const Hunt *hunt, MeiroDirection *shortest)
{
  Approach approaches[MEIRO_N_DIRECTIONS][MAZE_MAX_GHOSTS];
  guint sides = hunt->reversed[hunt->prey].tile.ghost_exits;
  guint placed = 0;
  int least = MAZE_NEVER;

  maze_for_each (side, sides)
    {
      for (int i = 0; i < MAZE_MAX_GHOSTS; i++)
        approaches[side][i] = (Approach){ MAZE_NEVER, UNDECIDED };
      find_approaches (hunt, side, approaches[side]);
      if (approaches[side][hunt->self].pixels < least)
        {
          least = approaches[side][hunt->self].pixels;
          *shortest = approaches[side][hunt->self].way;
        }
    }

  while (TRUE)
    {
      int nearest = 0;
      MeiroDirection its_side = MEIRO_UP;

      least = MAZE_NEVER;
      for (int i = 0; i < hunt->n_hunters; i++)
        maze_for_each (side, placed & 1U << i ? 0 : sides)
          if (approaches[side][i].pixels < least)
            {
              least = approaches[side][i].pixels;
              nearest = i;
              its_side = side;
            }
      if (least == MAZE_NEVER)
        return UNDECIDED;
      if (nearest == hunt->self)
        return approaches[its_side][nearest].way;
      placed |= 1U << nearest;
      sides &= ~meiro_direction_bit (its_side);
    }
}

/* How many cells the prey can reach before any hunter, if `self` goes this way. All are flooded at once. */
static int
measure_territory (const Hunt *hunt, MeiroDirection way)
{
  enum
  {
    NOBODY,
    HUNTERS,
    PREY
  };
  int n_nodes = hunt->setup->graph.n_nodes;
  guint8 owners[n_nodes];
  gint32 queue[n_nodes];
  int length = 0;
  int territory = 0;
  int rings_left = hunt->regions != NULL ? TERRITORY_CELLS : G_MAXINT;

  memset (owners, NOBODY, sizeof owners);
  for (int i = 0; i <= hunt->n_hunters; i++)
    {
      int node = i < hunt->n_hunters ? hunt->hunters[i].node : hunt->prey;

      node = i == hunt->self ? hunt->nodes[node].next[way] : node;
      if (owners[node] != NOBODY)
        continue;
      owners[node] = i < hunt->n_hunters ? HUNTERS : PREY;
      queue[length++] = node;
    }
  for (int i = 0, prey_end = length, ring_end = length; i < prey_end && rings_left > 0; i++)
    {
      const MazeNode *node = &hunt->nodes[queue[i]];
      guint8 owner = owners[queue[i]];

      territory += owner == PREY;
      maze_for_each (onward, owner == PREY ? node->tile.player_exits : node->tile.ghost_exits)
        if (owners[node->next[onward]] == NOBODY)
          {
            owners[node->next[onward]] = owner;
            queue[length++] = node->next[onward];
            prey_end = owner == PREY ? length : prey_end;
          }
      if (i + 1 == ring_end)
        {
          ring_end = length;
          rings_left--;
        }
    }
  return territory;
}

/* Picks the exit that leaves the prey least territory. Ties go to the shortest path. */
static MeiroDirection
shrink_territory (const Hunt *hunt, MeiroDirection shortest)
{
  MeiroDirection best = MEIRO_UP;
  int least = G_MAXINT;

  maze_for_each (way, hunt->hunters[hunt->self].exits)
    {
      int cost = 2 * measure_territory (hunt, way) + (way != (int) shortest);

      if (cost < least)
        {
          least = cost;
          best = way;
        }
    }
  return best;
}

/* For a hunter that is far off: the way through its own region to the prey, or to a region that is nearer to
 * it. */
static MeiroDirection
cross_region (const Hunt *hunt)
{
  const MazeRegions *regions = hunt->regions;
  const Hunter *self = &hunt->hunters[hunt->self];
  int distance = maze_regions_distance (regions, self->node, hunt->prey);
  int n_nodes = hunt->setup->graph.n_nodes;
  guint8 found[n_nodes];
  guint32 queue[n_nodes + MEIRO_N_DIRECTIONS];
  int length = 0;

  memset (found, FALSE, sizeof found);
  found[self->node] = TRUE;
  maze_for_each (way, self->exits)
    queue[length++] = hunt->nodes[self->node].next[way] << 2 | way;
  for (int i = 0; i < length; i++)
    {
      int node = (int) (queue[i] >> 2);

      if (node == hunt->prey || maze_regions_distance (regions, node, hunt->prey) < distance)
        return queue[i] & 3;
      maze_for_each (onward, regions->region_of[node] == regions->region_of[self->node]
                                 ? hunt->nodes[node].tile.ghost_exits
                                 : 0)
        {
          int next = hunt->nodes[node].next[onward];

          if (!found[next])
            queue[length++] = next << 2 | (queue[i] & 3);
          found[next] = TRUE;
        }
    }
  return maze_steer_toward (&hunt->setup->layout.board, hunt->nodes[self->node].cell, self->exits,
                            hunt->nodes[hunt->prey].cell);
}

static void
note_progress (MazeLife *life, int steps)
{
  gboolean is_nearer = life->fewest_steps == 0 || steps + 1 < life->fewest_steps;

  life->fewest_steps = is_nearer ? steps + 1 : life->fewest_steps;
  life->stalled = is_nearer ? 0 : MIN (life->stalled + 1, MAX_STALLED_DECISIONS);
}

/* The table is exact only for ghosts that reach cell centres together, and a player can exploit ghosts that
 * are out of step. So when the hunt stalls, each ghost waits on a centre until the first is on one too. */
guint
maze_team_synchronise (const MazeSetup *setup, MazeState *state)
{
  const MazeGhost *first = NULL;
  guint waiting = 0;

  for (int index = 0; index < setup->layout.n_ghosts && state->life.stalled == MAX_STALLED_DECISIONS; index++)
    {
      MazeGhost *ghost = &state->ghosts[index];

      if (ghost->location != MAZE_OUTSIDE || ghost->frightened)
        continue;
      first = first != NULL ? first : ghost;
      if (!maze_is_centred (ghost->position, ghost->direction))
        continue;
      ghost->earned = first->earned;
      waiting |= !maze_is_centred (first->position, first->direction) << index;
    }
  return waiting;
}

MeiroDirection
maze_team_steer (const MazeSetup *setup, MazeState *state, int index)
{
  Hunt hunt;
  MeiroDirection way = UNDECIDED;
  MeiroDirection shortest = UNDECIDED;

  hunt_init (&hunt, setup, state, index);

  int steps = setup->pursuit != NULL ? follow_table (&hunt, &way) : MAZE_NEVER;
  gboolean is_forced = steps != MAZE_NEVER;

  if (is_forced)
    note_progress (&state->life, steps);

  if (way != UNDECIDED)
    return way;
  way = take_sides (&hunt, &shortest);
  if (hunt.regions != NULL && way == UNDECIDED && shortest == UNDECIDED)
    return cross_region (&hunt);
  return way != UNDECIDED && !is_forced ? way : shrink_territory (&hunt, shortest);
}
