/* A bot glances at the ghosts now and then, and works out how soon each cell could be deadly. In every new
 * cell it follows each way out for as long as it would stay ahead of them. Of the ways that reach a haven,
 * which no ghost can get to within its foresight, it takes the one with the most food soonest. With no haven,
 * it takes the one with the most room and time. Times are half-ticks. */
#include "core/engine/bot.h"
#include "core/games/maze/bots/threat.h"
#include "core/games/maze/module.h"
#include "core/games/maze/rules/ghosts/steering.h"
#include "core/games/maze/rules/state.h"

#define FOOD_VALUE 4096
#define PREY_VALUE (2 * FOOD_VALUE)
#define WASTED_PELLET_VALUE (-8 * FOOD_VALUE)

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
  gint32 value; /* Of the path to it. */
  guint16 cells;
  guint16 emboldened; /* Whether that path has a pellet. */
} Lead;

/* What lies down one way. */
typedef struct
{
  gboolean has_haven;
  int value;   /* Of the best path to one. */
  int respite; /* How much room and time there is, for when there is none. */
} Outlook;

typedef struct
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
} MazeBot;

static gpointer
new_bot (gconstpointer setup_data, MeiroGrade grade)
{
  const MazeSetup *setup = setup_data;
  int n_nodes = setup->graph.n_nodes;
  MazeBot *bot = g_new (MazeBot, 1);

  *bot = (MazeBot){ setup,
                    skills[grade],
                    maze_threat_new (setup),
                    MAZE_NO_NODE,
                    MEIRO_LEFT,
                    .leads = g_new (Lead, n_nodes),
                    .visits = g_new0 (guint32, n_nodes),
                    .scent = g_new (gint32, n_nodes),
                    .scent_of = -1 };
  return bot;
}

static void
free_bot (gpointer bot_data)
{
  MazeBot *bot = bot_data;

  maze_threat_free (bot->threat);
  g_free (bot->leads);
  g_free (bot->visits);
  g_free (bot->scent);
  g_free (bot);
}

static void
refresh_scent (MazeBot *bot, const MazeState *state)
{
  const MazeGraph *graph = &bot->setup->graph;
  int length = 0;

  bot->scent_of = state->food_eaten;
  for (int node = 0; node < graph->n_nodes; node++)
    {
      bot->scent[node] = maze_state_has_food (bot->setup, state, &graph->nodes[node].tile) ? 0 : -1;
      if (bot->scent[node] == 0)
        bot->leads[length++].node = node;
    }
  for (int i = 0; i < length; i++)
    {
      int node = bot->leads[i].node;

      maze_for_each (way, graph->nodes[node].tile.player_exits)
        {
          int next = graph->nodes[node].next[way];

          if (bot->scent[next] >= 0)
            continue;
          bot->scent[next] = bot->scent[node] + 1;
          bot->leads[length++].node = next;
        }
    }
}

static int
cell_time (const MazeBot *bot)
{
  return maze_half_ticks_for (MAZE_CELL_PIXELS, bot->setup->rules.player_paces[MAZE_PLAYER_NORMAL]);
}

static int
foresight (const MazeBot *bot)
{
  return MAX (bot->skill.foresight - bot->hungry_ticks / PATIENCE_TICKS, LEAST_FORESIGHT);
}

static gboolean
has_prey (const MazeBot *bot, const MazeState *state, const Lead *lead)
{
  if (state->life.fright_half_ticks <= 2 * (guint32) lead->time)
    return FALSE;
  for (int index = 0; index < bot->setup->layout.n_ghosts; index++)
    {
      const MazeGhost *ghost = &state->ghosts[index];

      if (ghost->location == MAZE_OUTSIDE && ghost->frightened
          && meiro_point_equal (maze_cell_of (ghost->position), bot->setup->graph.nodes[lead->node].cell))
        return TRUE;
    }
  return FALSE;
}

