/* Ghosts indoors: waiting, being let out, and coming back as eyes. */
#include "core/games/maze/rules/routes.h"
#include "core/games/maze/rules/tick/tick.h"

#define GRACE_HALF_TICKS 90
#define GRACE_PIXELS 24

/* Ghosts leave after passing their seat 4, 8 and 16 times, and this many more for each further ghost. */
#define BOBS_PER_GHOST 8

/* A rank is a place in the order of leaving home. */
static MazeGhost *
get_ranked (const MazeTick *tick, int rank)
{
  return &tick->state->ghosts[tick->setup->housed[rank]];
}

static gboolean
is_at_home (const MazeTick *tick, int rank)
{
  return get_ranked (tick, rank)->location == MAZE_AT_HOME;
}

static void
sit (MazeGhost *ghost, const MazeSpawn *spawn, MeiroDirection direction)
{
  ghost->location = MAZE_AT_HOME;
  ghost->direction = direction;
  ghost->cell = ghost->look = maze_cell_of (spawn->seat);
}

void
maze_house_place_ghost (const MazeSetup *setup, MazeState *state, int index)
{
  MazeGhost *ghost = &state->ghosts[index];
  const MazeSpawn *spawn = &setup->layout.spawns[index];

  if (spawn->sits)
    {
      ghost->position = spawn->seat;
      /* The middle ghosts bob in the opposite direction to the outer ones. */
      sit (ghost, spawn,
           maze_usual_personality (spawn->rank) <= MAZE_AMBUSHER ? meiro_direction_opposite (spawn->home->out)
                                                                 : spawn->home->out);
      ghost->location = maze_spawn_waits (spawn) ? MAZE_AT_HOME : MAZE_LEAVING;
    }
  else
    {
      ghost->position = spawn->doorstep;
      ghost->cell = maze_cell_of (spawn->doorstep);
      maze_ghost_enter_maze (setup, state, ghost, spawn->doorstep);
    }
}

/* Food counts for the first ghost in the unbroken run of waiting ghosts at the end of the list. */
void
maze_house_count_food (MazeTick *tick)
{
  int first = tick->setup->n_housed;

  tick->state->life.sets.is_queue_settled = FALSE;

  if (tick->state->life.counting_together)
    {
      tick->state->life.shared_food++;
      return;
    }
  while (first > 1 && is_at_home (tick, first - 1))
    first--;
  if (first < tick->setup->n_housed)
    get_ranked (tick, first)->food_counted++;
}

/* After a death, ghosts leave at exact values of a shared count. The fourth's value only ends sharing. */
static void
release_by_shared_count (MazeTick *tick)
{
  MazeLife *life = &tick->state->life;
  const int *counts = tick->setup->rules.shared_release_food;
  int n_housed = tick->setup->n_housed;

  for (int rank = MAZE_AMBUSHER; rank < MIN (n_housed, MAZE_WANDERER); rank++)
    if (life->shared_food == counts[rank] && is_at_home (tick, rank))
      get_ranked (tick, rank)->location = MAZE_LEAVING;

  if (life->shared_food == counts[MAZE_WANDERER]
      && (n_housed <= MAZE_WANDERER || is_at_home (tick, MAZE_WANDERER)))
    {
      life->counting_together = life->sets.is_queue_settled = FALSE;
      life->shared_food = 0;
    }
}

void
maze_house_release_by_food (MazeTick *tick)
{
  if (G_LIKELY (tick->state->life.sets.is_queue_settled) || tick->setup->rules.book->leaves_by_bobbing)
    return;
  tick->state->life.sets.is_queue_settled = TRUE;
  if (tick->state->life.counting_together)
    {
      release_by_shared_count (tick);
      return;
    }
  for (int rank = 1; rank < tick->setup->n_housed; rank++)
    if (is_at_home (tick, rank)
        && get_ranked (tick, rank)->food_counted >= tick->setup->rules.release_food[rank])
      get_ranked (tick, rank)->location = MAZE_LEAVING;
}

void
maze_house_release_when_idle (MazeTick *tick)
{
  MazeLife *life = &tick->state->life;

  life->idle_ticks = tick->state->food_eaten == life->food_seen ? life->idle_ticks + 1 : 0;
  if (life->idle_ticks < tick->setup->rules.idle_ticks || tick->setup->rules.book->leaves_by_bobbing)
    return;

  life->idle_ticks = 0;
  for (int rank = 1; rank < tick->setup->n_housed; rank++)
    if (is_at_home (tick, rank))
      {
        get_ranked (tick, rank)->location = MAZE_LEAVING;
        return;
      }
}

static void
move_pixel (MazeGhost *ghost, MeiroDirection direction)
{
  ghost->direction = direction;
  ghost->position = meiro_point_move (ghost->position, direction, 1);
}

/* Moves one pixel across the door's axis, to line up with `toward`. Returns FALSE if already in line. */
static gboolean
move_sideways (MazeGhost *ghost, const MazeHome *home, MeiroPoint toward)
{
  MeiroDirection side = meiro_direction_clockwise (home->out);
  int lead = meiro_point_lead (ghost->position, toward, side);

  if (lead != 0)
    move_pixel (ghost, lead > 0 ? side : meiro_direction_opposite (side));
  return lead != 0;
}

