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
  const MazeRole *role = &setup->layout.cast[index];
  MazePersonality personality = role->personality;
  gboolean chasing = state->life.mode_flips % 2 == 1 || (personality == MAZE_CHASER && state->life.elroy > 0);
  const MazeGhost *chaser =
      &state->ghosts[personality == MAZE_FLANKER
                         ? maze_cast_find (setup->layout.cast, setup->layout.n_ghosts, index, MAZE_CHASER)
                         : index];
  MazeTargetInputs sighting = {
    .player = maze_cell_of (state->life.player.position),
    .player_motion = state->life.player.motion,
    .own_look = state->ghosts[index].look,
    .chaser_look = chaser->look,
    .chaser_cell = chaser->cell,
    .own_corner = role->corner,
  };

  if (chasing && setup->rules.book->hunt == MAZE_HUNT_COURT)
    return maze_court_target (personality, &sighting, target);
  *target = chasing ? maze_chase_target (&setup->layout.board, personality, &sighting) : role->corner;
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
steer_away (const MazeSetup *setup, const MazeState *state, int index, MeiroPoint cell, MeiroPoint target)
{
  const MazeBoard *board = maze_state_board (setup, state);

  return maze_steer_away (
      board, cell, maze_tile_get_ghost_exits (maze_board_tile (board, cell), state->ghosts[index].direction),
      target);
}

/* While a lock bars the way out, it paces up and down. */
static MeiroDirection
steer_out (const MazeSetup *setup, const MazeTile *tile, MeiroPoint cell, MeiroDirection heading)
{
  return maze_steer_preferring (maze_tile_get_ghost_exits (tile, heading), maze_way_out (setup, cell));
}

static MeiroDirection
flee (const MazeSetup *setup, MazeState *state, int index, MeiroPoint cell, guint exits)
{
  MeiroPoint target;

  if (!setup->rules.book->flees)
    return maze_steer_at_random (exits, draw_direction (setup, state));
  if (!follow_script (setup, state, index, &target))
    find_target (setup, state, index, &target);
  return steer_away (setup, state, index, cell, target);
}

static MeiroDirection
hunt (const MazeSetup *setup, MazeState *state, int index, MeiroPoint cell, guint exits)
{
  MazeGhost *ghost = &state->ghosts[index];
  const MazeBoard *board = maze_state_board (setup, state);
  const MazeTile *tile = maze_board_tile (board, cell);
  MeiroPoint target = maze_cell_of (state->life.player.position);
  gboolean is_scripted = follow_script (setup, state, index, &target);

  if (!is_scripted && setup->rules.book->hunt == MAZE_HUNT_TEAM)
    {
      ghost->target = target;
      return maze_way_out (setup, cell) != MAZE_ROUTE_NONE ? maze_team_steer (setup, state, index)
                                                           : maze_steer_toward (board, cell, exits, target);
    }
  ghost->has_target = is_scripted || find_target (setup, state, index, &target);
  if (!ghost->has_target)
    return maze_steer_uniformly (exits, &state->random);

  /* Turn back only if the target has moved. With a fixed target, the ghost would oscillate behind a wall. */
  if (setup->rules.turn_back && !meiro_point_equal (target, ghost->target))
    exits = maze_tile_get_ghost_exits (tile, ghost->direction);
  ghost->target = target;
  return maze_steer_toward (board, cell, maze_exits_for_hunting (tile, exits), target);
}

/* Not inlined, since it is seldom called, and from several places. */
G_NO_INLINE __attribute__ ((flatten)) MeiroDirection
maze_ghost_decide (const MazeSetup *setup, MazeState *state, MazeRequest request)
{
  MazeGhost *ghost = &state->ghosts[request.ghost];
  const MazeBoard *board = maze_ghost_board (setup, state, ghost);
  MeiroPoint cell = maze_board_wrap (board, ghost->look, 1);
  const MazeTile *tile = maze_board_tile (board, cell);
  guint exits = maze_exits_onward (tile, ghost->direction);

  ghost->escaping = ghost->escaping && maze_way_out (setup, cell) < MEIRO_N_DIRECTIONS;
  ghost->has_target = maze_ghost_is_eyes (ghost) || !(ghost->escaping || request.frightened);

  if (maze_ghost_is_eyes (ghost))
    {
      const guint8 *route = setup->ways_home[request.ghost];

      ghost->target = maze_cell_of (setup->layout.spawns[request.ghost].doorstep);
      if (route != NULL)
        return maze_steer_preferring (tile->ghost_exits,
                                      route[maze_board_index (&setup->layout.board, cell)]);
      return maze_steer_toward (board, cell, exits, ghost->target);
    }
  /* It is shut in there, and decides again if a lock opens. */
  if (G_UNLIKELY (exits == 0))
    return ghost->direction;
  if (ghost->escaping)
    return steer_out (setup, tile, cell, ghost->direction);
  if (!request.frightened && !maze_dial_holds (state, MAZE_DIAL_COURAGE))
    {
      ghost->has_target = FALSE;
      return steer_away (setup, state, request.ghost, cell, maze_cell_of (state->life.player.position));
    }
  return request.frightened ? flee (setup, state, request.ghost, cell, exits)
                            : hunt (setup, state, request.ghost, cell, exits);
}
