/* A bot glances at the ghosts now and then, and works out how soon each cell could be deadly. In every new
 * cell it follows each way out for as long as it would stay ahead of them. Of the ways that reach a haven,
 * which no ghost can get to within its foresight, it takes the one with the most food soonest. With no haven,
 * it takes the one with the most room and time. Times are half-ticks. */
#include "core/games/maze/bots/mind.h"

#include "core/games/maze/bots/threat.h"
#include "core/games/maze/rules/ghosts/steering.h"

#define FOOD_WORTH 4096
#define PREY_WORTH (2 * FOOD_WORTH)
#define WASTED_PELLET_WORTH (-8 * FOOD_WORTH)

/* A thrifty bot keeps a pellet until a ghost is within this many cells, or it has waited this long. A team
 * would cut it off. */
#define PELLET_RANGE 5
#define THRIFT_TICKS 200

/* Each spell this long with nothing eaten takes a cell off its foresight, so that no stand-off lasts. */
#define PATIENCE_TICKS 150
#define LEAST_FORESIGHT 2

/* No hand turns back, and back again, sooner than this. */
#define HAND_TICKS 4

typedef struct
{
  int reaction_ticks; /* Between glances at the ghosts. */
  int foresight;      /* In cells. */
  int sight;          /* Cells within which it weighs the food. Beyond, it makes for the nearest. */
  int slips;          /* Of a thousand choices, how many go any way at all. */
  gboolean is_thrifty;
} Skill;

static const Skill skills[MEIRO_N_GRADES] = {
  [MEIRO_GRADE_NOVICE] = { 32, 3, 4, 100 },
  [MEIRO_GRADE_CASUAL] = { 22, 4, 7, 50 },
  [MEIRO_GRADE_GOOD] = { 12, 10, 12, 12 },
  [MEIRO_GRADE_EXPERT] = { 5, 16, 18, 1, TRUE },
};

typedef struct
{
  gint32 node;
  gint32 time;  /* At which the player enters it. */
  gint32 worth; /* Of the path to it. */
  guint16 cells;
  guint16 emboldened; /* Whether that path has a pellet. */
} Lead;

/* What lies down one way. */
typedef struct
{
  gboolean has_haven;
  int worth;   /* Of the best path to one. */
  int respite; /* How much room and time there is, for when there is none. */
} Outlook;

struct MazeMind
{
  const MazeSetup *setup;
  Skill skill;
  MazeThreat *threat;

  int node; /* Where it last chose. */
  MeiroDirection way;
  int hand_busy; /* Ticks. */
  int glance_in; /* Ticks. */
  int since_glance;
  int food_eaten;
  int hungry_ticks;

  Lead *leads;
  guint32 *visits;
  guint32 visit;
  gint32 *scent; /* Cells to the nearest food, from each node, */
  int scent_of;  /* as of this much eaten. */
};

MazeMind *
maze_mind_new (const MazeSetup *setup, MeiroGrade grade)
{
  int n_nodes = setup->graph.n_nodes;
  MazeMind *mind = g_new (MazeMind, 1);

  *mind = (MazeMind){ setup,
                      skills[grade],
                      maze_threat_new (setup),
                      MAZE_NO_NODE,
                      MEIRO_LEFT,
                      .leads = g_new (Lead, n_nodes),
                      .visits = g_new0 (guint32, n_nodes),
                      .scent = g_new (gint32, n_nodes),
                      .scent_of = -1 };
  return mind;
}

void
maze_mind_free (MazeMind *mind)
{
  maze_threat_free (mind->threat);
  g_free (mind->leads);
  g_free (mind->visits);
  g_free (mind->scent);
  g_free (mind);
}

static void
refresh_scent (MazeMind *mind, const MazeState *state)
{
  const MazeGraph *graph = &mind->setup->graph;
  int length = 0;

  mind->scent_of = state->food_eaten;
  for (int node = 0; node < graph->n_nodes; node++)
    {
      mind->scent[node] = maze_state_has_food (mind->setup, state, &graph->nodes[node].tile) ? 0 : -1;
      if (mind->scent[node] == 0)
        mind->leads[length++].node = node;
    }
  for (int i = 0; i < length; i++)
    {
      int node = mind->leads[i].node;

      maze_for_each (way, graph->nodes[node].tile.player_exits)
        {
          int next = graph->nodes[node].next[way];

          if (mind->scent[next] >= 0)
            continue;
          mind->scent[next] = mind->scent[node] + 1;
          mind->leads[length++].node = next;
        }
    }
}

