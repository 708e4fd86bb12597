/* A bot glances at the ghosts now and then, and works out how soon each cell could be deadly. In every new
 * cell it weighs the paths down each exit (exit-search.c). While it makes no progress it minds the risks less
 * and less, so no stand-off lasts.
 *
 * Every grade thinks alike, and they differ only in how often they glance and how often they slip. A grade
 * that looked further ahead would be the worse one wherever caution does not pay. Times are in half-ticks. */
#include "core/engine/bot.h"
#include "core/games/maze/bots/exit-search.h"
#include "core/games/maze/bots/food-route.h"
#include "core/games/maze/bots/zones.h"
#include "core/games/maze/module.h"
#include "core/games/maze/rules/ghosts/steering.h"

/* The value of a step toward food that is out of sight. */
#define APPROACH_VALUE (6 * MAZE_FOOD_VALUE)
/* Up to this much is added at random, so that close choices go either way. */
#define WHIM (MAZE_FOOD_VALUE / 4)

/* It leaves a pellet until a ghost is within this many cells. It never waits against a team, which would cut
 * it off, nor where there is a pellet for every few dots. */
#define PELLET_RANGE 5
#define FOOD_PER_SCARCE_PELLET 12

/* After the time of so many cells with nothing eaten, it heads for the nearest food and stops weighing the
 * rest. */
#define PATIENCE_CELLS 25
/* After the time of so many with no progress, it minds a risk half as much. It waits longer for very slow
 * ghosts. */
#define STALL_CELLS 32

/* The shortest time between two reversals, as a person could manage. */
#define REVERSE_TICKS 4

/* A game is given up after the time that it takes to cross every cell this often. */
#define CROSSINGS_ALLOWED 12

typedef struct
{
  int reaction_ticks; /* Between glances at the ghosts. */
  int slips;          /* Random choices in a thousand, while a ghost is near. */
} Skill;

static const Skill skills[MEIRO_N_GRADES] = {
  [MEIRO_GRADE_NOVICE] = { 32, 300 },
  [MEIRO_GRADE_CASUAL] = { 22, 150 },
  [MEIRO_GRADE_GOOD] = { 12, 55 },
  [MEIRO_GRADE_EXPERT] = { 5, 1 },
};

typedef struct
{
  const MazeSetup *setup;
  Skill skill;
  int cell_time;
  int stall_time;
  MazeThreat *threat;
  MazeExitSearch *search;
  MazeFoodRoute *route;
  MazeZones *zones;
  const MazeNode *nodes; /* With the exits that it is willing to take. */

  int node; /* Where the bot last chose a direction. */
  MeiroDirection way;
  guint32 taste;
  int reverse_wait_ticks;
  int ticks_to_look;
  int since_look;
  int food_eaten;
  int pellets_left;
  int since_food;
  int since_progress; /* Eating, or coming nearer to food than it has been since it last ate. */
  int least_distance;
} MazeBot;

static gpointer
new_bot (gconstpointer setup_data, MeiroGrade grade)
{
  const MazeSetup *setup = setup_data;
  MazeBot *bot = g_new (MazeBot, 1);
  MazeThreat *threat = maze_threat_new (setup);
  int ghost_time = 0;

  for (int ghost = 0; ghost < MAX (setup->layout.n_ghosts, 1); ghost++)
    ghost_time = MAX (ghost_time, maze_half_ticks_for (MAZE_CELL_PIXELS,
                                                       setup->rules.ghost_paces[ghost][MAZE_GHOST_NORMAL]));

  *bot = (MazeBot){ setup,
                    skills[grade],
                    maze_player_cell_time (setup),
                    STALL_CELLS * MAX (maze_player_cell_time (setup), ghost_time / 3),
                    threat,
                    maze_exit_search_new (setup, threat),
                    maze_food_route_new (setup),
                    maze_zones_new (setup),
                    NULL,
                    MAZE_NO_NODE,
                    MEIRO_LEFT,
                    .least_distance = G_MAXINT };
  for (int node = 0; node < setup->graph.n_nodes; node++)
    bot->pellets_left += (setup->graph.nodes[0][node].tile.flags & MAZE_TILE_PELLET) != 0;
  return bot;
}

static void
free_bot (gpointer bot_data)
{
  MazeBot *bot = bot_data;

  maze_exit_search_free (bot->search);
  maze_threat_free (bot->threat);
  maze_food_route_free (bot->route);
  maze_zones_free (bot->zones);
  g_free (bot);
}

static gboolean
saves_pellets (const MazeBot *bot, const MazeState *state)
{
  return bot->setup->layout.n_ghosts > 0 && bot->setup->rules.book->hunt != MAZE_HUNT_TEAM
         && bot->pellets_left * FOOD_PER_SCARCE_PELLET < maze_state_food_left (bot->setup, state)
         && (state->life.fright_half_ticks > 0
             || maze_threat_get_times (bot->threat)[bot->node] > PELLET_RANGE * bot->cell_time);
}

/* It leaves its zone only when nothing is left there. */
static const MazeNode *
choose_nodes (MazeBot *bot, const MazeState *state)
{
  const MazeNode *open = bot->setup->graph.nodes[state->keys];
  const MazeNode *closed = maze_zones_get_nodes (bot->zones, state->keys);

  return closed != open
                 && maze_food_route_update (bot->route, state, closed, bot->node,
                                            maze_threat_get_times (bot->threat))
             ? closed
             : open;
}

