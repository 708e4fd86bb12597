#include "core/games/maze/rules/state.h"

void
maze_state_update_sets (const MazeSetup *setup, MazeState *state)
{
  MazeGhostSets sets = { 0 };

  for (int index = 0; index < setup->layout.n_ghosts; index++)
    {
      MazeGhost *ghost = &state->ghosts[index];

      sets.indoors |= (ghost->location < MAZE_OUTSIDE) << index;
      sets.outside |= (ghost->location == MAZE_OUTSIDE) << index;
      sets.eyes |= maze_ghost_is_eyes (ghost) << index;
      ghost->gait = maze_state_gait (setup, state, index);
    }
  state->life.sets = sets;
}
