#include "core/games/maze/rules/state.h"

void
maze_state_call_roll (const MazeSetup *setup, MazeState *state)
{
  MazeRoll roll = { 0 };

  for (int index = 0; index < setup->survey.n_ghosts; index++)
    {
      MazeGhost *ghost = &state->ghosts[index];

      roll.indoors |= (ghost->whereabouts < MAZE_OUTSIDE) << index;
      roll.outside |= (ghost->whereabouts == MAZE_OUTSIDE) << index;
      roll.eyes |= maze_ghost_is_eyes (ghost) << index;
      ghost->gait = maze_state_gait (setup, state, index);
    }
  state->life.roll = roll;
}
