/* The player's turn: steering, cornering and eating. */

#include "core/games/maze/rules/tick/tick.h"

#define DOT_PAUSE 2
#define PELLET_PAUSE 7

/* The way to the centre of the player's cell, along the axis of `axis`. The player must be off it. */
static MeiroDirection
find_way_to_centre (const MazePlayer *player, MeiroDirection axis)
{
  MeiroPoint centre = maze_centre_of (maze_cell_of (player->position));

  return meiro_point_lead (player->position, centre, axis) > 0 ? axis : meiro_direction_opposite (axis);
}

/* Between two centres, the player goes to its own or on to the other. */
static guint
find_ways_between_centres (const MazePlayer *player, const MazeTile *tile, MeiroDirection axis)
{
  MeiroDirection inward = find_way_to_centre (player, axis);

  return (maze_points_against (tile->kind, inward) ? 0 : meiro_direction_bit (inward))
         | (tile->player_exits & meiro_direction_bit (meiro_direction_opposite (inward)));
}

/* A cut corner would miss a portal's centre, and its drift back into the lane may be against an arrow. */
static guint
find_ways_to_cut (const MazePlayer *player, const MazeBoard *board, const MazeTile *tile)
{
  guint open = tile->player_exits;

  if ((tile->flags & MAZE_TILE_PORTAL) && player->walked_in)
    return find_ways_between_centres (player, tile, player->motion);
  maze_for_each (way, tile->flags & MAZE_TILE_NEAR_ARROW ? tile->player_exits : 0)
    {
      MeiroDirection across = meiro_direction_clockwise (way);
      MeiroDirection drift = find_way_to_centre (player, across);
      const MazeTile *next =
          maze_board_tile (board, meiro_point_move (maze_cell_of (player->position), way, 1));

      if (!maze_is_centred (player->position, across)
          && (maze_points_against (tile->kind, drift) || maze_points_against (next->kind, drift)))
        open &= ~meiro_direction_bit (way);
    }
  return open;
}

/* Returns whether the player moves on. */
static gboolean
steer_on_centres (MazePlayer *player, const MazeTile *tile, MeiroDirection stick)
{
  guint open = tile->player_exits;

  for (MeiroDirection way = MEIRO_UP; way <= MEIRO_LEFT; way++)
    if (!maze_is_centred (player->position, way))
      open = find_ways_between_centres (player, tile, way);
  if (open & meiro_direction_bit (stick))
    player->motion = player->face = stick;
  return (open & meiro_direction_bit (player->motion)) != 0;
}

/* Returns whether the player moves on. */
static gboolean
steer_cutting_corners (MazePlayer *player, const MazeTile *tile, guint open, MeiroDirection stick)
{
  gboolean pushed = stick != MAZE_STICK_RELEASED;
  gboolean in_passage = tile->flags & MAZE_TILE_PASSAGE;

  if (pushed && !in_passage)
    player->wish = stick;
  if (pushed && (open & meiro_direction_bit (stick)))
    player->motion = player->face = stick;
  /* A move that is under way goes on. One from a start between two cells has yet to be allowed. */
  if ((open & meiro_direction_bit (player->motion))
      || ((tile->player_exits & meiro_direction_bit (player->motion))
          && !maze_is_centred (player->position, player->motion)))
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
  player->walked_in = TRUE;
  tick->state->life.sets.are_apart = FALSE;
}

static void
take_item (MazeTick *tick, const MazeTile *tile)
{
  MazePlayer *player = &tick->state->life.player;

  maze_state_take_item (tick->setup, tick->state, tile);
  if (maze_is_key (tile->kind))
    {
      maze_report_at (tick, MAZE_EVENT_KEY, player->position, MEIRO_NOBODY, 0);
      return;
    }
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
  if (tick->is_plain || rules->book->speeds == MAZE_SPEEDS_MASKED
          ? !maze_speed_turn (&player->masks[gait])
          : !maze_pace_turn (&player->earned, rules->player_paces[gait]))
    return;
  life->food_seen = tick->state->food_eaten;

  const MazeBoard *board = tick->is_plain ? tick->board : maze_state_board (tick->setup, tick->state);
  const MazeTile *tile = maze_board_tile (board, maze_cell_of (player->position));
  gboolean was_vertical = meiro_direction_is_vertical (player->motion);

  if (rules->book->cuts_corners ? !steer_cutting_corners (
          player, tile, tick->is_plain ? tile->player_exits : find_ways_to_cut (player, board, tile), stick)
                                : !steer_on_centres (player, tile, stick))
    return;
  move (tick);
  if (tile->flags & MAZE_TILE_PASSAGE)
    return;
  if (!tick->is_plain && (tile->flags & MAZE_TILE_PORTAL) && player->walked_in)
    player->walked_in = !maze_cross_portal (tick, &player->position, player->motion, MEIRO_NOBODY);
  if (life->bonus_showing)
    maze_bonus_meet_player (tick, was_vertical != meiro_direction_is_vertical (player->motion));

  tile = maze_board_tile (board, maze_cell_of (player->position));
  if (tile->item != MAZE_NO_ITEM && maze_state_has_item (tick->setup, tick->state, tile))
    take_item (tick, tile);
}