/* The exits that lead toward the nearest food. */
static guint
follow_route (MazeBot *bot, const MazeState *state)
{
  const MazeNode *node = &bot->nodes[bot->node];
  guint nearer = 0;

  maze_food_route_update (bot->route, state, bot->nodes, bot->node, maze_threat_get_times (bot->threat));

  int distance = maze_food_route_distance (bot->route, bot->node);

  if (distance < bot->least_distance)
    {
      bot->least_distance = distance;
      bot->since_progress = 0;
    }
  maze_for_each (way, node->tile.player_exits)
    nearer |=
        maze_food_route_distance (bot->route, node->next[way]) < distance ? meiro_direction_bit (way) : 0;
  return nearer;
}

static MeiroDirection
choose (MazeBot *bot, const MazeState *state, MeiroRandom *random)
{
  guint open = bot->nodes[bot->node].tile.player_exits;
  MeiroDirection back = meiro_direction_opposite (state->life.player.motion);
  guint exits = bot->reverse_wait_ticks > 0 ? maze_exits_avoiding (open, back) : open;
  gint64 stall = (gint64) MAZE_FULL_CAUTION * bot->since_progress / bot->stall_time;
  MazeOutlook outlook = { bot->nodes,
                          bot->node,
                          bot->since_look,
                          (int) ((gint64) MAZE_FULL_CAUTION * MAZE_FULL_CAUTION
                                 / (MAZE_FULL_CAUTION + stall * stall / MAZE_FULL_CAUTION)),
                          bot->taste,
                          saves_pellets (bot, state) };
  gboolean is_patient = bot->since_food < PATIENCE_CELLS * bot->cell_time;
  MazeExitScore scores[MEIRO_N_DIRECTIONS] = { 0 };
  gboolean sees_food = FALSE;
  MeiroDirection best = bot->way;
  int most = G_MININT;

  maze_for_each (way, exits)
    {
      scores[way] = maze_exit_search_run (bot->search, state, &outlook, way);
      sees_food |= scores[way].sees_food;
    }

  guint nearer = sees_food && is_patient ? 0 : follow_route (bot, state);

  maze_for_each (way, exits)
    {
      int value =
          (is_patient ? scores[way].with_food : scores[way].without_food) + meiro_random_below (random, WHIM);

      /* Turning back must be clearly better, or it would dither between two patches of food. */
      if (way == (int) back)
        value -= MAX (value - scores[way].without_food, 0) / 4 + WHIM;
      if (nearer & meiro_direction_bit (way))
        value += APPROACH_VALUE;
      if (value > most)
        {
          most = value;
          best = way;
        }
    }
  return best;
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

static void
count_time (MazeBot *bot, const MazeState *state)
{
  bot->since_look += bot->setup->layout.n_ghosts > 0 ? 2 : 0;
  bot->since_food += 2;
  bot->since_progress += 2;
  bot->reverse_wait_ticks = MAX (bot->reverse_wait_ticks - 1, 0);
  if (state->food_eaten == bot->food_eaten)
    return;
  bot->food_eaten = state->food_eaten;
  bot->pellets_left -= (bot->nodes[bot->node].tile.flags & MAZE_TILE_PELLET) != 0;
  bot->since_food = bot->since_progress = 0;
  bot->least_distance = G_MAXINT;
}

static MeiroInput
decide (gpointer bot_data, gconstpointer state_data, MeiroRandom *random)
{
  MazeBot *bot = bot_data;
  const MazeState *state = state_data;
  int node = maze_graph_find (&bot->setup->graph, &bot->setup->layout.board,
                              maze_cell_of (state->life.player.position));
  const MazeTile *tile = &bot->setup->graph.nodes[state->keys][node].tile;
  gboolean has_new_choice = node != bot->node || bot->reverse_wait_ticks == 1;

  /* On coming out of a wrap, the food is eaten only with the next pixel. */
  if (maze_state_has_goal (bot->setup, state, tile))
    return MEIRO_NO_INPUT;
  if ((tile->flags & MAZE_TILE_PORTAL) && state->life.player.walked_in)
    return meiro_input_toward (state->life.player.motion);
  if (state->phase != MAZE_PHASE_PLAY || tile->player_exits == 0)
    {
      bot->ticks_to_look = 0;
      return meiro_input_toward (bot->way);
    }
  /* The grades share their seeds, and with the same tastes their results would not be independent. */
  if (bot->node == MAZE_NO_NODE)
    bot->taste = meiro_random_next (random) * (2 * bot->skill.reaction_ticks + 1);
  bot->node = node;
  if (has_new_choice)
    bot->nodes = choose_nodes (bot, state);
  count_time (bot, state);

  if (bot->setup->layout.n_ghosts > 0 && bot->ticks_to_look-- == 0)
    {
      maze_threat_assess (bot->threat, state,
                          MAZE_SIGHT_CELLS * bot->cell_time + 2 * bot->skill.reaction_ticks);
      bot->since_look = 0;
      bot->ticks_to_look =
          bot->skill.reaction_ticks / 2 + meiro_random_below (random, bot->skill.reaction_ticks);
    }
  else if (!has_new_choice)
    return press (bot, &state->life.player);

  /* Slips come with each new cell, so that a slow player makes no more of them. */
  bot->way = has_new_choice && maze_threat_get_times (bot->threat)[node] != MAZE_SAFE
                     && meiro_random_below (random, 1000) < bot->skill.slips
                 ? maze_steer_uniformly (bot->nodes[node].tile.player_exits, random)
                 : choose (bot, state, random);
  if (bot->way == meiro_direction_opposite (state->life.player.motion))
    bot->reverse_wait_ticks = REVERSE_TICKS;
  return press (bot, &state->life.player);
}

static int
count_ticks_needed (gconstpointer setup)
{
  return CROSSINGS_ALLOWED * ((const MazeSetup *) setup)->graph.n_nodes * (maze_player_cell_time (setup) / 2);
}

const MeiroGameBots maze_bots = { new_bot, free_bot, decide, count_ticks_needed, .rate_levels = TRUE };
