/* A bot looks at the ghosts at intervals, and works out how soon each cell could be deadly. In every new cell
 * it searches down each exit for as long as it would stay ahead of them. A safe cell is one that no ghost can
 * reach within the bot's lookahead. Of the exits that lead to one, it takes the one with the most food
 * soonest. If there is none, it takes the one with the most room and time. Times are in half-ticks. */
#include "core/engine/bot.h"
#include "core/games/maze/bots/threat.h"
#include "core/games/maze/module.h"
#include "core/games/maze/rules/ghosts/steering.h"
#include "core/games/maze/rules/state.h"

#define FOOD_VALUE 4096
#define PREY_VALUE (2 * FOOD_VALUE)
#define WASTED_PELLET_VALUE (-8 * FOOD_VALUE)

/* A bot that saves pellets leaves one until a ghost is within this many cells, or it has waited this long. It
 * never waits against a team, which would cut it off. */
#define PELLET_RANGE 5
#define MAX_WAIT_TICKS 200

/* Each period this long without eating takes a cell off the lookahead, so that no stand-off lasts. */
#define PATIENCE_TICKS 150
#define MIN_LOOKAHEAD 2

/* The shortest time between two reversals, as a person could manage. */
#define REVERSE_TICKS 4

typedef struct
{
  int reaction_ticks; /* Between looks at the ghosts. */
  int lookahead;      /* In cells. */
  int sight;          /* Food is valued within this many cells. Beyond that, it heads for the nearest. */
  int slips;          /* Random choices in a thousand. */
  gboolean saves_pellets;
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
  gint32 time;  /* When the player enters the node. */
  gint32 value; /* Of everything on the path. */
  guint16 cells;
  guint16 has_pellet;
} Path;

/* The result of searching down one exit. */
typedef struct
{
  gboolean reaches_safety;
  int value; /* Of the best path to a safe cell. */
  int room;  /* How much room and time there is. Used when no cell is safe. */
} ExitScore;

typedef struct
{
  const MazeSetup *setup;
  Skill skill;
  MazeThreat *threat;

  int node; /* Where the bot last chose a direction. */
  MeiroDirection way;
  int reverse_wait_ticks;
  int ticks_to_look;
  int since_look;
  int food_eaten;
  int hungry_ticks;

  Path *paths;
  guint32 *visits;
  guint32 visit;
  gint32 *food_distances; /* From each node, in cells. */
  int distances_stamp;    /* food_eaten when the distances were computed. */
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
                    .paths = g_new (Path, n_nodes),
                    .visits = g_new0 (guint32, n_nodes),
                    .food_distances = g_new (gint32, n_nodes),
                    .distances_stamp = -1 };
  return bot;
}

static void
free_bot (gpointer bot_data)
{
  MazeBot *bot = bot_data;

  maze_threat_free (bot->threat);
  g_free (bot->paths);
  g_free (bot->visits);
  g_free (bot->food_distances);
  g_free (bot);
}

static void
update_food_distances (MazeBot *bot, const MazeState *state)
{
  const MazeGraph *graph = &bot->setup->graph;
  int length = 0;

  bot->distances_stamp = state->food_eaten;
  for (int node = 0; node < graph->n_nodes; node++)
    {
      bot->food_distances[node] = maze_state_has_food (bot->setup, state, &graph->nodes[node].tile) ? 0 : -1;
      if (bot->food_distances[node] == 0)
        bot->paths[length++].node = node;
    }
  for (int i = 0; i < length; i++)
    {
      int node = bot->paths[i].node;

      maze_for_each (way, graph->nodes[node].tile.player_exits)
        {
          int next = graph->nodes[node].next[way];

          if (bot->food_distances[next] >= 0)
            continue;
          bot->food_distances[next] = bot->food_distances[node] + 1;
          bot->paths[length++].node = next;
        }
    }
}

static int
cell_time (const MazeBot *bot)
{
  return maze_half_ticks_for (MAZE_CELL_PIXELS, bot->setup->rules.player_paces[MAZE_PLAYER_NORMAL]);
}

