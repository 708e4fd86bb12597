#include "core/draw/text/crossings.h"

#define TL MEIRO_CROSSING_TOP_LEFT
#define TR MEIRO_CROSSING_TOP_RIGHT
#define BL MEIRO_CROSSING_BOTTOM_LEFT
#define BR MEIRO_CROSSING_BOTTOM_RIGHT
#define LU MEIRO_CROSSING_LEFT_UPPER
#define LL MEIRO_CROSSING_LEFT_LOWER
#define RU MEIRO_CROSSING_RIGHT_UPPER
#define RL MEIRO_CROSSING_RIGHT_LOWER
#define TOP (TL | TR)
#define BOTTOM (BL | BR)
#define SIDES (LU | LL | RU | RL)

static const char exact[256] = {
  [0] = ' ',        [TOP] = 'V',         [TL | BL] = '(',      [TR | BL] = '/',  [TL | BR] = '\\',
  [TR | BR] = ')',  [TR | BOTTOM] = 'J', [TOP | BOTTOM] = 'H', [LL | BL] = ',',  [LU | LL] = '>',
  [TR | RU] = '`',  [BL | RU] = 'F',     [LU | RU] = '-',      [LL | RL] = '_',  [RU | RL] = '<',
  [SIDES] = '=',    [TR | LL] = 'J',     [TL | LU] = '\'',     [TR | LU] = '\'', [TL | RU] = '`',
  [TL | LL] = '\'', [TR | RL] = '`',     [LU | BR] = '7',      [RL | BR] = ',',  [LL | BR] = ',',
};

/* For the rest, the first of these that fits. */
static const struct
{
  guint8 needed, allowed;
  char character;
} loose[] = {
  { TOP, BOTTOM, 'Y' },           { LU | RU, BOTTOM, 'T' },       { TL | RL, BOTTOM, 'L' },
  { BOTTOM, TOP, 'A' },           { LU | RL, LL | RU, 'N' },      { LL | RU, LU | RL, 'Z' },
  { LL | RL, TOP | BOTTOM, '_' }, { LU | RU, TOP | BOTTOM, '-' }, { TR | BR, SIDES, ')' },
  { TL | BL, SIDES, '(' },
};

char
meiro_crossings_to_character (guint8 crossings)
{
  if (exact[crossings] != 0)
    return exact[crossings];
  for (gsize i = 0; i < G_N_ELEMENTS (loose); i++)
    if ((crossings & ~loose[i].allowed) == loose[i].needed)
      return loose[i].character;
  /* Three ends or more are lines that meet. */
  return __builtin_popcount (crossings) > 2 ? '+' : '.';
}
