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

/* Whether the player could have come to the cell with the keys that it holds, or with fewer. */
static gboolean
could_reach (const MazeSetup *setup, const MazeState *state, MeiroPoint cell)
{
  const MazeBoard *board = &setup->layout.board;

  maze_for_each (keys,
                 is_on_board (board, cell) ? setup->layout.reach.arrives[maze_board_index (board, cell)] : 0)
    if (!(keys & setup->layout.locks & ~state->keys))
      return TRUE;
  return FALSE;
}

/* The nearest centre of a cell that the player can reach. */
static MeiroPoint
nearest_centre (const MazeSetup *setup, const MazeState *state, MeiroPoint pixel)
{
  MeiroPoint nearest = setup->player_start;
  int least = G_MAXINT;

  for (int node = 0; node < setup->graph.n_nodes; node++)
    {
      MeiroPoint cell = setup->graph.nodes[0][node].cell;
      int distance = meiro_point_distance_squared (maze_centre_of (cell), pixel);

      if (distance < least && could_reach (setup, state, cell))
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

/* Whether the edit has changed no cell at or next to a pixel's. In a maze with arrows, portals or locks, a
 * step that is under way is kept only then. */
static gboolean
is_undisturbed (const MazeBoard *board, MeiroPoint pixel, const MazeBoard *old_board, MeiroPoint old_pixel)
{
  if (!is_on_board (board, maze_cell_of (pixel)))
    return FALSE;
  for (MeiroDirection way = 0; way < MEIRO_N_DIRECTIONS; way++)
    for (int distance = 0; distance <= 1; distance++)
      {
        const MazeTile *tile =
            maze_board_tile (board, meiro_point_move (maze_cell_of (pixel), way, distance));
        const MazeTile *was =
            maze_board_tile (old_board, meiro_point_move (maze_cell_of (old_pixel), way, distance));

        if (tile->kind != was->kind || tile->flags != was->flags || tile->player_exits != was->player_exits
            || tile->ghost_exits != was->ghost_exits)
          return FALSE;
      }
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

/* Food stays eaten, and a key stays taken, while its cell is as it was. */
static void
carry_items (const MazeSetup *setup, MazeState *state, const MazeSetup *old_setup, const MazeState *old,
             const MeiroAlignment *alignment)
{
  const MazeBoard *old_board = &old_setup->layout.board;

  state->food_eaten = 0;
  state->keys = setup->first_keys;
  for (MeiroPoint at = { 0, 0 }; at.y < old_board->height; at.y++)
    for (at.x = 0; at.x < old_board->width; at.x++)
      {
        if (!meiro_alignment_keeps (alignment, at))
          continue;

        const MazeTile *tile = maze_board_tile (&setup->layout.board, meiro_alignment_follow (alignment, at));
        const MazeTile *was = maze_board_tile (old_board, at);

        if (tile->item != MAZE_NO_ITEM && was->item != MAZE_NO_ITEM
            && !((tile->flags ^ was->flags) & MAZE_TILE_PELLET)
            && maze_keys_in (tile->kind) == maze_keys_in (was->kind)
            && !maze_state_has_item (old_setup, old, was))
          maze_state_take_item (setup, state, tile);
      }
  state->life.food_seen += state->food_eaten - old->food_eaten;
}

static gboolean
can_player_stay (const MazeSetup *setup, const MazeState *state, const MazeSetup *old_setup,
                 const MazeState *old)
{
  const MazeBoard *board = maze_state_board (setup, state);
  MeiroPoint position = state->life.player.position;
  MeiroPoint cell = maze_cell_of (position);
  MeiroPoint was = old->life.player.position;

  if (setup->layout.is_reversible)
    return could_reach (setup, state, cell)
           && is_in_lane (position, maze_board_tile (board, cell)->player_exits);

  /* A key that is kept through a death can open more than could be reached in one life. */
  return is_undisturbed (board, position, maze_state_board (old_setup, old), was)
         && maze_graph_find (&setup->graph, board, cell) != MAZE_NO_NODE
         && (could_reach (setup, state, cell) || !could_reach (old_setup, old, maze_cell_of (was)));
}

static void
carry_player (const MazeSetup *setup, MazeState *state, const MazeSetup *old_setup, const MazeState *old,
              const MeiroAlignment *alignment)
{
  MazePlayer *player = &state->life.player;

  player->position = shifted (player->position, shift_at (alignment, player->position), MAZE_CELL_PIXELS);
  if (memcmp (old_setup->rules.player_masks, setup->rules.player_masks, sizeof player->masks) != 0)
    memcpy (player->masks, setup->rules.player_masks, sizeof player->masks);
  if (can_player_stay (setup, state, old_setup, old) && old_setup->rules.book == setup->rules.book)
    return;
  player->position = nearest_centre (setup, state, player->position);
  player->face = player->wish = player->motion;
  player->walked_in = FALSE;
}

static void
carry_bonus (const MazeSetup *setup, MazeState *state, const MazeSetup *old_setup, const MazeState *old,
             const MeiroAlignment *alignment)
{
  MazeBonus *bonus = &state->life.bonus;

  if (!state->life.bonus_showing && state->life.bonus_points_ticks == 0)
    return;
  bonus->position = shifted (bonus->position, shift_at (alignment, bonus->position), MAZE_CELL_PIXELS);
  if (!setup->rules.bonus_walks)
    bonus->position = setup->bonus_spot;
  else if (!old_setup->rules.bonus_walks
           || !is_undisturbed (maze_state_board (setup, state), bonus->position,
                               maze_state_board (old_setup, old), old->life.bonus.position))
    bonus->position = nearest_centre (setup, state, bonus->position);
}

static gboolean
is_same_spawn (const MazeSpawn *a, const MazeSpawn *b, MeiroPoint shift)
{
  return meiro_point_equal (a->doorstep, shifted (b->doorstep, shift, MAZE_CELL_PIXELS))
         && meiro_point_equal (a->seat, shifted (b->seat, shift, MAZE_CELL_PIXELS))
         && (a->home == NULL) == (b->home == NULL)
         && (a->home == NULL || (a->home->out == b->home->out && a->bob == b->bob));
}

static void
restart_close_by (const MazeSetup *setup, const MazeState *state, MazeGhost *ghost)
{
  const MazeBoard *board = maze_ghost_board (setup, state, ghost);
  MeiroPoint cell = maze_cell_of (ghost->position);
  MazeLocation location = ghost->location;

  ghost->position = is_on_board (board, cell) && maze_board_tile (board, cell)->ghost_exits != 0
                        ? maze_centre_of (cell)
                        : nearest_centre (setup, state, ghost->position);
  ghost->cell = maze_cell_of (ghost->position);
  maze_ghost_enter_maze (setup, state, ghost, ghost->position);
  ghost->location = location;
}

/* Keeps a ghost on its path if that is still open. Returns whether it did. */
static gboolean
keep_on_path (const MazeSetup *setup, MazeGhost *ghost, gboolean is_path_valid)
{
  const MazeBoard *board = &setup->layout.board;
  MeiroPoint cell = maze_cell_of (ghost->position);

  if (!is_on_board (board, cell))
    return FALSE;

  const MazeTile *tile = maze_board_tile (board, cell);

  /* One that is shut in stays. */
  if (tile->ghost_exits == 0)
    return tile->flags != 0 && meiro_point_equal (ghost->position, maze_centre_of (cell))
           && meiro_point_equal (ghost->look, cell);
  if (!is_in_lane (ghost->position, tile->ghost_exits) || !is_path_valid)
    return FALSE;

  const MazeTile *ahead = maze_board_tile (board, maze_board_wrap (board, ghost->look, 1));

  if (setup->rules.book->plans_ahead && !(ahead->ghost_exits & meiro_direction_bit (ghost->next)))
    ghost->next = maze_steer_preferring (maze_exits_onward (ahead, ghost->direction), ghost->direction);
  return TRUE;
}

/* Whether the step that a ghost is taking still leads to the cell that it looks to. A portal's twin may have
 * moved. */
static gboolean
is_look_right (const MazeBoard *board, const MazeGhost *ghost)
{
  MeiroPoint cell = maze_cell_of (ghost->position);
  int lead = meiro_point_lead (ghost->position, maze_centre_of (cell), ghost->direction);
  MeiroPoint next = lead > 0 ? maze_board_follow_portal (board, cell)
                             : maze_board_next_cell (board, cell, ghost->direction);

  return meiro_point_equal (lead == 0 ? cell : next, maze_board_wrap (board, ghost->look, 1));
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
carry_ghost (const MazeSetup *setup, MazeState *state, const MazeSetup *old_setup, const MazeState *old,
             int index, const MeiroAlignment *alignment)
{
  const MazeBoard *board = &setup->layout.board;
  const MazeSpawn *spawn = &setup->layout.spawns[index];
  MeiroPoint was = old->ghosts[index].position;
  MazeGhost *ghost = &state->ghosts[index];
  MazeGhost fresh = *ghost;

  *ghost = shifted_ghost (old->ghosts[index], alignment);
  if (memcmp (old_setup->rules.ghost_masks[index], setup->rules.ghost_masks[index], sizeof ghost->masks) != 0)
    memcpy (ghost->masks, fresh.masks, sizeof ghost->masks);
  if (ghost->location != MAZE_OUTSIDE && ghost->location != MAZE_RETURNING)
    {
      if (!is_same_spawn (spawn, &old_setup->layout.spawns[index], shift_at (alignment, was))
          || old_setup->rules.book != setup->rules.book)
        *ghost = fresh;
      return;
    }
  gboolean is_path_valid =
      !alignment->is_reshaped
      || (is_clear_of_edges (&old_setup->layout.board, was) && is_clear_of_edges (board, ghost->position));
  gboolean stays = setup->layout.is_reversible && old_setup->layout.is_reversible
                       ? keep_on_path (setup, ghost, is_path_valid)
                       : is_path_valid
                             && is_undisturbed (maze_ghost_board (setup, state, ghost), ghost->position,
                                                maze_ghost_board (old_setup, old, ghost), was)
                             && is_look_right (board, ghost);

  if (!stays)
    restart_close_by (setup, state, ghost);

  /* A ghost that is walled off from its home is put there at once. */
  MeiroPoint doorstep = maze_cell_of (spawn->doorstep);
  g_autofree guint8 *way_home = maze_route_new (board, MAZE_WALKER_EYES, &doorstep, 1);
  MeiroPoint cell = maze_cell_of (ghost->position);

  if ((setup->layout.is_reversible && !is_covered (board, way_home, cell))
      || (maze_ghost_is_eyes (ghost)
          && maze_board_tile (board, maze_board_wrap (board, ghost->look, 1))->ghost_exits == 0
          && maze_is_centred (ghost->position, ghost->direction)))
    *ghost = fresh;
}

void
maze_carry_over (const MazeSetup *setup, MazeState *state, const MazeSetup *old_setup, const MazeState *old,
                 const MeiroAlignment *alignment)
{
  guint8 first_mode = state->life.mode_flips;

  memcpy (state, old, offsetof (MazeState, ghosts));
  state->life.mode_flips = MAX (state->life.mode_flips, first_mode);
  carry_items (setup, state, old_setup, old, alignment);
  carry_player (setup, state, old_setup, old, alignment);
  carry_bonus (setup, state, old_setup, old, alignment);
  for (int index = 0; index < MIN (setup->layout.n_ghosts, old_setup->layout.n_ghosts); index++)
    carry_ghost (setup, state, old_setup, old, index, alignment);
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
