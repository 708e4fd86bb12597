/* Ghosts in the maze. Each turns only on a centre, and plans one cell ahead unless they hunt as a team. */
#include "core/games/maze/rules/ghosts/steering.h"
#include "core/games/maze/rules/ghosts/team.h"
#include "core/games/maze/rules/routes.h"
#include "core/games/maze/rules/tick/tick.h"

/* Heads left, or else the first open way of up, down and right. Between centres, only one axis is open. */
void
maze_ghost_enter_maze (const MazeSetup *setup, MazeGhost *ghost, MeiroPoint doorstep)
{
  const MazeBoard *board = &setup->layout.board;
  gboolean between_rows = !maze_is_centred (doorstep, MEIRO_UP);
  gboolean between_columns = !maze_is_centred (doorstep, MEIRO_LEFT);

  ghost->location = MAZE_OUTSIDE;
  ghost->look = meiro_point_move (maze_cell_of (doorstep), MEIRO_UP, between_rows);
  ghost->escaping = maze_way_out (setup, ghost->look) < MEIRO_N_DIRECTIONS;

  if (between_rows || between_columns)
    {
      ghost->direction = between_rows ? MEIRO_UP : MEIRO_LEFT;
      ghost->next =
          ghost->escaping
              ? maze_way_out (setup, ghost->look)
              : maze_steer_preferring (maze_exits_onward (board, ghost->look, ghost->direction), MEIRO_LEFT);
    }
  else
    ghost->direction = ghost->next =
        ghost->escaping
            ? maze_way_out (setup, ghost->look)
            : maze_steer_preferring (maze_board_tile (board, ghost->look)->ghost_exits, MEIRO_LEFT);
}

static int
index_of (const MazeTick *tick, const MazeGhost *ghost)
{
  return (int) (ghost - tick->state->ghosts);
}

/* Returns FALSE for a ghost that is walled in on all four sides. */
static gboolean
pass_centre (MazeTick *tick, MazeGhost *ghost)
{
  int index = index_of (tick, ghost);
  MeiroPoint cell = maze_board_wrap (tick->board, ghost->look, 1);
  const MazeTile *tile = maze_board_tile (tick->board, cell);
  MeiroDirection back = meiro_direction_opposite (ghost->direction);

  gboolean decides_now = !tick->setup->rules.book->plans_ahead;

  if (tile->ghost_exits == 0)
    return FALSE;
  if (decides_now)
    {
      ghost->next = maze_ghost_decide (tick->setup, tick->state, (MazeRequest){ index, ghost->frightened });
      ghost->must_reverse &= !maze_ghost_is_eyes (ghost);
    }
  if (ghost->must_reverse && (tile->ghost_exits & meiro_direction_bit (back)))
    ghost->next = back;
  ghost->must_reverse = FALSE;

  if (ghost->next != ghost->direction)
    maze_report_at (tick, MAZE_EVENT_GHOST_TURNED, ghost->position, index, 0);
  ghost->direction = ghost->next;
  ghost->look = meiro_point_move (cell, ghost->direction, 1);

  /* In a passage the arcade makes no decision, so it uses no random draw there. */
  if (!decides_now
      && (!(tile->flags & MAZE_TILE_PASSAGE)
          || maze_board_tile (tick->board, ghost->look)->ghost_exits != tile->ghost_exits))
    tick->requests[tick->n_requests++] = (MazeRequest){ index, ghost->frightened };
  return TRUE;
}

void
maze_ghost_advance (MazeTick *tick, MazeGhost *ghost)
{
  if (G_UNLIKELY (maze_is_centred (ghost->position, ghost->direction)) && !pass_centre (tick, ghost))
    return;
  ghost->position = meiro_point_move (ghost->position, ghost->direction, 1);
  if (G_LIKELY (meiro_point_equal (maze_cell_of (ghost->position), ghost->cell)))
    return;
  ghost->position = maze_board_wrap (tick->board, ghost->position, MAZE_CELL_PIXELS);
  ghost->cell = maze_cell_of (ghost->position);
  ghost->gait = maze_state_gait (tick->setup, tick->state, index_of (tick, ghost));
  tick->state->life.sets.are_apart = FALSE;
}

static gboolean
is_elroy_due (const MazeTick *tick)
{
  return maze_state_food_left (tick->setup, tick->state)
         <= tick->setup->rules.elroy_food_left[tick->state->life.elroy];
}

/* With little food left and the Wanderer out of the home, a moving Chaser speeds up and stops scattering. */
static void
update_elroy (MazeTick *tick, guint moving)
{
  MazeState *state = tick->state;

  if (tick->n_ghosts > MAZE_WANDERER && state->ghosts[MAZE_WANDERER].location == MAZE_AT_HOME)
    return;
  maze_for_each (index, moving)
    while (maze_personality_of (index) == MAZE_CHASER && is_elroy_due (tick))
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
  return tick->setup->rules.ghost_paces[maze_state_open_gait (tick->state, index)]
         / (tick->state->ghosts[index].gait == MAZE_GHOST_IN_TUNNEL ? 2 : 1);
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

  if (G_LIKELY (tick->setup->rules.book->speeds == MAZE_SPEEDS_MASKED))
    {
      for (MazeGhost *ghost = state->ghosts; moving != 0; ghost++, moving >>= 1)
        if ((moving & 1) && maze_speed_turn (&ghost->masks[ghost->gait]))
          maze_ghost_advance (tick, ghost);
      return;
    }
  maze_for_each (index, moving)
    if (maze_pace_turn (&state->ghosts[index].earned, pace_of (tick, index)))
      maze_ghost_advance (tick, &state->ghosts[index]);
}

void
maze_ghosts_answer_requests (MazeTick *tick)
{
  for (int i = 0; i < tick->n_requests; i++)
    tick->state->ghosts[tick->requests[i].ghost].next =
        maze_ghost_decide (tick->setup, tick->state, tick->requests[i]);
}