static int
cell_time (const MazeMind *mind)
{
  return maze_half_ticks_for (MAZE_CELL_PIXELS, mind->setup->rules.player_paces[MAZE_PLAYER_NORMAL]);
}

static int
foresight (const MazeMind *mind)
{
  return MAX (mind->skill.foresight - mind->hungry_ticks / PATIENCE_TICKS, LEAST_FORESIGHT);
}

static gboolean
has_prey (const MazeMind *mind, const MazeState *state, const Lead *lead)
{
  if (state->life.fright_half_ticks <= 2 * (guint32) lead->time)
    return FALSE;
  for (int index = 0; index < mind->setup->survey.n_ghosts; index++)
    {
      const MazeGhost *ghost = &state->ghosts[index];

      if (ghost->whereabouts == MAZE_OUTSIDE && ghost->frightened
          && meiro_point_equal (maze_cell_of (ghost->position), mind->setup->graph.nodes[lead->node].cell))
        return TRUE;
    }
  return FALSE;
}

static gboolean
would_waste_pellet (const MazeMind *mind, const MazeState *state)
{
  return mind->skill.is_thrifty && mind->hungry_ticks < THRIFT_TICKS && mind->setup->survey.n_ghosts > 0
         && mind->setup->rules.book->hunt != MAZE_HUNT_TEAM
         && (state->life.fright_half_ticks > 0
             || maze_threat_get_times (mind->threat)[mind->node] > PELLET_RANGE * cell_time (mind));
}

/* Takes in what lies on a lead's cell. Sooner is worth more. */
static void
gather (const MazeMind *mind, const MazeState *state, Lead *lead)
{
  const MazeRules *rules = &mind->setup->rules;
  const MazeNode *node = &mind->setup->graph.nodes[lead->node];
  int worth = has_prey (mind, state, lead) ? PREY_WORTH : 0;

  if (state->life.bonus_showing && meiro_point_equal (node->cell, maze_cell_of (mind->setup->bonus_spot)))
    worth += PREY_WORTH;
  if (maze_state_has_food (mind->setup, state, &node->tile))
    {
      gboolean emboldens = (node->tile.flags & MAZE_TILE_PELLET) && rules->pellets
                           && rules->fright_half_ticks > 8 * (guint32) cell_time (mind);

      worth += emboldens && would_waste_pellet (mind, state) ? WASTED_PELLET_WORTH : FOOD_WORTH;
      lead->time += rules->book->pauses_to_eat ? 2 : 0;
      lead->emboldened |= emboldens;
    }
  lead->worth += worth * 16 / (lead->cells * lead->cells + 3);
}

/* The player must be out of each cell `margin` before a ghost could be in it. */
static Outlook
look_down (MazeMind *mind, const MazeState *state, MeiroDirection way, int margin)
{
  const MazeNode *nodes = mind->setup->graph.nodes;
  const gint32 *deadly = maze_threat_get_times (mind->threat);
  const MazePlayer *player = &state->life.player;
  int step = cell_time (mind);
  int to_edge = MAZE_CELL_PIXELS / 2
                + meiro_point_lead (player->position, maze_centre_of (nodes[mind->node].cell), way);
  Outlook outlook = { .worth = G_MININT };
  int n_safe = 0;
  int longest = 0;
  int length = 0;

  mind->leads[length++] = (Lead){ nodes[mind->node].next[way],
                                  mind->since_glance + to_edge * step / MAZE_CELL_PIXELS, .cells = 1 };
  mind->visits[mind->node] = mind->visits[mind->leads[0].node] = ++mind->visit;
  for (int i = 0; i < length; i++)
    {
      Lead lead = mind->leads[i];

      if (!lead.emboldened && lead.time + step + margin > deadly[lead.node])
        continue;
      gather (mind, state, &lead);

      n_safe++;

      if (lead.emboldened || deadly[lead.node] == MAZE_SAFE)
        outlook = (Outlook){ TRUE, MAX (outlook.worth, lead.worth) };
      else
        longest = MAX (longest, lead.time + deadly[lead.node]);

      maze_for_each (onward, lead.cells < mind->skill.sight ? nodes[lead.node].tile.player_exits : 0)
        {
          int next = nodes[lead.node].next[onward];

          if (mind->visits[next] == mind->visit)
            continue;
          mind->visits[next] = mind->visit;
          mind->leads[length++] =
              (Lead){ next, lead.time + step, lead.worth, lead.cells + 1, lead.emboldened };
        }
    }
  outlook.respite = longest + n_safe * step / 4;
  return outlook;
}

