#include "core/games/maze/rules/carry-over.h"

#include "core/games/maze/rules/ghosts/steering.h"
#include "core/games/maze/rules/routes.h"
#include "core/games/maze/rules/tick/tick.h"

static gboolean
is_on_board (const MazeBoard *board, MeiroPoint cell)
{
  return meiro_rect_contains (
      meiro_rect_grow ((MeiroRect){ 0, 0, board->width, board->height }, MAZE_HIDDEN_CELLS), cell);
}

static gboolean
is_covered (const MazeBoard *board, const guint8 *route, MeiroPoint cell)
{
  return is_on_board (board, cell) && maze_route_covers (board, route, cell);
}

/* The nearest centre of a cell that the player can reach. */
static MeiroPoint
nearest_centre (const MazeSetup *setup, MeiroPoint pixel)
{
  MeiroPoint nearest = setup->player_start;
  int least = G_MAXINT;

  for (int node = 0; node < setup->graph.n_nodes; node++)
    {
      MeiroPoint cell = setup->graph.nodes[node].cell;
      int distance = meiro_point_distance_squared (maze_centre_of (cell), pixel);

      if (distance < least && maze_route_covers (&setup->layout.board, setup->layout.way_to_player, cell))
        {
          least = distance;
          nearest = maze_centre_of (cell);
        }
    }
  return nearest;
}

/* Whether the pixel is off its cell's centre only toward open exits. */
static gboolean
is_in_lane (MeiroPoint pixel, guint exits)
{
  maze_for_each (way, ~exits & 0xF)
    if (meiro_point_lead (maze_centre_of (maze_cell_of (pixel)), pixel, way) > 0)
      return FALSE;
  return TRUE;
}

/* How far the edit has moved the cell under a pixel, in cells. */
static MeiroPoint
shift_at (const MeiroAlignment *alignment, MeiroPoint pixel)
{
  MeiroPoint from = maze_cell_of (pixel);
  MeiroPoint to = meiro_alignment_follow (alignment, from);

  return (MeiroPoint){ to.x - from.x, to.y - from.y };
}

static MeiroPoint
shifted (MeiroPoint point, MeiroPoint shift, int unit)
{
  return (MeiroPoint){ point.x + shift.x * unit, point.y + shift.y * unit };
}

static void
carry_food (const MazeSetup *setup, MazeState *state, const MazeSetup *old_setup, const MazeState *old,
            const MeiroAlignment *alignment)
{
  const MazeBoard *old_board = &old_setup->layout.board;

  state->food_eaten = 0;
  for (MeiroPoint at = { 0, 0 }; at.y < old_board->height; at.y++)
    for (at.x = 0; at.x < old_board->width; at.x++)
      {
        if (!meiro_alignment_keeps (alignment, at))
          continue;

        const MazeTile *tile = maze_board_tile (&setup->layout.board, meiro_alignment_follow (alignment, at));
        const MazeTile *was = maze_board_tile (old_board, at);

        if (tile->food != MAZE_NO_FOOD && was->food != MAZE_NO_FOOD
            && !((tile->flags ^ was->flags) & MAZE_TILE_PELLET) && !maze_state_has_food (old_setup, old, was))
          maze_state_take_food (setup, state, tile);
      }
  state->life.food_seen += state->food_eaten - old->food_eaten;
}

static void
carry_player (const MazeSetup *setup, MazePlayer *player, const MazeRules *old_rules,
              const MeiroAlignment *alignment)
{
  player->position = shifted (player->position, shift_at (alignment, player->position), MAZE_CELL_PIXELS);

  const MazeBoard *board = &setup->layout.board;
  MeiroPoint cell = maze_cell_of (player->position);

  if (memcmp (old_rules->player_masks, setup->rules.player_masks, sizeof player->masks) != 0)
    memcpy (player->masks, setup->rules.player_masks, sizeof player->masks);
  if (is_covered (board, setup->layout.way_to_player, cell)
      && is_in_lane (player->position, maze_board_tile (board, cell)->player_exits)
      && old_rules->book == setup->rules.book)
    return;
  player->position = nearest_centre (setup, player->position);
  player->face = player->wish = player->motion;
}

static gboolean
is_same_spawn (const MazeSpawn *a, const MazeSpawn *b, MeiroPoint shift)
{
  return meiro_point_equal (a->doorstep, shifted (b->doorstep, shift, MAZE_CELL_PIXELS))
         && meiro_point_equal (a->seat, shifted (b->seat, shift, MAZE_CELL_PIXELS))
         && (a->home == NULL) == (b->home == NULL)
         && (a->home == NULL || (a->home->out == b->home->out && a->home->bob == b->home->bob));
}

