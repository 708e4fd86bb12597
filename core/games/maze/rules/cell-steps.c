#include "core/games/maze/rules/cell-steps.h"

#include "core/base/json.h"
#include "core/games/maze/rules/state.h"

static gboolean
is_paused (gconstpointer state)
{
  return ((const MazeState *) state)->phase != MAZE_PHASE_PLAY;
}

/* The pixel that leaves a tunnel's passage takes nothing, as in the arcade. */
static gboolean
has_item_to_take (gconstpointer setup, gconstpointer state)
{
  const MazeTile *tile = maze_board_tile (maze_state_board (setup, state),
                                          maze_cell_of (((const MazeState *) state)->life.player.position));

  return tile->item != MAZE_NO_ITEM && maze_state_has_item (setup, state, tile);
}

static MeiroPoint
locate_exactly (gconstpointer state)
{
  return ((const MazeState *) state)->life.player.position;
}

static guint
find_ways (gconstpointer setup, gconstpointer state)
{
  const MazePlayer *player = &((const MazeState *) state)->life.player;
  MeiroPoint cell = maze_cell_of (player->position);
  const MazeTile *tile = maze_board_tile (maze_state_board (setup, state), cell);
  guint ahead = meiro_direction_bit (player->motion);
  guint along = ahead | meiro_direction_bit (meiro_direction_opposite (player->motion));
  gboolean is_past_centre = meiro_point_lead (player->position, maze_centre_of (cell), player->motion) < 0;

  /* A portal takes the player at its centre, even with a wall behind it. */
  if ((tile->flags & MAZE_TILE_PORTAL) && player->walked_in)
    return ahead | (tile->player_exits & along);
  return is_past_centre && !((const MazeSetup *) setup)->rules.book->cuts_corners ? tile->player_exits & along
                                                                                  : tile->player_exits;
}

/* An actor in the hidden part of a tunnel is given the nearest cell, so that it can index the grid. */
static void
append_actor (GString *json, const MazeBoard *board, MeiroPoint position, MeiroDirection direction)
{
  MeiroPoint cell = maze_cell_of (position);

  meiro_json_append_cell (
      json, "{\"cell\":",
      (MeiroPoint){ CLAMP (cell.x, 0, board->width - 1), CLAMP (cell.y, 0, board->height - 1) });
  g_string_append (json, ",\"dir\":\"");
  g_string_append (json, meiro_direction_name (direction));
  g_string_append_c (json, '"');
}

static void
append_actors (gconstpointer setup, gconstpointer data, GString *json)
{
  const MazeLayout *layout = &((const MazeSetup *) setup)->layout;
  const MazeState *state = data;

  append_actor (g_string_append (json, ",\"player\":"), &layout->board, state->life.player.position,
                state->life.player.face);
  g_string_append (json, "},\"ghosts\":[");
  for (const MazeGhost *ghost = state->ghosts; ghost < state->ghosts + layout->n_ghosts; ghost++)
    {
      append_actor (g_string_append (json, ghost > state->ghosts ? "," : ""), &layout->board, ghost->position,
                    ghost->direction);
      g_string_append (json, ",\"state\":\"");
      g_string_append (json, maze_ghost_name_location (ghost));
      g_string_append (json, ghost->frightened && !maze_ghost_is_eyes (ghost) ? "\",\"frightened\":true}"
                                                                              : "\",\"frightened\":false}");
    }
  g_string_append_c (json, ']');
  if (!state->life.bonus_showing)
    return;
  append_actor (g_string_append (json, ",\"bonus\":"), &layout->board, state->life.bonus.position,
                state->life.bonus.direction);
  g_string_append_c (json, '}');
}

const MeiroCellSteps maze_cell_steps = { is_paused, has_item_to_take, locate_exactly, find_ways,
                                         append_actors };
