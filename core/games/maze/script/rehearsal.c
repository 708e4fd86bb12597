#include "core/games/maze/script/rehearsal.h"

#include "core/games/maze/rules/ghosts/steering.h"
#include "core/games/maze/rules/routes.h"

#define LONGEST_PATH 60

static MazeActor
place_near_corner (const MazeSurvey *survey, int ghost)
{
  const MazeBoard *board = &survey->board;
  MeiroPoint corner = maze_rest_corner (board, maze_personality_of (ghost));
  MeiroPoint nearest = { 0, 0 };
  int least = G_MAXINT;

  for (MeiroPoint cell = { 0, 0 }; cell.y < board->height; cell.y++)
    for (cell.x = 0; cell.x < board->width; cell.x++)
      if (maze_route_covers (board, survey->way_to_player, cell)
          && meiro_point_distance_squared (cell, corner) < least)
        {
          least = meiro_point_distance_squared (cell, corner);
          nearest = cell;
        }
  return (MazeActor){ nearest, nearest,
                      maze_steer_preferring (maze_board_tile (board, nearest)->ghost_exits, MEIRO_LEFT) };
}

MeiroRehearsal *
meiro_rehearsal_new (const MeiroLevel *level, int ghost)
{
  MeiroRehearsal *rehearsal = g_new0 (MeiroRehearsal, 1);
  MazeSurvey *survey = &rehearsal->survey;
  MazeSituation *situation = &rehearsal->situation;

  maze_survey_init (survey, level);
  *situation = (MazeSituation){
    &survey->board, .n_ghosts = survey->n_ghosts,
    .me = ghost,    .home = maze_cell_of (survey->posts[ghost < survey->n_ghosts ? ghost : 0].doorstep),
    .chase = TRUE,  .food = survey->board.n_food
  };
  for (int i = 0; i < survey->n_ghosts; i++)
    {
      const MazePost *post = &survey->posts[i];
      MeiroPoint cell = maze_cell_of (post->waits ? post->seat : post->doorstep);

      situation->ghosts[i] = (MazeActor){ cell, cell, MEIRO_LEFT };
    }
  situation->ghosts[ghost] = place_near_corner (survey, ghost);
  rehearsal->path = meiro_points_new ();
  meiro_rehearsal_return_player (rehearsal);
  return rehearsal;
}

void
meiro_rehearsal_free (MeiroRehearsal *rehearsal)
{
  maze_survey_clear (&rehearsal->survey);
  g_array_unref (rehearsal->path);
  g_free (rehearsal);
}

gboolean
meiro_rehearsal_move_player (MeiroRehearsal *rehearsal, MeiroPoint cell)
{
  MeiroPoint from = rehearsal->situation.player.cell;
  MeiroDirection heading = MEIRO_UP;

  if (meiro_point_equal (cell, from)
      || !(maze_board_tile (&rehearsal->survey.board, cell)->flags & MAZE_TILE_WALKABLE))
    return FALSE;
  for (MeiroDirection way = 0; way < MEIRO_N_DIRECTIONS; way++)
    if (meiro_point_lead (from, cell, way) > meiro_point_lead (from, cell, heading))
      heading = way;
  rehearsal->situation.player = maze_actor_at (cell, heading);
  return TRUE;
}

void
meiro_rehearsal_return_player (MeiroRehearsal *rehearsal)
{
  const MazeSurvey *survey = &rehearsal->survey;
  MeiroPoint middle = { survey->board.width / 2, survey->board.height / 2 };

  rehearsal->situation.player = maze_actor_at (
      survey->player_cells->len > 0 ? meiro_points_get (survey->player_cells, 0) : middle, MEIRO_LEFT);
}

/* It ends at the player, or where the script sets no target. */
static void
trace_path (MeiroRehearsal *rehearsal, const MazeScript *script, MeiroRandom *random)
{
  const MazeBoard *board = &rehearsal->survey.board;
  MazeSituation situation = rehearsal->situation;
  MazeMemory memory = rehearsal->memory;
  MazeActor *me = &situation.ghosts[situation.me];

  for (MazeAim aim = rehearsal->aim; aim.has_target && rehearsal->path->len < LONGEST_PATH;
       aim = maze_script_run (script, &situation, &memory, random))
    {
      const MazeTile *tile = maze_board_tile (board, me->next);
      guint exits =
          rehearsal->path->len > 0 ? maze_exits_onward (board, me->next, me->heading) : tile->ghost_exits;

      meiro_points_add (rehearsal->path, me->next);
      if (exits == 0 || meiro_point_equal (me->next, situation.player.cell))
        return;
      me->cell = me->next;
      me->heading = maze_steer_toward (me->cell, maze_exits_for_hunting (tile, exits), aim.target);
      me->next = maze_board_next_cell (board, me->cell, me->heading);
    }
}

void
meiro_rehearsal_run (MeiroRehearsal *rehearsal, const MazeScript *script)
{
  /* By the place, so that chance shows as the player moves, but not at each key. */
  MeiroRandom random = { maze_board_index (&rehearsal->survey.board, rehearsal->situation.player.cell) };

  g_array_set_size (rehearsal->path, 0);
  rehearsal->aim = script != NULL
                       ? maze_script_run (script, &rehearsal->situation, &rehearsal->memory, &random)
                       : (MazeAim){ 0 };
  trace_path (rehearsal, script, &random);
}