static int
lookahead (const MazeBot *bot)
{
  return MAX (bot->skill.lookahead - bot->hungry_ticks / PATIENCE_TICKS, MIN_LOOKAHEAD);
}

static gboolean
has_prey (const MazeBot *bot, const MazeState *state, const Path *path)
{
  if (state->life.fright_half_ticks <= 2 * (guint32) path->time)
    return FALSE;
  for (int index = 0; index < bot->setup->layout.n_ghosts; index++)
    {
      const MazeGhost *ghost = &state->ghosts[index];

      if (ghost->location == MAZE_OUTSIDE && ghost->frightened
          && meiro_point_equal (maze_cell_of (ghost->position), bot->setup->graph.nodes[path->node].cell))
        return TRUE;
    }
  return FALSE;
}

static gboolean
would_waste_pellet (const MazeBot *bot, const MazeState *state)
{
  return bot->skill.saves_pellets && bot->hungry_ticks < MAX_WAIT_TICKS && bot->setup->layout.n_ghosts > 0
         && bot->setup->rules.book->hunt != MAZE_HUNT_TEAM
         && (state->life.fright_half_ticks > 0
             || maze_threat_get_times (bot->threat)[bot->node] > PELLET_RANGE * cell_time (bot));
}

/* Adds the value of what is on the path's last cell. Nearer cells count for more. */
static void
add_cell_value (const MazeBot *bot, const MazeState *state, Path *path)
{
  const MazeRules *rules = &bot->setup->rules;
  const MazeNode *node = &bot->setup->graph.nodes[path->node];
  int value = has_prey (bot, state, path) ? PREY_VALUE : 0;

  if (state->life.bonus_showing && meiro_point_equal (node->cell, maze_cell_of (bot->setup->bonus_spot)))
    value += PREY_VALUE;
  if (maze_state_has_food (bot->setup, state, &node->tile))
    {
      gboolean frightens = (node->tile.flags & MAZE_TILE_PELLET) && rules->pellets
                           && rules->fright_half_ticks > 8 * (guint32) cell_time (bot);

      value += frightens && would_waste_pellet (bot, state) ? WASTED_PELLET_VALUE : FOOD_VALUE;
      path->time += rules->book->pauses_to_eat ? 2 : 0;
      path->has_pellet |= frightens;
    }
  path->value += value * 16 / (path->cells * path->cells + 3);
}

/* Searches down one exit. The player must leave each cell `margin` before a ghost could enter it. */
static ExitScore
search_exit (MazeBot *bot, const MazeState *state, MeiroDirection way, int margin)
{
  const MazeNode *nodes = bot->setup->graph.nodes;
  const gint32 *deadly = maze_threat_get_times (bot->threat);
  const MazePlayer *player = &state->life.player;
  int step = cell_time (bot);
  int to_edge =
      MAZE_CELL_PIXELS / 2 + meiro_point_lead (player->position, maze_centre_of (nodes[bot->node].cell), way);
  ExitScore score = { .value = G_MININT };
  int n_safe = 0;
  int longest = 0;
  int length = 0;

  bot->paths[length++] =
      (Path){ nodes[bot->node].next[way], bot->since_look + to_edge * step / MAZE_CELL_PIXELS, .cells = 1 };
  bot->visits[bot->node] = bot->visits[bot->paths[0].node] = ++bot->visit;
  for (int i = 0; i < length; i++)
    {
      Path path = bot->paths[i];

      if (!path.has_pellet && path.time + step + margin > deadly[path.node])
        continue;
      add_cell_value (bot, state, &path);

      n_safe++;

      if (path.has_pellet || deadly[path.node] == MAZE_SAFE)
        score = (ExitScore){ TRUE, MAX (score.value, path.value) };
      else
        longest = MAX (longest, path.time + deadly[path.node]);

      maze_for_each (onward, path.cells < bot->skill.sight ? nodes[path.node].tile.player_exits : 0)
        {
          int next = nodes[path.node].next[onward];

          if (bot->visits[next] == bot->visit)
            continue;
          bot->visits[next] = bot->visit;
          bot->paths[length++] =
              (Path){ next, path.time + step, path.value, path.cells + 1, path.has_pellet };
        }
    }
  score.room = longest + n_safe * step / 4;
  return score;
}

