#include "core/games/maze/script/arithmetic.h"

static int
saturate (gint64 number)
{
  return (int) CLAMP (number, G_MININT32, G_MAXINT32);
}

static gint64
divide_down (gint64 a, gint64 b)
{
  return a / b - (a % b != 0 && (a < 0) != (b < 0));
}

static gint64
calculate_part (MazeWord word, gint64 a, gint64 b)
{
  switch (word)
    {
    case MAZE_WORD_ADD:
      return a + b;
    case MAZE_WORD_SUBTRACT:
      return a - b;
    case MAZE_WORD_MULTIPLY:
      return a * b;
    case MAZE_WORD_DIVIDE:
      return b != 0 ? divide_down (a, b) : 0;
    case MAZE_WORD_REMAINDER:
      return b != 0 ? a - b * divide_down (a, b) : 0;
    case MAZE_WORD_MIN:
      return MIN (a, b);
    case MAZE_WORD_MAX:
      return MAX (a, b);
    case MAZE_WORD_ABS:
      return ABS (a);
    default:
      return (a > 0) - (a < 0);
    }
}

/* Rounded down. If one axis overflows, so does the distance, so each axis can be saturated first. */
static int
measure_distance (MeiroPoint a, MeiroPoint b)
{
  guint64 across = saturate (ABS ((gint64) a.x - b.x));
  guint64 down = saturate (ABS ((gint64) a.y - b.y));
  guint64 square = across * across + down * down;
  guint64 root = 0;

  for (guint64 bit = G_GUINT64_CONSTANT (1) << g_bit_storage (across | down); bit != 0; bit >>= 1)
    if ((root | bit) * (root | bit) <= square)
      root |= bit;
  return saturate ((gint64) root);
}

MeiroPoint
maze_calculate (MazeWord word, MeiroPoint a, MeiroPoint b)
{
  switch (word)
    {
    case MAZE_WORD_CELL:
      return (MeiroPoint){ a.x, b.y };
    case MAZE_WORD_X:
      return maze_number (a.x);
    case MAZE_WORD_Y:
      return maze_number (a.y);
    case MAZE_WORD_TURN:
      return (MeiroPoint){ saturate (-(gint64) a.y), a.x };
    case MAZE_WORD_DISTANCE:
      return maze_number (measure_distance (a, b));
    case MAZE_WORD_LESS:
      return maze_number (a.x < b.x && a.y < b.y);
    case MAZE_WORD_MORE:
      return maze_number (a.x > b.x && a.y > b.y);
    case MAZE_WORD_EQUAL:
      return maze_number (meiro_point_equal (a, b));
    case MAZE_WORD_AND:
      return maze_number (maze_is_true (a) && maze_is_true (b));
    case MAZE_WORD_OR:
      return maze_number (maze_is_true (a) || maze_is_true (b));
    case MAZE_WORD_NOT:
      return maze_number (!maze_is_true (a));
    default:
      return (MeiroPoint){ saturate (calculate_part (word, a.x, b.x)),
                           saturate (calculate_part (word, a.y, b.y)) };
    }
}
