/* Ghosts in the maze. Each plans one cell ahead, and turns only on a centre. */
#include "core/games/maze/routes.h"
#include "core/games/maze/speed.h"
#include "core/games/maze/steering.h"
#include "core/games/maze/tick.h"

static guint8
way_out_from (const MazeSetup *setup, MeiroPoint cell)
{
  return setup->survey.way_out[maze_board_index (&setup->survey.board, cell)];
}

/* Left, or else the first open way of up, down and right. Between two centres only two ways are lanes. */
void
maze_ghost_set_out (const MazeSetup *setup, MazeGhost *ghost, MeiroPoint doorstep)
{
  const MazeBoard *board = &setup->survey.board;
  gboolean between_rows = !maze_is_centred (doorstep, MEIRO_UP);
  gboolean between_columns = !maze_is_centred (doorstep, MEIRO_LEFT);

  ghost->whereabouts = MAZE_OUTSIDE;
  ghost->look = meiro_point_move (maze_cell_of (doorstep), MEIRO_UP, between_rows);
  ghost->escaping = way_out_from (setup, ghost->look) < MEIRO_N_DIRECTIONS;

  if (between_rows || between_columns)
    {
      ghost->direction = between_rows ? MEIRO_UP : MEIRO_LEFT;
      ghost->next =
          ghost->escaping
              ? way_out_from (setup, ghost->look)
              : maze_steer_preferring (maze_exits_onward (board, ghost->look, ghost->direction), MEIRO_LEFT);
    }
  else
    ghost->direction = ghost->next =
        ghost->escaping
            ? way_out_from (setup, ghost->look)
            : maze_steer_preferring (maze_board_tile (board, ghost->look)->ghost_exits, MEIRO_LEFT);
}

/* Returns FALSE for a ghost that is walled in on all four sides. */
static gboolean
pass_centre (MazeTick *tick, int index)
{
  MazeGhost *ghost = &tick->state->ghosts[index];
  MeiroPoint cell = maze_board_wrap (tick->board, ghost->look, 1);
  const MazeTile *tile = maze_board_tile (tick->board, cell);
  MeiroDirection back = meiro_direction_opposite (ghost->direction);

  if (tile->ghost_exits == 0)
    return FALSE;
  if (ghost->must_reverse && (tile->ghost_exits & meiro_direction_bit (back)))
    ghost->next = back;
  ghost->must_reverse = FALSE;

  if (ghost->next != ghost->direction)
    maze_report_at (tick, MAZE_EVENT_GHOST_TURNED, ghost->position, index, 0);
  ghost->direction = ghost->next;
  ghost->look = meiro_point_move (cell, ghost->direction, 1);

  /* In a passage the arcade asks nothing, so it spends no random draw there. */
  if (!(tile->flags & MAZE_TILE_PASSAGE)
      || maze_board_tile (tick->board, ghost->look)->ghost_exits != tile->ghost_exits)
    tick->requests[tick->n_requests++] = (MazeRequest){ index, ghost->frightened };
  return TRUE;
}

void
maze_ghost_advance (MazeTick *tick, int index)
{
  MazeGhost *ghost = &tick->state->ghosts[index];

  if (maze_is_centred (ghost->position, ghost->direction) && !pass_centre (tick, index))
    return;
  ghost->position = maze_board_next_pixel (tick->board, ghost->position, ghost->direction);
  ghost->cell = maze_cell_of (ghost->position);
}

/* With little food left the Chaser speeds up and stops resting, once the Wanderer has left home. */
static void
update_elroy (MazeTick *tick, int index)
{
  MazeState *state = tick->state;
  int food_left = maze_state_food_left (tick->setup, state);

  while (state->life.elroy < 2 && food_left <= tick->setup->rules.elroy_food_left[state->life.elroy])
    {
      if (tick->n_ghosts > MAZE_WANDERER && state->ghosts[MAZE_WANDERER].whereabouts == MAZE_AT_HOME)
        return;
      state->life.elroy++;
      maze_report_at (tick, MAZE_EVENT_ELROY, state->ghosts[index].position, index, 0);
    }
}

