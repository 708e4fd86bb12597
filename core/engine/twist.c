#include "core/engine/twist.h"

/* Energy is scaled so that one per cent a second is one unit a tick. It refills in ten seconds. */
#define ENERGY_PER_PERCENT (MEIRO_FULL_ENERGY / 100)
#define REFILL 10

/* Stops a held button from flickering on and off as the energy trickles back. */
#define MIN_ENERGY_TO_START (MEIRO_FULL_ENERGY / 5)

#define DECAY_PER_TICK 2

MeiroTwist
meiro_twist_begin (const MeiroDial *dials, MeiroTwistSpec spec)
{
  return (MeiroTwist){ TRUE, spec, dials[spec.dial].usual, MEIRO_FULL_ENERGY };
}

static int
apply_operation (const MeiroTwistSpec *spec, const MeiroDial *dial, int value)
{
  int result = spec->operation == MEIRO_TWIST_ADD        ? value + spec->amount
               : spec->operation == MEIRO_TWIST_MULTIPLY ? value * spec->amount / 100
                                                         : spec->amount;

  return CLAMP (result, dial->min, dial->max);
}

static gboolean
is_triggered (const MeiroTwist *twist, gboolean is_pressed)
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
  int cost_now = is_by_press ? MIN (spec->cost, 100) * ENERGY_PER_PERCENT : spec->cost;

  twist->is_on = is_triggered (twist, is_pressed)
                 && twist->energy >= (is_by_press || twist->is_on ? cost_now : MIN_ENERGY_TO_START);
  twist->was_pressed = is_pressed;
  twist->energy = twist->is_on ? twist->energy - cost_now : MIN (twist->energy + REFILL, MEIRO_FULL_ENERGY);

  if (spec->trigger == MEIRO_TRIGGER_HELD || spec->trigger == MEIRO_TRIGGER_TOGGLE)
    twist->value = twist->is_on ? apply_operation (spec, dial, dial->usual) : dial->usual;
  else if (twist->is_on)
    twist->value = apply_operation (spec, dial, twist->value);
  else
    twist->value += CLAMP (dial->usual - twist->value, -DECAY_PER_TICK, DECAY_PER_TICK);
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
