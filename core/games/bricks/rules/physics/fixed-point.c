#include "core/games/bricks/rules/physics/fixed-point.h"

/* In radians, scaled by BRICKS_UNIT. */
#define ONE_DEGREE 292818

static const gint32 sines[91] = {
  0,        292803,   585516,   878052,   1170319,  1462231,  1753697,  2044628,  2334937,  2624535,
  2913333,  3201244,  3488179,  3774052,  4058776,  4342263,  4624427,  4905183,  5184445,  5462127,
  5738146,  6012416,  6284856,  6555381,  6823909,  7090358,  7354647,  7616697,  7876426,  8133756,
  8388608,  8640905,  8890570,  9137527,  9381700,  9623016,  9861400,  10096781, 10329086, 10558244,
  10784187, 11006844, 11226149, 11442034, 11654434, 11863283, 12068519, 12270079, 12467901, 12661926,
  12852093, 13038346, 13220627, 13398880, 13573053, 13743091, 13908942, 14070557, 14227886, 14380881,
  14529495, 14673684, 14813402, 14948609, 15079262, 15205322, 15326749, 15443509, 15555564, 15662880,
  15765426, 15863169, 15956081, 16044131, 16127295, 16205546, 16278861, 16347217, 16410594, 16468971,
  16522332, 16570661, 16613941, 16652161, 16685309, 16713374, 16736348, 16754223, 16766996, 16774661,
  16777216
};

/* Rounded down. */
int
bricks_square_root (gint64 square)
{
  if (square <= 0)
    return 0;

  /* Newton's method converges on the root from any guess above it. */
  gint64 root = (gint64) 1 << (65 - __builtin_clzll (square)) / 2;

  for (gint64 better; (better = (root + square / root) / 2) < root;)
    root = better;
  return (int) MIN (root, G_MAXINT32);
}

BricksVector
bricks_direction_of (BricksVector move)
{
  gint64 x = move.x;
  gint64 y = move.y;
  gint64 longer = MAX (ABS (x), ABS (y));

  if (longer == 0)
    return BRICKS_UPWARD;

  /* Scale up first, since the length of a short vector loses too much in rounding. */
  gint64 scale = (1 << 29) / longer;

  x = scale > 0 ? x * scale : x / 4;
  y = scale > 0 ? y * scale : y / 4;

  gint64 length = bricks_square_root (x * x + y * y);

  g_assert (length > 0);

  return (BricksVector){ (gint32) (x * BRICKS_UNIT / length), (gint32) (y * BRICKS_UNIT / length) };
}

/* Whole degrees come from the table, and the remainder from the first terms of the Taylor series. */
BricksVector
bricks_rotation (int angle)
{
  int within = (angle % BRICKS_FULL_TURN + BRICKS_FULL_TURN) % BRICKS_FULL_TURN;
  int degrees = within / BRICKS_DEGREE;
  gint64 rest = (gint64) (within % BRICKS_DEGREE) * ONE_DEGREE / BRICKS_DEGREE;
  int square = bricks_round (rest * rest);
  BricksVector rotation = bricks_turn (
      (BricksVector){ sines[90 - degrees % 90], sines[degrees % 90] },
      (BricksVector){ BRICKS_UNIT - square / 2, (gint32) rest - bricks_round (rest * square) / 6 });

  for (int quarter = 0; quarter < degrees / 90; quarter++)
    rotation = bricks_quarter_turn (rotation);
  return rotation;
}
