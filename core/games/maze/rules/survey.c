#include "core/games/maze/rules/survey.h"

#include "core/games/maze/rules/routes.h"

static void
deal_to_homes (MazeSurvey *survey, int n_ghosts)
{
  static const MazeSeat seats[MAZE_N_PERSONALITIES] = { MAZE_SEAT_MIDDLE, MAZE_SEAT_MIDDLE, MAZE_SEAT_BEFORE,
                                                        MAZE_SEAT_AFTER };
  const MazeHome *open_homes[MAZE_MAX_GHOSTS];
  int n_open = 0;

  for (guint i = 0; i < survey->homes->len && n_open < MAZE_MAX_GHOSTS; i++)
    if (g_array_index (survey->homes, MazeHome, i).has_door)
      open_homes[n_open++] = &g_array_index (survey->homes, MazeHome, i);

  for (int ghost = 0; n_open > 0 && ghost < n_ghosts; ghost++)
    {
      const MazeHome *home = open_homes[ghost % n_open];

      survey->posts[survey->n_ghosts++] =
          (MazePost){ home, home->doorstep, home->seats[seats[maze_personality_of (ghost)]],
                      .waits = ghost > 0 };
    }
}

void
maze_survey_init (MazeSurvey *survey, const MeiroLevel *level)
{
  *survey = (MazeSurvey){ .player_cells = meiro_level_find (level, MAZE_PLAYER),
                          .ghost_cells = meiro_level_find (level, MAZE_GHOST) };
  maze_board_init (&survey->board, level);
  survey->way_to_player = maze_route_for_player (&survey->board, survey->player_cells);
  survey->way_out = maze_route_into (&survey->board, survey->way_to_player);
  survey->homes = maze_homes_find (level, &survey->board, survey->way_out);

  int n_at_home = survey->homes->len > 0 ? maze_rule_value (level, MAZE_RULE_GHOSTS) : 0;

  survey->n_wanted_ghosts = n_at_home + (int) survey->ghost_cells->len;
  deal_to_homes (survey, n_at_home);
  for (guint i = 0; i < survey->ghost_cells->len && survey->n_ghosts < MAZE_MAX_GHOSTS; i++)
    {
      MeiroPoint centre = maze_centre_of (meiro_points_get (survey->ghost_cells, i));

      survey->posts[survey->n_ghosts++] = (MazePost){ .doorstep = centre, .seat = centre };
    }
}

void
maze_survey_clear (MazeSurvey *survey)
{
  maze_board_clear (&survey->board);
  g_array_unref (survey->player_cells);
  g_array_unref (survey->ghost_cells);
  g_array_unref (survey->homes);
  g_free (survey->way_to_player);
  g_free (survey->way_out);
}
