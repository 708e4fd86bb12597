/* The bonus: where it appears, how it walks if it does, and being eaten. */
#include "core/games/maze/rules/ghosts/steering.h"
#include "core/games/maze/rules/routes.h"
#include "core/games/maze/rules/tick/tick.h"

#define BONUS_SECONDS 10
#define BONUS_POINTS_TICKS 118
#define TOUCH_PIXELS 5

/* One turn in so many is at random. The others are toward its spot. */
#define TURNS_PER_WHIM 3

static void
remove_bonus (MazeTick *tick)
{
  MazeLife *life = &tick->state->life;

  life->bonus_showing = FALSE;
  maze_report_at (tick, MAZE_EVENT_BONUS_GONE, life->bonus.position, MEIRO_NOBODY, 0);
}

/* The ways on from a centre. It walks where the player could. */
static guint
find_exits (const MazeTile *tile, MeiroDirection heading)
{
  guint ahead = tile->player_exits & meiro_direction_bit (heading);

  if (tile->flags & MAZE_TILE_PORTAL)
    return ahead != 0 ? ahead : tile->player_exits;
  return maze_exits_avoiding (tile->player_exits, meiro_direction_opposite (heading));
}

/* Comes in by an entrance that the player could get to with the keys that it has, or else appears on its
 * spot. */
static MazeBonus
come_in (const MazeSetup *setup, MazeState *state)
{
  const MazeBoard *board = maze_state_board (setup, state);
  int first = meiro_random_below (&state->random, MAX (setup->n_bonus_entrances, 1));

  for (int i = 0; i < setup->n_bonus_entrances; i++)
    {
      MeiroPoint cell = setup->bonus_entrances[(first + i) % setup->n_bonus_entrances];
      const MazeTile *tile = maze_board_tile (board, cell);
      MeiroPoint middle = { board->width / 2, board->height / 2 };

      if (tile->player_exits != 0
          && (setup->layout.reach.arrives[maze_board_index (board, cell)] & 1U << state->keys))
        return (MazeBonus){ maze_centre_of (cell),
                            maze_steer_toward (board, cell, tile->player_exits, middle) };
    }
  return (MazeBonus){ maze_centre_of (maze_cell_of (setup->bonus_spot)), MEIRO_LEFT };
}

void
maze_bonus_show (MazeTick *tick)
{
  MazeLife *life = &tick->state->life;

  /* The last one may still be on its way out. */
  if (life->bonus_showing)
    remove_bonus (tick);
  life->bonus = tick->setup->rules.bonus_walks ? come_in (tick->setup, tick->state)
                                               : (MazeBonus){ tick->setup->bonus_spot };
  life->bonus_showing = TRUE;
  life->bonus_points_ticks = tick->setup->rules.bonus_walks ? 0 : life->bonus_points_ticks;
  life->bonus_timer = BONUS_SECONDS;
  maze_report_at (tick, MAZE_EVENT_BONUS_SHOWN, life->bonus.position, MEIRO_NOBODY, 0);
}

/* Wanders while its time lasts, and then heads for an entrance. Returns FALSE if it does not move on. */
static gboolean
turn_on_centre (MazeTick *tick)
{
  const MazeSetup *setup = tick->setup;
  MazeState *state = tick->state;
  MazeBonus *bonus = &state->life.bonus;
  const MazeBoard *board = maze_state_board (setup, state);
  MeiroPoint cell = maze_cell_of (bonus->position);
  guint exits = find_exits (maze_board_tile (board, cell), bonus->direction);

  if (state->life.bonus_timer == 0)
    {
      guint8 way = setup->bonus_ways_out[state->keys & setup->layout.locks][maze_board_index (board, cell)];

      if (way < MEIRO_N_DIRECTIONS)
        bonus->direction = way;
      else
        remove_bonus (tick);
      return way < MEIRO_N_DIRECTIONS;
    }
  if (exits != 0)
    bonus->direction = meiro_random_below (&state->random, TURNS_PER_WHIM) == 0
                           ? maze_steer_uniformly (exits, &state->random)
                           : maze_steer_toward (board, cell, exits, maze_cell_of (setup->bonus_spot));
  return exits != 0;
}

/* Half a pixel a tick, on plain floor. */
static void
walk (MazeTick *tick)
{
  MazeLife *life = &tick->state->life;
  MazeBonus *bonus = &life->bonus;
  int quarters = bonus->spare_quarters
                 + maze_tile_get_halves (maze_board_tile (tick->board, maze_cell_of (bonus->position)));

  bonus->spare_quarters = quarters % 4;
  if (quarters < 4 || (maze_is_centred (bonus->position, bonus->direction) && !turn_on_centre (tick)))
    return;
  bonus->position = maze_board_wrap (tick->board, meiro_point_move (bonus->position, bonus->direction, 1),
                                     MAZE_CELL_PIXELS);
  if (!maze_is_centred (bonus->position, bonus->direction))
    return;

  MeiroPoint cell = maze_cell_of (bonus->position);

  if (life->bonus_timer == 0 && (maze_board_tile (tick->board, cell)->flags & MAZE_TILE_PORTAL))
    remove_bonus (tick);
  else
    bonus->position = maze_centre_of (maze_board_follow_portal (tick->board, cell));
}

void
maze_bonus_meet_player (MazeTick *tick, gboolean cornering)
{
  MazeLife *life = &tick->state->life;
  MeiroPoint player = life->player.position;
  MeiroPoint bonus = life->bonus.position;
  gboolean meets = meiro_point_equal (player, bonus);

  if (tick->setup->rules.bonus_walks)
    meets = ABS (player.x - bonus.x) + ABS (player.y - bonus.y) <= TOUCH_PIXELS;
  /* Cutting a corner misses its centre, which must not cost a bonus that lies there. */
  else if (cornering)
    meets = meiro_point_equal (maze_cell_of (player), maze_cell_of (bonus));
  if (!meets)
    return;
  life->bonus_showing = FALSE;
  life->bonus_points_ticks = BONUS_POINTS_TICKS;
  maze_award (tick, MAZE_EVENT_BONUS_EATEN, bonus, MEIRO_NOBODY, tick->setup->rules.bonus_points);
}

void
maze_bonus_take_turn (MazeTick *tick)
{
  MazeLife *life = &tick->state->life;

  if (!tick->setup->rules.bonus_walks)
    {
      if (life->bonus_timer == 0)
        remove_bonus (tick);
      return;
    }
  if (tick->state->phase != MAZE_PHASE_PLAY)
    return;
  walk (tick);
  if (life->bonus_showing)
    maze_bonus_meet_player (tick, FALSE);
}
