/* Ghosts in the maze. Each turns only on a centre, and plans one cell ahead unless they hunt as a team. */
#include "core/games/maze/rules/ghosts/steering.h"
#include "core/games/maze/rules/ghosts/team.h"
#include "core/games/maze/rules/routes.h"
#include "core/games/maze/rules/tick/tick.h"

/* Heads left, or else the first open way of up, down and right. Between centres, only one axis is open. */
void
maze_ghost_enter_maze (const MazeSetup *setup, const MazeState *state, MazeGhost *ghost, MeiroPoint doorstep)
{
  gboolean between_rows = !maze_is_centred (doorstep, MEIRO_UP);
  gboolean between_columns = !maze_is_centred (doorstep, MEIRO_LEFT);

  ghost->location = MAZE_OUTSIDE;
  ghost->look = meiro_point_move (maze_cell_of (doorstep), MEIRO_UP, between_rows);
  ghost->escaping = maze_way_out (setup, ghost->look) < MEIRO_N_DIRECTIONS;

  const MazeTile *tile = maze_board_tile (maze_state_board (setup, state), ghost->look);
  MeiroDirection first = maze_steer_preferring (
      tile->ghost_exits, ghost->escaping ? maze_way_out (setup, ghost->look) : MEIRO_LEFT);

  ghost->direction = between_rows ? MEIRO_UP : between_columns ? MEIRO_LEFT : first;
  ghost->next = (between_rows || between_columns) && !ghost->escaping
                    ? maze_steer_preferring (maze_exits_onward (tile, ghost->direction), MEIRO_LEFT)
                    : first;
}

static int
index_of (const MazeTick *tick, const MazeGhost *ghost)
{
  return (int) (ghost - tick->state->ghosts);
}

/* Returns FALSE for a ghost that has no step open. */
static gboolean
pass_centre (MazeTick *tick, MazeGhost *ghost)
{
  int index = index_of (tick, ghost);
  const MazeBoard *board = tick->is_plain ? tick->board : maze_ghost_board (tick->setup, tick->state, ghost);
  MeiroPoint cell = maze_board_wrap (board, ghost->look, 1);
  const MazeTile *tile = maze_board_tile (board, cell);
  MeiroDirection back = meiro_direction_opposite (ghost->direction);

  gboolean decides_now = !tick->setup->rules.book->plans_ahead;

  if (tile->ghost_exits == 0)
    return FALSE;
  /* A ghost that was shut in has no plan. */
  if (decides_now || (!tick->is_plain && !(tile->ghost_exits & meiro_direction_bit (ghost->next))))
    {
      ghost->next = maze_ghost_decide (tick->setup, tick->state, (MazeRequest){ index, ghost->frightened });
      ghost->must_reverse &= !maze_ghost_is_eyes (ghost);
    }
  if (ghost->must_reverse
      && (maze_tile_get_ghost_exits (tile, ghost->direction) & meiro_direction_bit (back)))
    ghost->next = back;
  ghost->must_reverse = FALSE;

  if (ghost->next != ghost->direction)
    maze_report_at (tick, MAZE_EVENT_GHOST_TURNED, ghost->position, index, 0);
  ghost->direction = ghost->next;
  ghost->look = maze_board_look (board, cell, ghost->direction);

  /* In a passage the arcade makes no decision, so it uses no random draw there. */
  if (!decides_now
      && (!(tile->flags & MAZE_TILE_PASSAGE)
          || maze_board_tile (board, ghost->look)->ghost_exits != tile->ghost_exits))
    tick->requests[tick->n_requests++] = (MazeRequest){ index, ghost->frightened };
  return TRUE;
}

static void
enter_cell (MazeTick *tick, MazeGhost *ghost)
{
  ghost->cell = maze_cell_of (ghost->position);
  ghost->gait = maze_state_gait (tick->setup, tick->state, index_of (tick, ghost));
  tick->state->life.sets.are_apart = FALSE;
}

