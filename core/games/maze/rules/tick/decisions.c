/* Decides which way a ghost goes from the next cell centre. */
#include "core/games/maze/rules/ghosts/scripted.h"
#include "core/games/maze/rules/ghosts/steering.h"
#include "core/games/maze/rules/ghosts/team.h"
#include "core/games/maze/rules/routes.h"
#include "core/games/maze/rules/tick/tick.h"

static gboolean
follow_script (const MazeSetup *setup, MazeState *state, int index, MeiroPoint *target)
{
  return setup->scripts[index] != NULL && maze_scripted_target (setup, state, index, target);
}

/* Finds the rulebook's target. Returns FALSE if the ghost should turn at random instead. */
static gboolean
find_target (const MazeSetup *setup, const MazeState *state, int index, MeiroPoint *target)
{
  MazePersonality personality = maze_personality_of (index);
  gboolean chasing = state->life.mode_flips % 2 == 1 || (personality == MAZE_CHASER && state->life.elroy > 0);
  MazeTargetInputs sighting = {
    .player = maze_cell_of (state->life.player.position),
    .player_motion = state->life.player.motion,
    .own_look = state->ghosts[index].look,
    .chaser_look = state->ghosts[index - personality].look,
    .chaser_cell = state->ghosts[index - personality].cell,
  };

  if (chasing && setup->rules.book->hunt == MAZE_HUNT_COURT)
    return maze_court_target (personality, &sighting, target);
  *target = chasing ? maze_chase_target (&setup->layout.board, personality, &sighting)
                    : maze_scatter_corner (&setup->layout.board, personality);
  return TRUE;
}

static MeiroDirection
draw_direction (const MazeSetup *setup, MazeState *state)
{
  if (state->draws_used < setup->n_draws)
    return setup->draws[state->draws_used++];
  return meiro_random_below (&state->random, MEIRO_N_DIRECTIONS);
}

static MeiroDirection
flee (const MazeSetup *setup, MazeState *state, int index, MeiroPoint cell, guint exits)
{
  MeiroPoint target;

  if (!setup->rules.book->flees)
    return maze_steer_at_random (exits, draw_direction (setup, state));
  if (!follow_script (setup, state, index, &target))
    find_target (setup, state, index, &target);
  return maze_steer_away (cell, maze_board_tile (&setup->layout.board, cell)->ghost_exits, target);
}

static MeiroDirection
hunt (const MazeSetup *setup, MazeState *state, int index, MeiroPoint cell, guint exits)
{
  MazeGhost *ghost = &state->ghosts[index];
  const MazeTile *tile = maze_board_tile (&setup->layout.board, cell);
  MeiroPoint target = maze_cell_of (state->life.player.position);
  gboolean is_scripted = follow_script (setup, state, index, &target);

  if (!is_scripted && setup->rules.book->hunt == MAZE_HUNT_TEAM)
    {
      ghost->target = target;
      return maze_way_out (setup, cell) != MAZE_ROUTE_NONE ? maze_team_steer (setup, state, index)
                                                           : maze_steer_toward (cell, exits, target);
    }
  ghost->has_target = is_scripted || find_target (setup, state, index, &target);
  if (!ghost->has_target)
    return maze_steer_uniformly (exits, &state->random);

  /* Turn back only if the target has moved. With a fixed target, the ghost would oscillate behind a wall. */
  if (setup->rules.turn_back && !meiro_point_equal (target, ghost->target))
    exits = tile->ghost_exits;
  ghost->target = target;
  return maze_steer_toward (cell, maze_exits_for_hunting (tile, exits), target);
}

/* Not inlined, since it is seldom called, and from several places. */
G_NO_INLINE __attribute__ ((flatten)) MeiroDirection
maze_ghost_decide (const MazeSetup *setup, MazeState *state, MazeRequest request)
{
  MazeGhost *ghost = &state->ghosts[request.ghost];
  MeiroPoint cell = maze_board_wrap (&setup->layout.board, ghost->look, 1);
  const MazeTile *tile = maze_board_tile (&setup->layout.board, cell);
  guint exits = maze_exits_onward (&setup->layout.board, cell, ghost->direction);

  ghost->escaping = ghost->escaping && maze_way_out (setup, cell) < MEIRO_N_DIRECTIONS;
  ghost->has_target = maze_ghost_is_eyes (ghost) || !(ghost->escaping || request.frightened);

  if (maze_ghost_is_eyes (ghost))
    {
      const guint8 *route = setup->ways_home[request.ghost];

      ghost->target = maze_cell_of (setup->layout.spawns[request.ghost].doorstep);
      if (route != NULL)
        return maze_steer_preferring (tile->ghost_exits,
                                      route[maze_board_index (&setup->layout.board, cell)]);
      return maze_steer_toward (cell, exits, ghost->target);
    }
  if (ghost->escaping)
    return maze_way_out (setup, cell);
  if (!request.frightened && !maze_dial_holds (state, MAZE_DIAL_COURAGE))
    {
      ghost->has_target = FALSE;
      return maze_steer_away (cell, tile->ghost_exits, maze_cell_of (state->life.player.position));
    }
  return request.frightened ? flee (setup, state, request.ghost, cell, exits)
                            : hunt (setup, state, request.ghost, cell, exits);
}
