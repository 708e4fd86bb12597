/* Collisions between the player and the ghosts. */
#include "core/games/maze/rules/tick/tick.h"

#define GRAZE_PIXELS 3

static int
period_of (int side)
{
  return (side + 2 * MAZE_HIDDEN_CELLS) * MAZE_CELL_PIXELS;
}

/* An extra test, used only during fright. It hits when the ghost is slightly below and to the left. */
static gboolean
grazes (const MazeBoard *board, MeiroPoint ghost, MeiroPoint player)
{
  int period = period_of (board->width);

  return ghost.y >= player.y && ghost.y - player.y <= GRAZE_PIXELS
         && (player.x - ghost.x + period) % period <= GRAZE_PIXELS;
}

static int
gap (int a, int b, int side)
{
  return MIN (ABS (a - b), period_of (side) - ABS (a - b));
}

static int
find_touch (const MazeTick *tick, int reach)
{
  MeiroPoint player = tick->state->life.player.position;

  for (int index = tick->n_ghosts - 1; index >= 0; index--)
    {
      const MazeGhost *ghost = &tick->state->ghosts[index];

      if (!maze_ghost_is_eyes (ghost)
          && gap (ghost->position.x, player.x, tick->board->width)
                     + gap (ghost->position.y, player.y, tick->board->height)
                 <= reach)
        return index;
    }
  return MEIRO_NOBODY;
}

int
maze_find_collision (MazeTick *tick)
{
  MazeState *state = tick->state;
  MeiroPoint player = state->life.player.position;

  if (tick->setup->rules.book->touch_pixels > 0)
    return find_touch (tick, tick->setup->rules.book->touch_pixels);

  int met = MEIRO_NOBODY;
  MeiroPoint cell = maze_cell_of (player);

  /* The last of several ghosts wins. Ghosts indoors are skipped, since the player cannot be on a seat. */
  maze_for_each (index, state->life.sets.outside)
    if (G_UNLIKELY (meiro_point_equal (state->ghosts[index].cell, cell)))
      met = index;
  state->life.sets.are_apart = met == MEIRO_NOBODY && state->life.fright_half_ticks == 0;
  if (met != MEIRO_NOBODY || state->life.sets.are_apart)
    return met;

  maze_for_each (index, state->life.sets.outside | state->life.sets.indoors)
    if (grazes (tick->board, state->ghosts[index].position, player))
      met = index;
  return met;
}