static gboolean
would_waste_pellet (const MazeBot *bot, const MazeState *state)
{
  return bot->skill.is_thrifty && bot->hungry_ticks < THRIFT_TICKS && bot->setup->layout.n_ghosts > 0
         && bot->setup->rules.book->hunt != MAZE_HUNT_TEAM
         && (state->life.fright_half_ticks > 0
             || maze_threat_get_times (bot->threat)[bot->node] > PELLET_RANGE * cell_time (bot));
}

/* Takes in what lies on a lead's cell. Sooner is worth more. */
static void
gather (const MazeBot *bot, const MazeState *state, Lead *lead)
{
  const MazeRules *rules = &bot->setup->rules;
  const MazeNode *node = &bot->setup->graph.nodes[lead->node];
  int value = has_prey (bot, state, lead) ? PREY_VALUE : 0;

  if (state->life.bonus_showing && meiro_point_equal (node->cell, maze_cell_of (bot->setup->bonus_spot)))
    value += PREY_VALUE;
  if (maze_state_has_food (bot->setup, state, &node->tile))
    {
      gboolean emboldens = (node->tile.flags & MAZE_TILE_PELLET) && rules->pellets
                           && rules->fright_half_ticks > 8 * (guint32) cell_time (bot);

      value += emboldens && would_waste_pellet (bot, state) ? WASTED_PELLET_VALUE : FOOD_VALUE;
      lead->time += rules->book->pauses_to_eat ? 2 : 0;
      lead->emboldened |= emboldens;
    }
  lead->value += value * 16 / (lead->cells * lead->cells + 3);
}

/* The player must be out of each cell `margin` before a ghost could be in it. */
static Outlook
look_down (MazeBot *bot, const MazeState *state, MeiroDirection way, int margin)
{
  const MazeNode *nodes = bot->setup->graph.nodes;
  const gint32 *deadly = maze_threat_get_times (bot->threat);
  const MazePlayer *player = &state->life.player;
  int step = cell_time (bot);
  int to_edge =
      MAZE_CELL_PIXELS / 2 + meiro_point_lead (player->position, maze_centre_of (nodes[bot->node].cell), way);
  Outlook outlook = { .value = G_MININT };
  int n_safe = 0;
  int longest = 0;
  int length = 0;

  bot->leads[length++] =
      (Lead){ nodes[bot->node].next[way], bot->since_glance + to_edge * step / MAZE_CELL_PIXELS, .cells = 1 };
  bot->visits[bot->node] = bot->visits[bot->leads[0].node] = ++bot->visit;
  for (int i = 0; i < length; i++)
    {
      Lead lead = bot->leads[i];

      if (!lead.emboldened && lead.time + step + margin > deadly[lead.node])
        continue;
      gather (bot, state, &lead);

      n_safe++;

      if (lead.emboldened || deadly[lead.node] == MAZE_SAFE)
        outlook = (Outlook){ TRUE, MAX (outlook.value, lead.value) };
      else
        longest = MAX (longest, lead.time + deadly[lead.node]);

      maze_for_each (onward, lead.cells < bot->skill.sight ? nodes[lead.node].tile.player_exits : 0)
        {
          int next = nodes[lead.node].next[onward];

          if (bot->visits[next] == bot->visit)
            continue;
          bot->visits[next] = bot->visit;
          bot->leads[length++] =
              (Lead){ next, lead.time + step, lead.value, lead.cells + 1, lead.emboldened };
        }
    }
  outlook.respite = longest + n_safe * step / 4;
  return outlook;
}

