/* Fright, and the freeze while an eaten ghost's score shows. */
#include "core/games/maze/rules/tick/tick.h"

/* In tenths of a second, by the state's clock. */
#define FREEZE_TIMER 10

/* The arcade spends a half-tick on each end of the freeze. */
enum
{
  NOT_FROZEN,
  FREEZE_BEGINNING,
  FREEZE_SHOWING,
  FREEZE_ENDED
};

void
maze_fright_begin (MazeTick *tick)
{
  tick->state->life.fright_half_ticks = tick->setup->rules.fright_half_ticks;
  tick->state->life.ghosts_eaten = 0;
  tick->state->life.fewest_steps = tick->state->life.stalled = 0;
  for (int index = 0; index < tick->n_ghosts; index++)
    tick->state->ghosts[index].frightened = tick->state->ghosts[index].must_reverse = TRUE;
  maze_state_update_sets (tick->setup, tick->state);
}

void
maze_fright_count_down (MazeTick *tick)
{
  MazeState *state = tick->state;
  gboolean anyone_frightened = FALSE;

  for (int index = 0; index < tick->n_ghosts; index++)
    anyone_frightened |= state->ghosts[index].frightened;
  if (--state->life.fright_half_ticks > 0 && anyone_frightened)
    return;

  state->life.fright_half_ticks = 0;
  for (int index = 0; index < tick->n_ghosts; index++)
    state->ghosts[index].frightened = maze_ghost_is_eyes (&state->ghosts[index]);
  maze_state_update_sets (tick->setup, state);
  maze_report (tick, MAZE_EVENT_FRIGHT_ENDED);
}

void
maze_fright_eat_ghost (MazeTick *tick, int index)
{
  MazeState *state = tick->state;

  state->phase = MAZE_PHASE_FREEZE;
  state->life.freeze_stage = FREEZE_BEGINNING;
  state->life.eaten_ghost = index;
  maze_award (tick, MAZE_EVENT_GHOST_EATEN, state->ghosts[index].position, index,
              maze_ghost_points (++state->life.ghosts_eaten));
}

gboolean
maze_fright_holds_play (MazeTick *tick)
{
  MazeLife *life = &tick->state->life;

  if (tick->state->phase != MAZE_PHASE_FREEZE)
    return FALSE;
  if (life->freeze_stage == FREEZE_BEGINNING)
    {
      life->freeze_stage = FREEZE_SHOWING;
      life->freeze_timer = FREEZE_TIMER;
    }
  else if (life->freeze_timer == 0)
    {
      life->freeze_stage = FREEZE_ENDED;
      tick->state->phase = MAZE_PHASE_PLAY;
    }
  return TRUE;
}

void
maze_fright_release_eaten_ghost (MazeTick *tick)
{
  MazeLife *life = &tick->state->life;

  if (life->freeze_stage != FREEZE_ENDED)
    return;
  life->freeze_stage = NOT_FROZEN;
  tick->state->ghosts[life->eaten_ghost].location = MAZE_RETURNING;
  maze_state_update_sets (tick->setup, tick->state);
}