/* Returns whether the way that it chose has a haven. */
static gboolean
choose (MazeMind *mind, const MazeState *state, int margin)
{
  const MazeNode *node = &mind->setup->graph.nodes[mind->node];
  Outlook outlooks[MEIRO_N_DIRECTIONS] = { 0 };
  MeiroDirection back = meiro_direction_opposite (state->life.player.motion);
  guint exits =
      mind->hand_busy > 0 ? maze_exits_avoiding (node->tile.player_exits, back) : node->tile.player_exits;
  guint to_havens = 0;
  gboolean sees_food = FALSE;
  int best = G_MININT;

  maze_for_each (way, exits)
    {
      outlooks[way] = look_down (mind, state, way, margin);
      to_havens |= outlooks[way].has_haven ? meiro_direction_bit (way) : 0;
      sees_food |= outlooks[way].worth > 0;
    }

  /* Two heaps of food can each look the better from nearer the other. Hunger settles that. */
  gboolean follows_scent = to_havens != 0 && (!sees_food || mind->hungry_ticks > THRIFT_TICKS);

  if (follows_scent && mind->scent_of != state->food_eaten)
    refresh_scent (mind, state);
  maze_for_each (way, to_havens != 0 ? to_havens : exits)
    {
      gboolean turns_back = way == (int) back;
      int worth = to_havens != 0 ? outlooks[way].worth : outlooks[way].respite;

      if (follows_scent)
        worth = (mind->hungry_ticks > THRIFT_TICKS ? 0 : worth)
                + 2 * (mind->scent[node->next[way]] < mind->scent[mind->node]);
      else if (to_havens != 0 && turns_back && worth > 0)
        worth -= worth / 4;
      worth -= turns_back;

      if (worth > best)
        {
          best = worth;
          mind->way = way;
        }
    }
  return to_havens != 0;
}

/* Where turns are made only on centres, one that is already past has to go back for its turn. */
static MeiroInput
press (const MazeMind *mind, const MazePlayer *player)
{
  MeiroDirection across = meiro_direction_clockwise (mind->way);
  int lead = meiro_point_lead (player->position, maze_centre_of (maze_cell_of (player->position)), across);
  MeiroDirection to_centre = lead > 0 ? across : meiro_direction_opposite (across);

  return meiro_input_toward (mind->setup->rules.book->cuts_corners || lead == 0 || player->motion == to_centre
                                 ? mind->way
                                 : to_centre);
}

MeiroInput
maze_mind_decide (MazeMind *mind, const MazeState *state, MeiroRandom *random)
{
  int node = maze_graph_find (&mind->setup->graph, &mind->setup->survey.board,
                              maze_cell_of (state->life.player.position));
  guint exits = mind->setup->graph.nodes[node].tile.player_exits;
  gboolean has_new_choice = node != mind->node || mind->hand_busy == 1;

  /* On coming out of a wrap, the food is eaten only with the next pixel. */
  if (maze_state_has_food (mind->setup, state, &mind->setup->graph.nodes[node].tile))
    return MEIRO_NO_INPUT;
  if (state->phase != MAZE_PHASE_PLAY || exits == 0)
    {
      mind->glance_in = 0;
      return meiro_input_toward (mind->way);
    }
  mind->hungry_ticks = state->food_eaten == mind->food_eaten ? mind->hungry_ticks + 1 : 0;
  mind->food_eaten = state->food_eaten;
  mind->node = node;
  mind->since_glance += 2;
  mind->hand_busy = MAX (mind->hand_busy - 1, 0);

  if (mind->glance_in-- == 0)
    {
      maze_threat_assess (mind->threat, state, foresight (mind) * cell_time (mind));
      mind->since_glance = 0;
      mind->glance_in =
          mind->skill.reaction_ticks / 2 + meiro_random_below (random, mind->skill.reaction_ticks);
    }
  else if (!has_new_choice)
    return press (mind, &state->life.player);

  if (meiro_random_below (random, 1000) < mind->skill.slips)
    mind->way = maze_steer_by_lot (exits, random);
  else if (!choose (mind, state, cell_time (mind) / 2))
    choose (mind, state, -cell_time (mind) / 4);
  if (mind->way == meiro_direction_opposite (state->life.player.motion))
    mind->hand_busy = HAND_TICKS;
  return press (mind, &state->life.player);
}
