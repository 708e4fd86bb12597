/* The player's turn: steering, cornering and eating. */

#include "core/games/maze/rules/tick/tick.h"

#define DOT_PAUSE 2
#define PELLET_PAUSE 7
#define BONUS_POINTS_TICKS 118

/* Returns whether the player moves on. */
static gboolean
steer_on_centres (MazePlayer *player, const MazeTile *tile, MeiroDirection stick)
{
  guint open = tile->player_exits;

  /* Between two centres, only the two directions along that axis are open. */
  for (MeiroDirection way = MEIRO_UP; way <= MEIRO_LEFT; way++)
    if (!maze_is_centred (player->position, way))
      open = meiro_direction_bit (way) | meiro_direction_bit (meiro_direction_opposite (way));
  if (open & meiro_direction_bit (stick))
    player->motion = player->face = stick;
  return (open & meiro_direction_bit (player->motion)) != 0;
}

/* Returns whether the player moves on. */
static gboolean
steer_cutting_corners (MazePlayer *player, const MazeTile *tile, MeiroDirection stick)
{
  gboolean pushed = stick != MAZE_STICK_RELEASED;
  gboolean in_passage = tile->flags & MAZE_TILE_PASSAGE;

  if (pushed && !in_passage)
    player->wish = stick;
  if (pushed && (tile->player_exits & meiro_direction_bit (stick)))
    player->motion = player->face = stick;
  if (tile->player_exits & meiro_direction_bit (player->motion))
    return TRUE;
  if (maze_is_centred (player->position, player->face))
    return FALSE;

  /* The arcade's pivot at a wall, which can halt the player short of the centre. */
  if (!pushed)
    player->face = player->wish;
  return TRUE;
}

static int
nudge (int coordinate, int centre)
{
  return G_LIKELY (coordinate == centre) ? coordinate : coordinate + (coordinate < centre ? 1 : -1);
}

/* After an early or late turn the player moves diagonally, and so gains on the ghosts at corners. */
static void
move (MazeTick *tick)
{
  MazePlayer *player = &tick->state->life.player;
  MeiroPoint from = maze_cell_of (player->position);
  MeiroPoint position = meiro_point_move (player->position, player->motion, 1);

  if (meiro_direction_is_vertical (player->face))
    position.x = nudge (position.x, maze_centre_of (maze_cell_of (position)).x);
  else
    position.y = nudge (position.y, maze_centre_of (maze_cell_of (position)).y);
  player->position = position;
  if (G_LIKELY (meiro_point_equal (maze_cell_of (position), from)))
    return;
  player->position = maze_board_wrap (tick->board, position, MAZE_CELL_PIXELS);
  tick->state->life.sets.are_apart = FALSE;
}

static void
eat_bonus (MazeTick *tick, gboolean cornering)
{
  MazeLife *life = &tick->state->life;
  MeiroPoint spot = tick->setup->bonus_spot;

  /* Cutting a corner misses its centre, which must not cost a bonus that lies there. */
  if (cornering ? !meiro_point_equal (maze_cell_of (life->player.position), maze_cell_of (spot))
                : !meiro_point_equal (life->player.position, spot))
    return;
  life->bonus_showing = FALSE;
  life->bonus_points_ticks = BONUS_POINTS_TICKS;
  maze_award (tick, MAZE_EVENT_BONUS_EATEN, spot, MEIRO_NOBODY, tick->setup->rules.bonus_points);
}

static void
eat_food (MazeTick *tick)
{
  MazePlayer *player = &tick->state->life.player;
  const MazeTile *tile = maze_board_tile (tick->board, maze_cell_of (player->position));

  if (!maze_state_has_food (tick->setup, tick->state, tile))
    return;
  maze_state_take_food (tick->setup, tick->state, tile);
  maze_house_count_food (tick);

  gboolean pauses = tick->setup->rules.book->pauses_to_eat;

  if ((tile->flags & MAZE_TILE_PELLET) && tick->setup->rules.pellets)
    {
      player->pause = pauses ? PELLET_PAUSE : 0;
      maze_award (tick, MAZE_EVENT_PELLET, player->position, MEIRO_NOBODY, MAZE_PELLET_POINTS);
      maze_fright_begin (tick);
    }
  else
    {
      player->pause = pauses ? DOT_PAUSE : 0;
      maze_award (tick, MAZE_EVENT_DOT, player->position, MEIRO_NOBODY, MAZE_DOT_POINTS);
    }
}

void
maze_player_take_turn (MazeTick *tick, MeiroDirection stick)
{
  MazeLife *life = &tick->state->life;
  MazePlayer *player = &life->player;
  const MazeRules *rules = &tick->setup->rules;
  MazePlayerGait gait = life->fright_half_ticks > 0 ? MAZE_PLAYER_ENERGISED : MAZE_PLAYER_NORMAL;

  if (player->pause > 0)
    {
      player->pause--;
      return;
    }
  if (rules->book->speeds == MAZE_SPEEDS_MASKED
          ? !maze_speed_turn (&player->masks[gait])
          : !maze_pace_turn (&player->earned, rules->player_paces[gait]))
    return;
  life->food_seen = tick->state->food_eaten;

  const MazeTile *tile = maze_board_tile (tick->board, maze_cell_of (player->position));
  gboolean was_vertical = meiro_direction_is_vertical (player->motion);

  if (rules->book->cuts_corners ? !steer_cutting_corners (player, tile, stick)
                                : !steer_on_centres (player, tile, stick))
    return;
  move (tick);
  if (tile->flags & MAZE_TILE_PASSAGE)
    return;
  if (life->bonus_showing)
    eat_bonus (tick, was_vertical != meiro_direction_is_vertical (player->motion));
  eat_food (tick);
}
