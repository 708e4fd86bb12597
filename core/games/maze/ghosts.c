/* Ghosts in the maze. Each turns only on a centre, and plans one cell ahead unless they hunt as a team. */
#include "core/games/maze/routes.h"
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

static MeiroDirection answer (MazeTick *tick, MazeRequest request);

/* Returns FALSE for a ghost that is walled in on all four sides. */
static gboolean
pass_centre (MazeTick *tick, int index)
{
  MazeGhost *ghost = &tick->state->ghosts[index];
  MeiroPoint cell = maze_board_wrap (tick->board, ghost->look, 1);
  const MazeTile *tile = maze_board_tile (tick->board, cell);
  MeiroDirection back = meiro_direction_opposite (ghost->direction);

  gboolean decides_now = tick->setup->rules.book->hunt == MAZE_HUNT_TEAM;

  if (tile->ghost_exits == 0)
    return FALSE;
  if (decides_now)
    {
      ghost->next = answer (tick, (MazeRequest){ index, ghost->frightened });
      ghost->must_reverse &= !maze_ghost_is_eyes (ghost);
    }
  if (ghost->must_reverse && (tile->ghost_exits & meiro_direction_bit (back)))
    ghost->next = back;
  ghost->must_reverse = FALSE;

  if (ghost->next != ghost->direction)
    maze_report_at (tick, MAZE_EVENT_GHOST_TURNED, ghost->position, index, 0);
  ghost->direction = ghost->next;
  ghost->look = meiro_point_move (cell, ghost->direction, 1);

  /* In a passage the arcade asks nothing, so it spends no random draw there. */
  if (!decides_now
      && (!(tile->flags & MAZE_TILE_PASSAGE)
          || maze_board_tile (tick->board, ghost->look)->ghost_exits != tile->ghost_exits))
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

static gboolean
earns_step (const MazeTick *tick, MazeGhost *ghost, MazeGhostGait gait)
{
  const MazeRules *rules = &tick->setup->rules;
  gboolean is_slowed = (maze_board_tile (tick->board, ghost->cell)->flags & MAZE_TILE_SLOW) != 0;

  if (rules->book->speeds == MAZE_SPEEDS_MASKED)
    return maze_speed_turn (&ghost->masks[is_slowed ? MAZE_GHOST_IN_TUNNEL : gait]);
  return maze_pace_turn (&ghost->earned, rules->ghost_paces[gait] / (is_slowed ? 2 : 1));
}

void
maze_ghosts_take_turns (MazeTick *tick)
{
  guint waiting = tick->state->life.stalled > 0 ? maze_team_fall_in (tick) : 0;
  for (int index = 0; index < tick->n_ghosts; index++)
    {
      MazeGhost *ghost = &tick->state->ghosts[index];
      MazeGhostGait gait = MAZE_GHOST_NORMAL;

      if (ghost->whereabouts != MAZE_OUTSIDE || (waiting & 1U << index))
        continue;
      if (maze_personality_of (index) == MAZE_CHASER)
        {
          update_elroy (tick, index);
          gait = tick->state->life.elroy;
        }
      if (earns_step (tick, ghost, ghost->frightened ? MAZE_GHOST_FRIGHTENED : gait))
        maze_ghost_advance (tick, index);
    }
}

static gboolean
follow_script (MazeTick *tick, int index, MeiroPoint *target)
{
  return tick->setup->scripts[index] != NULL && maze_scripted_target (tick, index, target);
}

/* The rulebook's. Returns FALSE for a ghost that would rather turn at random. */
static gboolean
find_target (const MazeTick *tick, int index, MeiroPoint *target)
{
  const MazeState *state = tick->state;
  MazePersonality personality = maze_personality_of (index);
  gboolean chasing = state->life.mode_flips % 2 == 1 || (personality == MAZE_CHASER && state->life.elroy > 0);
  MazeSighting sighting = {
    .player = maze_cell_of (state->life.player.position),
    .player_motion = state->life.player.motion,
    .own_look = state->ghosts[index].look,
    .chaser_look = state->ghosts[index - personality].look,
    .chaser_cell = state->ghosts[index - personality].cell,
  };

  if (chasing && tick->setup->rules.book->hunt == MAZE_HUNT_COURT)
    return maze_court_target (personality, &sighting, target);
  *target = chasing ? maze_chase_target (tick->board, personality, &sighting)
                    : maze_rest_corner (tick->board, personality);
  return TRUE;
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
flee (MazeTick *tick, int index, MeiroPoint cell, guint exits)
{
  MeiroPoint target;

  if (!tick->setup->rules.book->flees)
    return maze_steer_at_random (exits, draw_direction (tick));
  if (!follow_script (tick, index, &target))
    find_target (tick, index, &target);
  return maze_steer_away (cell, maze_board_tile (tick->board, cell)->ghost_exits, target);
}

static MeiroDirection
hunt (MazeTick *tick, int index, MeiroPoint cell, guint exits)
{
  const MazeSetup *setup = tick->setup;
  MazeGhost *ghost = &tick->state->ghosts[index];
  const MazeTile *tile = maze_board_tile (tick->board, cell);
  MeiroPoint target = maze_cell_of (tick->state->life.player.position);
  gboolean is_scripted = follow_script (tick, index, &target);

  if (!is_scripted && setup->rules.book->hunt == MAZE_HUNT_TEAM)
    {
      ghost->target = target;
      return way_out_from (setup, cell) != MAZE_ROUTE_NONE ? maze_team_steer (tick, index)
                                                           : maze_steer_toward (cell, exits, target);
    }
  ghost->has_target = is_scripted || find_target (tick, index, &target);
  if (!ghost->has_target)
    return maze_steer_by_lot (exits, &tick->state->random);

  /* Only a target that has moved is worth turning back for. Toward a still one, it would shuttle behind a
   * wall. */
  if (setup->rules.turn_back && !meiro_point_equal (target, ghost->target))
    exits = tile->ghost_exits;
  ghost->target = target;
  return maze_steer_toward (cell, maze_exits_for_hunting (tile, exits), target);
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
  if (!request.frightened && !maze_dial_holds (tick, MAZE_DIAL_COURAGE))
    {
      ghost->has_target = FALSE;
      return maze_steer_away (cell, tile->ghost_exits, maze_cell_of (tick->state->life.player.position));
    }
  return (request.frightened ? flee : hunt) (tick, request.ghost, cell, exits);
}

void
maze_ghosts_answer_requests (MazeTick *tick)
{
  for (int i = 0; i < tick->n_requests; i++)
    tick->state->ghosts[tick->requests[i].ghost].next = answer (tick, tick->requests[i]);
}
