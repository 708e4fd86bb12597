#include "app/play/input/steering.h"

static int
find_held (const MeiroSteering *steering, guint code)
{
  for (int i = 0; i < steering->n_held; i++)
    if (steering->held[i].code == code)
      return i;
  return -1;
}

gboolean
meiro_steering_holds (const MeiroSteering *steering, guint code)
{
  return find_held (steering, code) >= 0;
}

void
meiro_steering_press (MeiroSteering *steering, guint code, MeiroDirection direction)
{
  if (find_held (steering, code) >= 0 || steering->n_held == MEIRO_MAX_HELD_KEYS)
    return;
  steering->held[steering->n_held].code = code;
  steering->held[steering->n_held++].direction = direction;
  steering->has_tap = TRUE;
  steering->tap = direction;
  steering->tap_age = 0;
}

void
meiro_steering_release (MeiroSteering *steering, guint code)
{
  int index = find_held (steering, code);

  if (index < 0)
    return;
  steering->n_held--;
  memmove (&steering->held[index], &steering->held[index + 1],
           (steering->n_held - index) * sizeof steering->held[0]);
}

MeiroInput
meiro_steering_next (MeiroSteering *steering, MeiroPlace player, gboolean remembers_turns)
{
  /* The turn is made once it has left the junction. Sooner, an older key still held would take it back. */
  gboolean has_turned =
      player.heading == steering->tap && !meiro_point_equal (player.cell, steering->last_cell);

  /* Every press lasts one tick at least, however short it was. */
  if (steering->tap_age > 0 && (has_turned || !remembers_turns || steering->tap_age >= MEIRO_TAP_TICKS))
    steering->has_tap = FALSE;
  steering->last_cell = player.cell;

  if (steering->has_tap)
    {
      steering->tap_age++;
      return meiro_input_toward (steering->tap);
    }
  return steering->n_held > 0 ? meiro_input_toward (steering->held[steering->n_held - 1].direction)
                              : MEIRO_NO_INPUT;
}
