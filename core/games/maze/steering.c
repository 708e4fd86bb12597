#include "core/games/maze/steering.h"

#define WANDERER_SHYNESS 8

/* The arcade counts in bytes, and on a screen of its width the Flanker's target can overflow one. */
#define ARCADE_WIDTH 28
#define LAST_ARCADE_COLUMN 59

MeiroPoint
maze_rest_corner (const MazeBoard *board, MazePersonality personality)
{
  switch (personality)
    {
    case MAZE_CHASER:
      return (MeiroPoint){ board->width - 3, -4 };
    case MAZE_AMBUSHER:
      return (MeiroPoint){ 2, -4 };
    case MAZE_FLANKER:
      return (MeiroPoint){ board->width - 1, board->height };
    default:
      return (MeiroPoint){ 0, board->height };
    }
}

/* "Up" also goes left, as an overflow makes it do in the arcade. */
static MeiroPoint
ahead_of_player (const MazeSighting *sighting, int distance)
{
  MeiroPoint ahead = meiro_point_move (sighting->player, sighting->player_motion, distance);

  return sighting->player_motion == MEIRO_UP ? meiro_point_move (ahead, MEIRO_LEFT, distance) : ahead;
}

static MeiroPoint
flanker_target (const MazeBoard *board, const MazeSighting *sighting)
{
  MeiroPoint pivot = ahead_of_player (sighting, 2);
  MeiroPoint target = { 2 * pivot.x - sighting->chaser_look.x, 2 * pivot.y - sighting->chaser_look.y };

  if (board->width == ARCADE_WIDTH && target.x > LAST_ARCADE_COLUMN)
    target.x -= 256;
  return target;
}

MeiroPoint
maze_chase_target (const MazeBoard *board, MazePersonality personality, const MazeSighting *sighting)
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
          >= WANDERER_SHYNESS * WANDERER_SHYNESS)
        return sighting->player;
      return maze_rest_corner (board, MAZE_WANDERER);
    }
}

MeiroDirection
maze_steer_toward (MeiroPoint cell, guint exits, MeiroPoint target)
{
  MeiroDirection best = MEIRO_UP;
  int shortest = G_MAXINT;

  for (; exits != 0; exits &= exits - 1)
    {
      MeiroDirection way = __builtin_ctz (exits);
      int distance = meiro_point_distance_squared (meiro_point_move (cell, way, 1), target);

      if (distance < shortest)
        {
          best = way;
          shortest = distance;
        }
    }
  return best;
}

MeiroDirection
maze_steer_at_random (guint exits, MeiroDirection drawn)
{
  while (exits != 0 && !(exits & meiro_direction_bit (drawn)))
    drawn = meiro_direction_clockwise (drawn);
  return drawn;
}
