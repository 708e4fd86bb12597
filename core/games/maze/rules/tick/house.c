/* Ghosts indoors: waiting, being let out, and coming back as eyes. */
#include "core/games/maze/rules/tick/tick.h"

#define GRACE_HALF_TICKS 90
#define GRACE_PIXELS 24

/* Ghosts leave after passing their seat 4, 8 and 16 times, and this many more for each further ghost. */
#define BOBS_PER_GHOST 8

static gboolean
is_at_home (const MazeTick *tick, int index)
{
  return tick->state->ghosts[index].location == MAZE_AT_HOME;
}

static void
sit (MazeGhost *ghost, const MazeSpawn *spawn, MeiroDirection direction)
{
  ghost->location = MAZE_AT_HOME;
  ghost->direction = direction;
  ghost->cell = ghost->look = maze_cell_of (spawn->seat);
}

void
maze_house_place_ghost (const MazeSetup *setup, MazeGhost *ghost, int index)
{
  const MazeSpawn *spawn = &setup->layout.spawns[index];

  if (spawn->waits)
    {
      ghost->position = spawn->seat;
      /* The middle ghosts bob in the opposite direction to the outer ones. */
      sit (ghost, spawn,
           maze_personality_of (index) <= MAZE_AMBUSHER ? meiro_direction_opposite (spawn->home->out)
                                                        : spawn->home->out);
    }
  else
    {
      ghost->position = spawn->doorstep;
      ghost->cell = maze_cell_of (spawn->doorstep);
      maze_ghost_enter_maze (setup, ghost, spawn->doorstep);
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
    tick->state->ghosts[first].food_counted++;
}

/* After a death, ghosts leave at exact values of a shared count. The Wanderer's value only ends sharing. */
static void
release_by_shared_count (MazeTick *tick)
{
  MazeLife *life = &tick->state->life;
  const int *counts = tick->setup->rules.shared_release_food;
  int n_housed = tick->setup->n_housed;

  for (int index = MAZE_AMBUSHER; index < MIN (n_housed, MAZE_WANDERER); index++)
    if (life->shared_food == counts[index] && is_at_home (tick, index))
      tick->state->ghosts[index].location = MAZE_LEAVING;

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
  for (int index = 1; index < tick->setup->n_housed; index++)
    if (is_at_home (tick, index)
        && tick->state->ghosts[index].food_counted >= tick->setup->rules.release_food[index])
      tick->state->ghosts[index].location = MAZE_LEAVING;
}

void
maze_house_release_when_idle (MazeTick *tick)
{
  MazeLife *life = &tick->state->life;

  life->idle_ticks = tick->state->food_eaten == life->food_seen ? life->idle_ticks + 1 : 0;
  if (life->idle_ticks < tick->setup->rules.idle_ticks || tick->setup->rules.book->leaves_by_bobbing)
    return;

  life->idle_ticks = 0;
  for (int index = 1; index < tick->setup->n_housed; index++)
    if (is_at_home (tick, index))
      {
        tick->state->ghosts[index].location = MAZE_LEAVING;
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

  if (G_UNLIKELY (meiro_point_lead (spawn->seat, ghost->position, ghost->direction) >= spawn->home->bob))
    ghost->direction = meiro_direction_opposite (ghost->direction);
  ghost->position = meiro_point_move (ghost->position, ghost->direction, 1);
  if (tick->setup->rules.book->leaves_by_bobbing && meiro_point_equal (ghost->position, spawn->seat)
      && ++ghost->bobs == MAX ((index - 1) * BOBS_PER_GHOST, BOBS_PER_GHOST / 2))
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
      maze_ghost_enter_maze (tick->setup, ghost, spawn->doorstep);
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
    if (is_at_home (tick, index) && tick->setup->layout.spawns[index].waits)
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
    maze_ghost_enter_maze (tick->setup, ghost, spawn->doorstep);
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
  MeiroPoint goal = meiro_point_move (spawn->seat, in, spawn->home->bob);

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

void
maze_house_move_eyes (MazeTick *tick)
{
  maze_for_each (index, tick->state->life.sets.eyes)
    {
      MazeGhost *ghost = &tick->state->ghosts[index];
      const MazeSpawn *spawn = &tick->setup->layout.spawns[index];

      if (ghost->location == MAZE_ENTERING && spawn->home == NULL)
        revive_on_cell (tick, index);
      else if (!maze_pace_turn (&ghost->earned, tick->setup->rules.eyes_pace))
        continue;
      else if (ghost->location == MAZE_ENTERING)
        enter (tick, index);
      else
        {
          maze_ghost_advance (tick, ghost);
          if (meiro_point_equal (ghost->position, spawn->doorstep))
            ghost->location = MAZE_ENTERING;
        }
    }
}
