#include "core/games/maze/script/preview.h"

#include "core/games/maze/rules/ghosts/steering.h"

#define LONGEST_PATH 60

static MazeActor
place_near_corner (const MazeLayout *layout, int ghost)
{
  const MazeBoard *board = &layout->boards[layout->reach.keys];
  MeiroPoint corner = layout->cast[ghost].corner;
  MeiroPoint nearest = { 0, 0 };
  int least = G_MAXINT;

  for (MeiroPoint cell = { 0, 0 }; cell.y < board->height; cell.y++)
    for (cell.x = 0; cell.x < board->width; cell.x++)
      if (maze_layout_can_reach (layout, cell) && meiro_point_distance_squared (cell, corner) < least)
        {
          least = meiro_point_distance_squared (cell, corner);
          nearest = cell;
        }
  return (MazeActor){ nearest, nearest,
                      maze_steer_preferring (maze_board_tile (board, nearest)->ghost_exits, MEIRO_LEFT) };
}

MazeScriptPreview *
maze_script_preview_new (const MeiroLevel *level, int ghost)
{
  MazeScriptPreview *preview = g_new0 (MazeScriptPreview, 1);
  MazeLayout *layout = &preview->layout;
  MazeSituation *situation = &preview->situation;

  maze_layout_init (layout, level);
  *situation =
      (MazeSituation){ &layout->boards[layout->reach.keys],
                       .cast = layout->cast,
                       .n_ghosts = layout->n_ghosts,
                       .me = ghost,
                       .home = maze_cell_of (layout->spawns[ghost < layout->n_ghosts ? ghost : 0].doorstep),
                       .chase = TRUE,
                       .food = layout->board.n_food };
  for (int i = 0; i < layout->n_ghosts; i++)
    {
      const MazeSpawn *spawn = &layout->spawns[i];
      MeiroPoint cell = maze_cell_of (maze_spawn_get_start (spawn));

      situation->ghosts[i] = (MazeActor){ cell, cell, MEIRO_LEFT };
    }
  situation->ghosts[ghost] = place_near_corner (layout, ghost);
  preview->path = meiro_points_new ();
  maze_script_preview_return_player (preview);
  return preview;
}

void
maze_script_preview_free (MazeScriptPreview *preview)
{
  maze_layout_clear (&preview->layout);
  g_array_unref (preview->path);
  g_free (preview);
}

gboolean
maze_script_preview_move_player (MazeScriptPreview *preview, MeiroPoint cell)
{
  MeiroPoint from = preview->situation.player.cell;
  MeiroDirection heading = MEIRO_UP;

  if (meiro_point_equal (cell, from)
      || !(maze_board_tile (&preview->layout.board, cell)->flags & MAZE_TILE_WALKABLE))
    return FALSE;
  for (MeiroDirection way = 0; way < MEIRO_N_DIRECTIONS; way++)
    if (meiro_point_lead (from, cell, way) > meiro_point_lead (from, cell, heading))
      heading = way;
  preview->situation.player = maze_actor_at (cell, heading);
  return TRUE;
}

void
maze_script_preview_return_player (MazeScriptPreview *preview)
{
  const MazeLayout *layout = &preview->layout;
  MeiroPoint middle = { layout->board.width / 2, layout->board.height / 2 };

  preview->situation.player = maze_actor_at (
      layout->player_cells->len > 0 ? meiro_points_get (layout->player_cells, 0) : middle, MEIRO_LEFT);
}

/* The path ends at the player, or where the script sets no target. */
static void
trace_path (MazeScriptPreview *preview, const MazeScript *script, MeiroRandom *random)
{
  const MazeBoard *board = preview->situation.board;
  MazeSituation situation = preview->situation;
  MazeMemory memory = preview->memory;
  MazeActor *me = &situation.ghosts[situation.me];

  for (MazeAim aim = preview->aim; aim.has_target && preview->path->len < LONGEST_PATH;
       aim = maze_script_run (script, &situation, &memory, random))
    {
      const MazeTile *tile = maze_board_tile (board, me->next);
      guint exits = preview->path->len > 0 ? maze_exits_onward (tile, me->heading) : tile->ghost_exits;

      meiro_points_add (preview->path, me->next);
      if (exits == 0 || meiro_point_equal (me->next, situation.player.cell))
        return;
      me->cell = me->next;
      me->heading = maze_steer_toward (board, me->cell, maze_exits_for_hunting (tile, exits), aim.target);
      me->next = maze_board_next_cell (board, me->cell, me->heading);
    }
}

void
maze_script_preview_run (MazeScriptPreview *preview, const MazeScript *script)
{
  /* Seeded by the player's cell, so that random results change as the player moves, but not on typing. */
  MeiroRandom random = { maze_board_index (&preview->layout.board, preview->situation.player.cell) };

  g_array_set_size (preview->path, 0);
  preview->aim = script != NULL ? maze_script_run (script, &preview->situation, &preview->memory, &random)
                                : (MazeAim){ 0 };
  trace_path (preview, script, &random);
}