/* Returns whether the way that it chose has a haven. */
static gboolean
choose (MazeBot *bot, const MazeState *state, int margin)
{
  const MazeNode *node = &bot->setup->graph.nodes[bot->node];
  Outlook outlooks[MEIRO_N_DIRECTIONS] = { 0 };
  MeiroDirection back = meiro_direction_opposite (state->life.player.motion);
  guint exits =
      bot->hand_busy > 0 ? maze_exits_avoiding (node->tile.player_exits, back) : node->tile.player_exits;
  guint to_havens = 0;
  gboolean sees_food = FALSE;
  int best = G_MININT;

  maze_for_each (way, exits)
    {
      outlooks[way] = look_down (bot, state, way, margin);
      to_havens |= outlooks[way].has_haven ? meiro_direction_bit (way) : 0;
      sees_food |= outlooks[way].value > 0;
    }

  /* Two heaps of food can each look the better from nearer the other. Hunger settles that. */
  gboolean follows_scent = to_havens != 0 && (!sees_food || bot->hungry_ticks > THRIFT_TICKS);

  if (follows_scent && bot->scent_of != state->food_eaten)
    refresh_scent (bot, state);
  maze_for_each (way, to_havens != 0 ? to_havens : exits)
    {
      gboolean turns_back = way == (int) back;
      int value = to_havens != 0 ? outlooks[way].value : outlooks[way].respite;

      if (follows_scent)
        value = (bot->hungry_ticks > THRIFT_TICKS ? 0 : value)
                + 2 * (bot->scent[node->next[way]] < bot->scent[bot->node]);
      else if (to_havens != 0 && turns_back && value > 0)
        value -= value / 4;
      value -= turns_back;

      if (value > best)
        {
          best = value;
          bot->way = way;
        }
    }
  return to_havens != 0;
}

/* Where turns are made only on centres, one that is already past has to go back for its turn. */
static MeiroInput
press (const MazeBot *bot, const MazePlayer *player)
{
  MeiroDirection across = meiro_direction_clockwise (bot->way);
  int lead = meiro_point_lead (player->position, maze_centre_of (maze_cell_of (player->position)), across);
  MeiroDirection to_centre = lead > 0 ? across : meiro_direction_opposite (across);

  return meiro_input_toward (bot->setup->rules.book->cuts_corners || lead == 0 || player->motion == to_centre
                                 ? bot->way
                                 : to_centre);
}

static MeiroInput
decide (gpointer bot_data, gconstpointer state_data, MeiroRandom *random)
{
  MazeBot *bot = bot_data;
  const MazeState *state = state_data;
  int node = maze_graph_find (&bot->setup->graph, &bot->setup->layout.board,
                              maze_cell_of (state->life.player.position));
  guint exits = bot->setup->graph.nodes[node].tile.player_exits;
  gboolean has_new_choice = node != bot->node || bot->hand_busy == 1;

  /* On coming out of a wrap, the food is eaten only with the next pixel. */
  if (maze_state_has_food (bot->setup, state, &bot->setup->graph.nodes[node].tile))
    return MEIRO_NO_INPUT;
  if (state->phase != MAZE_PHASE_PLAY || exits == 0)
    {
      bot->glance_in = 0;
      return meiro_input_toward (bot->way);
    }
  bot->hungry_ticks = state->food_eaten == bot->food_eaten ? bot->hungry_ticks + 1 : 0;
  bot->food_eaten = state->food_eaten;
  bot->node = node;
  bot->since_glance += 2;
  bot->hand_busy = MAX (bot->hand_busy - 1, 0);

  if (bot->glance_in-- == 0)
    {
      maze_threat_assess (bot->threat, state, foresight (bot) * cell_time (bot));
      bot->since_glance = 0;
      bot->glance_in = bot->skill.reaction_ticks / 2 + meiro_random_below (random, bot->skill.reaction_ticks);
    }
  else if (!has_new_choice)
    return press (bot, &state->life.player);

  if (meiro_random_below (random, 1000) < bot->skill.slips)
    bot->way = maze_steer_by_lot (exits, random);
  else if (!choose (bot, state, cell_time (bot) / 2))
    choose (bot, state, -cell_time (bot) / 4);
  if (bot->way == meiro_direction_opposite (state->life.player.motion))
    bot->hand_busy = HAND_TICKS;
  return press (bot, &state->life.player);
}

const MeiroGameBots maze_bots = { new_bot, free_bot, decide, .rate_levels = TRUE };