static void
bob (MazeTick *tick, int index)
{
  MazeGhost *ghost = &tick->state->ghosts[index];
  const MazeSpawn *spawn = &tick->setup->layout.spawns[index];

  if (G_UNLIKELY (meiro_point_lead (spawn->seat, ghost->position, ghost->direction) >= spawn->bob))
    ghost->direction = meiro_direction_opposite (ghost->direction);
  ghost->position = meiro_point_move (ghost->position, ghost->direction, 1);
  if (tick->setup->rules.book->leaves_by_bobbing && meiro_point_equal (ghost->position, spawn->seat)
      && ++ghost->bobs == MAX ((spawn->rank - 1) * BOBS_PER_GHOST, BOBS_PER_GHOST / 2))
    ghost->location = MAZE_LEAVING;
}

static void
leave (MazeTick *tick, int index)
{
  MazeGhost *ghost = &tick->state->ghosts[index];
  const MazeSpawn *spawn = &tick->setup->layout.spawns[index];

  if (!move_sideways (ghost, spawn->home, spawn->doorstep))
    move_pixel (ghost, spawn->home->out);
  if (meiro_point_equal (ghost->position, spawn->doorstep))
    {
      maze_ghost_enter_maze (tick->setup, tick->state, ghost, spawn->doorstep);
      maze_state_update_sets (tick->setup, tick->state);
      maze_report_at (tick, MAZE_EVENT_GHOST_OUT, ghost->position, index, 0);
    }
}

void
maze_house_move_ghosts (MazeTick *tick)
{
  MazeLife *life = &tick->state->life;

  life->house_moves = !life->house_moves;
  if (life->house_moves && tick->setup->rules.book->speeds != MAZE_SPEEDS_FLAT)
    return;

  maze_for_each (index, life->sets.indoors)
    if (tick->state->ghosts[index].location == MAZE_AT_HOME
        && maze_spawn_waits (&tick->setup->layout.spawns[index]))
      bob (tick, index);
    else
      leave (tick, index);
}

static void
revive (MazeTick *tick, int index)
{
  MazeGhost *ghost = &tick->state->ghosts[index];
  const MazeSpawn *spawn = &tick->setup->layout.spawns[index];

  ghost->frightened = FALSE;
  if (spawn->home != NULL)
    sit (ghost, spawn, meiro_direction_opposite (spawn->home->out));
  else
    maze_ghost_enter_maze (tick->setup, tick->state, ghost, spawn->doorstep);
  if (spawn->home != NULL && tick->setup->rules.book->leaves_by_bobbing)
    ghost->location = MAZE_LEAVING;
  maze_state_update_sets (tick->setup, tick->state);
  maze_report_at (tick, MAZE_EVENT_GHOST_REVIVED, ghost->position, index, 0);
}

/* Moves in to the far end of the bob, and then sideways to the seat. */
static void
enter (MazeTick *tick, int index)
{
  MazeGhost *ghost = &tick->state->ghosts[index];
  const MazeSpawn *spawn = &tick->setup->layout.spawns[index];
  MeiroDirection in = meiro_direction_opposite (spawn->home->out);
  MeiroPoint goal = meiro_point_move (spawn->seat, in, spawn->bob);

  if (meiro_point_lead (ghost->position, goal, in) > 0)
    move_pixel (ghost, in);
  else
    move_sideways (ghost, spawn->home, goal);
  if (meiro_point_equal (ghost->position, goal))
    revive (tick, index);
}

/* A ghost cell is in the open, so eyes wait briefly for a nearby player to get clear. */
static void
revive_on_cell (MazeTick *tick, int index)
{
  MazeGhost *ghost = &tick->state->ghosts[index];
  gboolean player_is_near = meiro_point_distance_squared (ghost->position, tick->state->life.player.position)
                            < GRACE_PIXELS * GRACE_PIXELS;

  if (player_is_near && ghost->grace++ < GRACE_HALF_TICKS)
    return;
  ghost->grace = 0;
  revive (tick, index);
}

/* Portals can lead into a corner that has no way back. Eyes that end up there are put on their doorstep. */
static void
head_for_home (MazeTick *tick, int index)
{
  MazeGhost *ghost = &tick->state->ghosts[index];
  MeiroPoint doorstep = tick->setup->layout.spawns[index].doorstep;
  const guint8 *route = tick->setup->ways_home[index];

  if (route == NULL || maze_route_covers (tick->board, route, maze_board_wrap (tick->board, ghost->look, 1)))
    maze_ghost_advance (tick, ghost);
  else
    {
      ghost->position = doorstep;
      ghost->cell = ghost->look = maze_cell_of (doorstep);
    }
  if (meiro_point_equal (ghost->position, doorstep))
    ghost->location = MAZE_ENTERING;
}

static void
move_eyes (MazeTick *tick, int index)
{
  MazeGhost *ghost = &tick->state->ghosts[index];

  if (ghost->location == MAZE_ENTERING && tick->setup->layout.spawns[index].home == NULL)
    revive_on_cell (tick, index);
  else if (ghost->location == MAZE_ENTERING && maze_pace_turn (&ghost->earned, tick->setup->rules.eyes_pace))
    enter (tick, index);
  else if (ghost->location == MAZE_RETURNING)
    for (int turns = maze_count_ground_turns (tick, ghost->cell, &ghost->spare_half);
         turns > 0 && ghost->location == MAZE_RETURNING; turns--)
      if (maze_pace_turn (&ghost->earned, tick->setup->rules.eyes_pace))
        head_for_home (tick, index);
}

void
maze_house_move_eyes (MazeTick *tick)
{
  maze_for_each (index, tick->state->life.sets.eyes)
    move_eyes (tick, index);
}
