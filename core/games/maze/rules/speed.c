#include "core/games/maze/rules/speed.h"

/* The arcade does not spread its steps quite evenly, and patterns depend on that. */
static const struct
{
  int percent;
  guint32 mask;
} arcade_masks[] = {
  { 40, 0x22222222 }, { 45, 0x24489122 }, { 50, 0x24922492 },  { 55, 0x24924925 },
  { 60, 0x25252525 }, { 75, 0x2AAA5555 }, { 80, 0x55555555 },  { 85, 0x6AAAD555 },
  { 90, 0x6AD56AD5 }, { 95, 0x5AD6B5AD }, { 100, 0x6D6D6D6D }, { 105, 0x6DB6DB6D },
};

guint32
maze_speed_mask (int percent)
{
  int steps = percent / MAZE_PERCENT_PER_BIT;
  guint32 mask = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (arcade_masks); i++)
    if (arcade_masks[i].percent == percent)
      return arcade_masks[i].mask;

  for (int bit = 0; bit < 32; bit++)
    mask = mask << 1 | ((bit + 1) * steps / 32 - bit * steps / 32);
  return mask;
}