/* Returns whether the chosen exit leads to a safe cell. */
static gboolean
choose (MazeBot *bot, const MazeState *state, int margin)
{
  const MazeNode *node = &bot->setup->graph.nodes[bot->node];
  ExitScore scores[MEIRO_N_DIRECTIONS] = { 0 };
  MeiroDirection back = meiro_direction_opposite (state->life.player.motion);
  guint exits = bot->reverse_wait_ticks > 0 ? maze_exits_avoiding (node->tile.player_exits, back)
                                            : node->tile.player_exits;
  guint safe_exits = 0;
  gboolean sees_food = FALSE;
  int best = G_MININT;

  maze_for_each (way, exits)
    {
      scores[way] = search_exit (bot, state, way, margin);
      safe_exits |= scores[way].reaches_safety ? meiro_direction_bit (way) : 0;
      sees_food |= scores[way].value > 0;
    }

  /* The bot can dither between two patches of food. After a while, it heads for the nearest food. */
  gboolean seeks_nearest = safe_exits != 0 && (!sees_food || bot->hungry_ticks > MAX_WAIT_TICKS);

  if (seeks_nearest && bot->distances_stamp != state->food_eaten)
    update_food_distances (bot, state);
  maze_for_each (way, safe_exits != 0 ? safe_exits : exits)
    {
      gboolean turns_back = way == (int) back;
      int value = safe_exits != 0 ? scores[way].value : scores[way].room;

      if (seeks_nearest)
        value = (bot->hungry_ticks > MAX_WAIT_TICKS ? 0 : value)
                + 2 * (bot->food_distances[node->next[way]] < bot->food_distances[bot->node]);
      else if (safe_exits != 0 && turns_back && value > 0)
        value -= value / 4;
      value -= turns_back;

      if (value > best)
        {
          best = value;
          bot->way = way;
        }
    }
  return safe_exits != 0;
}

/* If turns are allowed only on cell centres, a player that has overshot must go back for the turn. */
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
  gboolean has_new_choice = node != bot->node || bot->reverse_wait_ticks == 1;

  /* On coming out of a wrap, the food is eaten only with the next pixel. */
  if (maze_state_has_food (bot->setup, state, &bot->setup->graph.nodes[node].tile))
    return MEIRO_NO_INPUT;
  if (state->phase != MAZE_PHASE_PLAY || exits == 0)
    {
      bot->ticks_to_look = 0;
      return meiro_input_toward (bot->way);
    }
  bot->hungry_ticks = state->food_eaten == bot->food_eaten ? bot->hungry_ticks + 1 : 0;
  bot->food_eaten = state->food_eaten;
  bot->node = node;
  bot->since_look += 2;
  bot->reverse_wait_ticks = MAX (bot->reverse_wait_ticks - 1, 0);

  if (bot->ticks_to_look-- == 0)
    {
      maze_threat_assess (bot->threat, state, lookahead (bot) * cell_time (bot));
      bot->since_look = 0;
      bot->ticks_to_look =
          bot->skill.reaction_ticks / 2 + meiro_random_below (random, bot->skill.reaction_ticks);
    }
  else if (!has_new_choice)
    return press (bot, &state->life.player);

  if (meiro_random_below (random, 1000) < bot->skill.slips)
    bot->way = maze_steer_uniformly (exits, random);
  else if (!choose (bot, state, cell_time (bot) / 2))
    choose (bot, state, -cell_time (bot) / 4);
  if (bot->way == meiro_direction_opposite (state->life.player.motion))
    bot->reverse_wait_ticks = REVERSE_TICKS;
  return press (bot, &state->life.player);
}

const MeiroGameBots maze_bots = { new_bot, free_bot, decide, .rate_levels = TRUE };