/* Keeps a ghost in the maze on its path if that is still open, or else restarts it close by. */
static void
keep_in_corridors (const MazeSetup *setup, MazeGhost *ghost, gboolean is_path_valid)
{
  const MazeBoard *board = &setup->layout.board;
  MeiroPoint cell = maze_cell_of (ghost->position);
  guint exits = is_on_board (board, cell) ? maze_board_tile (board, cell)->ghost_exits : 0;
  MazeLocation location = ghost->location;

  if (exits == 0 && is_on_board (board, cell) && maze_board_tile (board, cell)->flags != 0
      && meiro_point_equal (ghost->position, maze_centre_of (cell)) && meiro_point_equal (ghost->look, cell))
    return; /* It is shut in, and stays. */
  if (exits != 0 && is_in_lane (ghost->position, exits) && is_path_valid)
    {
      MeiroPoint look = maze_board_wrap (board, ghost->look, 1);

      if (setup->rules.book->plans_ahead
          && !(maze_board_tile (board, look)->ghost_exits & meiro_direction_bit (ghost->next)))
        ghost->next =
            maze_steer_preferring (maze_exits_onward (board, look, ghost->direction), ghost->direction);
      return;
    }
  ghost->position = exits != 0 ? maze_centre_of (cell) : nearest_centre (setup, ghost->position);
  ghost->cell = maze_cell_of (ghost->position);
  maze_ghost_enter_maze (setup, ghost, ghost->position);
  ghost->location = location;
}

/* Reshaping moves the wraps, so a ghost in one or next to one must choose its path again. */
static gboolean
is_clear_of_edges (const MazeBoard *board, MeiroPoint pixel)
{
  return meiro_rect_contains (meiro_rect_grow ((MeiroRect){ 0, 0, board->width, board->height }, -1),
                              maze_cell_of (pixel));
}

static MazeGhost
shifted_ghost (MazeGhost ghost, const MeiroAlignment *alignment)
{
  MeiroPoint shift = shift_at (alignment, ghost.position);

  ghost.position = shifted (ghost.position, shift, MAZE_CELL_PIXELS);
  ghost.cell = shifted (ghost.cell, shift, 1);
  ghost.look = shifted (ghost.look, shift, 1);
  if (ghost.has_target)
    ghost.target = meiro_alignment_follow (alignment, ghost.target);
  return ghost;
}

static void
carry_ghost (const MazeSetup *setup, MazeGhost *ghost, const MazeSetup *old_setup, const MazeState *old,
             int index, const MeiroAlignment *alignment)
{
  const MazeBoard *board = &setup->layout.board;
  const MazeSpawn *spawn = &setup->layout.spawns[index];
  MeiroPoint was = old->ghosts[index].position;
  MazeGhost fresh = *ghost;

  *ghost = shifted_ghost (old->ghosts[index], alignment);
  if (memcmp (old_setup->rules.ghost_masks, setup->rules.ghost_masks, sizeof ghost->masks) != 0)
    memcpy (ghost->masks, fresh.masks, sizeof ghost->masks);
  if (ghost->location != MAZE_OUTSIDE && ghost->location != MAZE_RETURNING)
    {
      if (!is_same_spawn (spawn, &old_setup->layout.spawns[index], shift_at (alignment, was))
          || old_setup->rules.book != setup->rules.book)
        *ghost = fresh;
      return;
    }
  keep_in_corridors (setup, ghost,
                     !alignment->is_reshaped
                         || (is_clear_of_edges (&old_setup->layout.board, was)
                             && is_clear_of_edges (board, ghost->position)));
  /* A ghost that is cut off from its home is put there at once, since its eyes could never get back. */
  g_autofree guint8 *way_home = maze_route_for_ghost (board, maze_cell_of (spawn->doorstep));

  MeiroPoint cell = maze_cell_of (ghost->position);

  if (!is_covered (board, way_home, cell)
      || (maze_ghost_is_eyes (ghost) && maze_board_tile (board, cell)->ghost_exits == 0))
    *ghost = fresh;
}

void
maze_carry_over (const MazeSetup *setup, MazeState *state, const MazeSetup *old_setup, const MazeState *old,
                 const MeiroAlignment *alignment)
{
  guint8 first_mode = state->life.mode_flips;

  memcpy (state, old, offsetof (MazeState, ghosts));
  state->life.mode_flips = MAX (state->life.mode_flips, first_mode);
  carry_food (setup, state, old_setup, old, alignment);
  carry_player (setup, &state->life.player, &old_setup->rules, alignment);
  for (int index = 0; index < MIN (setup->layout.n_ghosts, old_setup->layout.n_ghosts); index++)
    carry_ghost (setup, &state->ghosts[index], old_setup, old, index, alignment);
  for (int index = 0; index < MIN (setup->n_memories, old_setup->n_memories); index++)
    if (setup->scripts[index] != NULL && old_setup->scripts[index] != NULL
        && g_str_equal (setup->scripts[index]->text, old_setup->scripts[index]->text))
      *maze_state_memory (setup, state, index) = *maze_state_memory (old_setup, old, index);

  maze_state_update_sets (setup, state);

  /* The ghost whose score is showing may have been moved, or be gone. */
  if (state->life.freeze_stage != 0
      && (state->life.eaten_ghost >= setup->layout.n_ghosts
          || !meiro_point_equal (state->ghosts[state->life.eaten_ghost].position,
                                 shifted_ghost (old->ghosts[state->life.eaten_ghost], alignment).position)))
    {
      state->life.freeze_stage = 0;
      state->phase = state->phase == MAZE_PHASE_FREEZE ? MAZE_PHASE_PLAY : state->phase;
    }
}
