#include "core/games/maze/rules/ghosts/scripted.h"

static MazeActor
sight_ghost (const MazeGhost *ghost)
{
  return (MazeActor){ maze_cell_of (ghost->position), ghost->look, ghost->direction };
}

gboolean
maze_scripted_target (const MazeSetup *setup, MazeState *state, int index, MeiroPoint *target)
{
  MazeSituation situation = {
    .board = maze_state_board (setup, state),
    .cast = setup->layout.cast,
    .player = maze_actor_at (maze_cell_of (state->life.player.position), state->life.player.motion),
    .n_ghosts = setup->layout.n_ghosts,
    .me = index,
    .home = maze_cell_of (setup->layout.spawns[index].doorstep),
    .chase = state->life.mode_flips % 2 == 1,
    .fright = state->life.fright_half_ticks > 0,
    .elroy = state->life.elroy,
    .food = maze_state_food_left (setup, state),
    .seconds = (int) ((gint64) state->tick * MEIRO_TICK_MICROSECONDS / G_USEC_PER_SEC),
  };

  for (int ghost = 0; ghost < setup->layout.n_ghosts; ghost++)
    situation.ghosts[ghost] = sight_ghost (&state->ghosts[ghost]);

  MazeAim aim = maze_script_run (setup->scripts[index], &situation, maze_state_memory (setup, state, index),
                                 &state->random);

  if (aim.has_target)
    *target = aim.target;
  return aim.has_target;
}
