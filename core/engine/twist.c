#include "core/engine/twist.h"

/* Energy is counted so that one percent a second is one a tick. It comes back in ten seconds. */
#define ENERGY_PER_PERCENT (MEIRO_FULL_ENERGY / 100)
#define REFILL 10

/* So that a held button does not flicker on what little has come back. */
#define LEAST_TO_START (MEIRO_FULL_ENERGY / 5)

#define WEAR 2

MeiroTwist
meiro_twist_begin (const MeiroDial *dials, MeiroTwistSpec spec)
{
  return (MeiroTwist){ TRUE, spec, dials[spec.dial].usual, MEIRO_FULL_ENERGY };
}

static int
operate (const MeiroTwistSpec *spec, const MeiroDial *dial, int value)
{
  int result = spec->operation == MEIRO_TWIST_ADD        ? value + spec->amount
               : spec->operation == MEIRO_TWIST_MULTIPLY ? value * spec->amount / 100
                                                         : spec->amount;

  return CLAMP (result, dial->min, dial->max);
}

static gboolean
is_asked_for (const MeiroTwist *twist, gboolean is_pressed)
{
  gboolean is_new_press = is_pressed && !twist->was_pressed;

  switch (twist->spec.trigger)
    {
    case MEIRO_TRIGGER_PRESS:
      return is_new_press;
    case MEIRO_TRIGGER_TOGGLE:
      return twist->is_on != is_new_press;
    default:
      return is_pressed;
    }
}

void
meiro_twist_step (MeiroTwist *twist, const MeiroDial *dials, gboolean is_pressed)
{
  const MeiroTwistSpec *spec = &twist->spec;
  const MeiroDial *dial = &dials[spec->dial];
  gboolean is_by_press = spec->trigger == MEIRO_TRIGGER_PRESS;
  int price = is_by_press ? MIN (spec->cost, 100) * ENERGY_PER_PERCENT : spec->cost;

  twist->is_on = is_asked_for (twist, is_pressed)
                 && twist->energy >= (is_by_press || twist->is_on ? price : LEAST_TO_START);
  twist->was_pressed = is_pressed;
  twist->energy = twist->is_on ? twist->energy - price : MIN (twist->energy + REFILL, MEIRO_FULL_ENERGY);

  if (spec->trigger == MEIRO_TRIGGER_HELD || spec->trigger == MEIRO_TRIGGER_TOGGLE)
    twist->value = twist->is_on ? operate (spec, dial, dial->usual) : dial->usual;
  else if (twist->is_on)
    twist->value = operate (spec, dial, twist->value);
  else
    twist->value += CLAMP (dial->usual - twist->value, -WEAR, WEAR);
}

gboolean
meiro_twist_button_for (const MeiroTwist *twist, gboolean is_wanted)
{
  switch (twist->spec.trigger)
    {
    case MEIRO_TRIGGER_PRESS:
      return is_wanted && !twist->was_pressed;
    case MEIRO_TRIGGER_TOGGLE:
      return is_wanted != twist->is_on && !twist->was_pressed;
    default:
      return is_wanted;
    }
}
