#include "core/games/maze/rules/ghosts/steering.h"

#define WANDERER_RADIUS 8
#define COURT_RADIUS_SIXTEENTHS 130

/* The arcade uses 8-bit coordinates. In a maze of its width, the Flanker's target can overflow them. */
#define ARCADE_WIDTH 28
#define LAST_ARCADE_COLUMN 59

/* "Up" also goes left, to match an overflow bug in the arcade. */
static MeiroPoint
ahead_of_player (const MazeTargetInputs *sighting, int distance)
{
  MeiroPoint ahead = meiro_point_move (sighting->player, sighting->player_motion, distance);

  return sighting->player_motion == MEIRO_UP ? meiro_point_move (ahead, MEIRO_LEFT, distance) : ahead;
}

static MeiroPoint
flanker_target (const MazeBoard *board, const MazeTargetInputs *sighting)
{
  MeiroPoint pivot = ahead_of_player (sighting, 2);
  MeiroPoint target = { 2 * pivot.x - sighting->chaser_look.x, 2 * pivot.y - sighting->chaser_look.y };

  if (board->width == ARCADE_WIDTH && target.x > LAST_ARCADE_COLUMN)
    target.x -= 256;
  return target;
}

MeiroPoint
maze_chase_target (const MazeBoard *board, MazePersonality personality, const MazeTargetInputs *sighting)
{
  switch (personality)
    {
    case MAZE_CHASER:
      return sighting->player;
    case MAZE_AMBUSHER:
      return ahead_of_player (sighting, 4);
    case MAZE_FLANKER:
      return flanker_target (board, sighting);
    default:
      if (meiro_point_distance_squared (sighting->own_look, sighting->player)
          >= WANDERER_RADIUS * WANDERER_RADIUS)
        return sighting->player;
      return sighting->own_corner;
    }
}

gboolean
maze_court_target (MazePersonality personality, const MazeTargetInputs *sighting, MeiroPoint *target)
{
  MeiroPoint player = sighting->player;

  if (personality == MAZE_FLANKER)
    *target = (MeiroPoint){ 2 * player.x - sighting->chaser_cell.x, 2 * player.y - sighting->chaser_cell.y };
  else
    *target = meiro_point_move (player, sighting->player_motion, personality == MAZE_AMBUSHER ? 3 : 0);
  return personality != MAZE_WANDERER
         || 16 * 16 * meiro_point_distance_squared (sighting->own_look, player)
                > COURT_RADIUS_SIXTEENTHS * COURT_RADIUS_SIXTEENTHS;
}

/* A `sign` of 1 picks the nearest exit, and -1 the furthest. */
static MeiroDirection
steer_by_distance (const MazeBoard *board, MeiroPoint cell, guint exits, MeiroPoint target, int sign)
{
  MeiroDirection best = MEIRO_UP;
  int shortest = G_MAXINT;

  maze_for_each (way, exits)
    {
      int distance = sign * meiro_point_distance_squared (maze_board_look (board, cell, way), target);

      if (distance < shortest)
        {
          best = way;
          shortest = distance;
        }
    }
  return best;
}

MeiroDirection
maze_steer_toward (const MazeBoard *board, MeiroPoint cell, guint exits, MeiroPoint target)
{
  return steer_by_distance (board, cell, exits, target, 1);
}

MeiroDirection
maze_steer_away (const MazeBoard *board, MeiroPoint cell, guint exits, MeiroPoint target)
{
  return steer_by_distance (board, cell, exits, target, -1);
}

MeiroDirection
maze_steer_uniformly (guint exits, MeiroRandom *random)
{
  for (int skipped = meiro_random_below (random, __builtin_popcount (exits)); skipped > 0; skipped--)
    exits &= exits - 1;
  return __builtin_ctz (exits);
}

MeiroDirection
maze_steer_at_random (guint exits, MeiroDirection drawn)
{
  while (exits != 0 && !(exits & meiro_direction_bit (drawn)))
    drawn = meiro_direction_clockwise (drawn);
  return drawn;
}
