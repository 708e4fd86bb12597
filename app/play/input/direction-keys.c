#include "app/play/input/direction-keys.h"

static int
find_held (const MeiroDirectionKeys *keys, guint code)
{
  for (int i = 0; i < keys->n_held; i++)
    if (keys->held[i].code == code)
      return i;
  return -1;
}

gboolean
meiro_direction_keys_holds (const MeiroDirectionKeys *keys, guint code)
{
  return find_held (keys, code) >= 0;
}

void
meiro_direction_keys_press (MeiroDirectionKeys *keys, guint code, MeiroDirection direction)
{
  if (find_held (keys, code) >= 0 || keys->n_held == MEIRO_MAX_HELD_KEYS)
    return;
  keys->held[keys->n_held].code = code;
  keys->held[keys->n_held++].direction = direction;
  keys->has_tap = TRUE;
  keys->tap = direction;
  keys->tap_age = 0;
}

void
meiro_direction_keys_release (MeiroDirectionKeys *keys, guint code)
{
  int index = find_held (keys, code);

  if (index < 0)
    return;
  keys->n_held--;
  memmove (&keys->held[index], &keys->held[index + 1], (keys->n_held - index) * sizeof keys->held[0]);
}

MeiroInput
meiro_direction_keys_next (MeiroDirectionKeys *keys, MeiroPlace player, gboolean remembers_turns)
{
  /* A turn counts once the player has left the junction. Any sooner, an older held key would undo it. */
  gboolean has_turned = player.heading == keys->tap && !meiro_point_equal (player.cell, keys->last_cell);

  /* Every press lasts one tick at least, however short it was. */
  if (keys->tap_age > 0 && (has_turned || !remembers_turns || keys->tap_age >= MEIRO_TAP_TICKS))
    keys->has_tap = FALSE;
  keys->last_cell = player.cell;

  if (keys->has_tap)
    {
      keys->tap_age++;
      return meiro_input_toward (keys->tap);
    }
  return keys->n_held > 0 ? meiro_input_toward (keys->held[keys->n_held - 1].direction) : MEIRO_NO_INPUT;
}