/* One pixel. Returns whether it moved. */
static gboolean
move_on (MazeTick *tick, MazeGhost *ghost)
{
  if (G_UNLIKELY (maze_is_centred (ghost->position, ghost->direction)) && !pass_centre (tick, ghost))
    return FALSE;
  ghost->position = meiro_point_move (ghost->position, ghost->direction, 1);
  if (G_LIKELY (meiro_point_equal (maze_cell_of (ghost->position), ghost->cell)))
    return TRUE;
  ghost->position = maze_board_wrap (tick->board, ghost->position, MAZE_CELL_PIXELS);
  enter_cell (tick, ghost);
  return TRUE;
}

void
maze_ghost_advance (MazeTick *tick, MazeGhost *ghost)
{
  if (move_on (tick, ghost) && !tick->is_plain
      && maze_cross_portal (tick, &ghost->position, ghost->direction, index_of (tick, ghost)))
    enter_cell (tick, ghost);
}

static gboolean
is_elroy_due (const MazeTick *tick)
{
  return maze_state_food_left (tick->setup, tick->state)
         <= tick->setup->rules.elroy_food_left[tick->state->life.elroy];
}

/* With little food left and the fourth ghost out of the home, a moving Chaser speeds up and stops scattering.
 */
static void
update_elroy (MazeTick *tick, guint moving)
{
  MazeState *state = tick->state;

  if (tick->setup->n_housed > MAZE_WANDERER
      && state->ghosts[tick->setup->housed[MAZE_WANDERER]].location == MAZE_AT_HOME)
    return;
  maze_for_each (index, moving)
    while (tick->setup->layout.cast[index].personality == MAZE_CHASER && is_elroy_due (tick))
      {
        state->life.elroy++;
        maze_state_update_sets (tick->setup, state);
        maze_report_at (tick, MAZE_EVENT_ELROY, state->ghosts[index].position, index, 0);
      }
}

/* A tunnel halves the ghost's pace. */
static int
pace_of (const MazeTick *tick, int index)
{
  return tick->setup->rules.ghost_paces[index][maze_state_open_gait (tick->setup, tick->state, index)]
         / (tick->state->ghosts[index].gait == MAZE_GHOST_IN_TUNNEL ? 2 : 1);
}

static void
take_turn_on_ground (MazeTick *tick, int index)
{
  MazeGhost *ghost = &tick->state->ghosts[index];
  gboolean is_masked = tick->setup->rules.book->speeds == MAZE_SPEEDS_MASKED;

  for (int turns = maze_count_ground_turns (tick, ghost->cell, &ghost->spare_half); turns > 0; turns--)
    if (is_masked ? maze_speed_turn (&ghost->masks[ghost->gait])
                  : maze_pace_turn (&ghost->earned, pace_of (tick, index)))
      maze_ghost_advance (tick, ghost);
}

void
maze_ghosts_take_turns (MazeTick *tick)
{
  MazeState *state = tick->state;
  guint moving = state->life.sets.outside;

  if (G_UNLIKELY (state->life.stalled > 0))
    moving &= ~maze_team_synchronise (tick->setup, state);
  if (G_UNLIKELY (is_elroy_due (tick)))
    update_elroy (tick, moving);

  if (tick->is_plain)
    {
      for (MazeGhost *ghost = state->ghosts; moving != 0; ghost++, moving >>= 1)
        if ((moving & 1) && maze_speed_turn (&ghost->masks[ghost->gait]))
          move_on (tick, ghost);
      return;
    }
  maze_for_each (index, moving)
    take_turn_on_ground (tick, index);
}

void
maze_ghosts_answer_requests (MazeTick *tick)
{
  for (int i = 0; i < tick->n_requests; i++)
    tick->state->ghosts[tick->requests[i].ghost].next =
        maze_ghost_decide (tick->setup, tick->state, tick->requests[i]);
}