void
maze_ghosts_take_turns (MazeTick *tick)
{
  for (int index = 0; index < tick->n_ghosts; index++)
    {
      MazeGhost *ghost = &tick->state->ghosts[index];
      MazeGhostGait gait = MAZE_GHOST_NORMAL;

      if (ghost->whereabouts != MAZE_OUTSIDE)
        continue;
      if (maze_personality_of (index) == MAZE_CHASER)
        {
          update_elroy (tick, index);
          gait = tick->state->life.elroy;
        }
      if (maze_board_tile (tick->board, ghost->cell)->flags & MAZE_TILE_SLOW)
        gait = MAZE_GHOST_IN_TUNNEL;
      else if (ghost->frightened)
        gait = MAZE_GHOST_FRIGHTENED;

      if (maze_speed_turn (&ghost->masks[gait]))
        maze_ghost_advance (tick, index);
    }
}

static MeiroPoint
hunting_target (const MazeTick *tick, int index)
{
  const MazeState *state = tick->state;
  MazePersonality personality = maze_personality_of (index);
  gboolean chasing = state->life.mode_flips % 2 == 1 || (personality == MAZE_CHASER && state->life.elroy > 0);

  if (!chasing)
    return maze_rest_corner (tick->board, personality);

  MazeSighting sighting = {
    .player = maze_cell_of (state->life.player.position),
    .player_motion = state->life.player.motion,
    .own_look = state->ghosts[index].look,
    .chaser_look = state->ghosts[index - personality].look,
  };

  return maze_chase_target (tick->board, personality, &sighting);
}

static MeiroDirection
draw_direction (MazeTick *tick)
{
  MazeState *state = tick->state;

  if (state->draws_used < tick->setup->n_draws)
    return tick->setup->draws[state->draws_used++];
  return meiro_random_below (&state->random, MEIRO_N_DIRECTIONS);
}

static MeiroDirection
answer (MazeTick *tick, MazeRequest request)
{
  const MazeSetup *setup = tick->setup;
  MazeGhost *ghost = &tick->state->ghosts[request.ghost];
  MeiroPoint cell = maze_board_wrap (tick->board, ghost->look, 1);
  const MazeTile *tile = maze_board_tile (tick->board, cell);
  guint exits = maze_exits_onward (tick->board, cell, ghost->direction);

  ghost->escaping = ghost->escaping && way_out_from (setup, cell) < MEIRO_N_DIRECTIONS;
  ghost->has_target = maze_ghost_is_eyes (ghost) || !(ghost->escaping || request.frightened);

  if (maze_ghost_is_eyes (ghost))
    {
      const guint8 *route = setup->ways_home[request.ghost];

      ghost->target = maze_cell_of (setup->survey.posts[request.ghost].doorstep);
      if (route != NULL)
        return maze_steer_preferring (tile->ghost_exits, route[maze_board_index (tick->board, cell)]);
      return maze_steer_toward (cell, exits, ghost->target);
    }
  if (ghost->escaping)
    return way_out_from (setup, cell);
  if (request.frightened)
    return maze_steer_at_random (exits, draw_direction (tick));

  MeiroPoint target = hunting_target (tick, request.ghost);

  /* Only a target that has moved is worth turning back for. Toward a still one, it would shuttle behind a
   * wall. */
  if (setup->rules.turn_back && !meiro_point_equal (target, ghost->target))
    exits = tile->ghost_exits;
  ghost->target = target;
  return maze_steer_toward (cell, maze_exits_for_hunting (tile, exits), target);
}

void
maze_ghosts_answer_requests (MazeTick *tick)
{
  for (int i = 0; i < tick->n_requests; i++)
    tick->state->ghosts[tick->requests[i].ghost].next = answer (tick, tick->requests[i]);
}
