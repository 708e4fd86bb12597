/* Easing curves. Each gives the progress, at the time `now`, of a move from `start` to `end`. */
#pragma once

#include <glib.h>
#include <math.h>

/* From 0 to 1, evenly. */
static inline double
meiro_easing_ramp (double now, double start, double end)
{
  return CLAMP ((now - start) / (end - start), 0, 1);
}

/* From 0 to 1, starting and stopping gently. */
static inline double
meiro_easing_smooth (double now, double start, double end)
{
  double share = meiro_easing_ramp (now, start, end);

  return share * share * (3 - 2 * share);
}

/* From 0 to 1, starting at full speed. */
static inline double
meiro_easing_brake (double now, double start, double end)
{
  return 1 - pow (1 - meiro_easing_ramp (now, start, end), 3);
}

/* From 0 to 1 and back, along a parabola. */
static inline double
meiro_easing_leap (double now, double start, double end)
{
  double share = meiro_easing_ramp (now, start, end);

  return 4 * share * (1 - share);
}

/* From 0 to 1 and back, taking `edge` seconds over each change. */
static inline double
meiro_easing_hold (double now, double start, double end, double edge)
{
  return meiro_easing_smooth (now, start, start + edge) - meiro_easing_smooth (now, end - edge, end);
}

/* A damped oscillation about 0 that starts at the time `start`. */
static inline double
meiro_easing_wobble (double now, double start)
{
  return now < start ? 0 : sin ((now - start) * 18) * exp ((start - now) * 5);
}

/* From 0 to 1 and back, once a beat. */
static inline double
meiro_easing_bounce (double beats)
{
  return fabs (sin (beats * G_PI));
}

/* A number from 0 to 1 that looks random, and is the same in every frame. */
static inline double
meiro_easing_scatter (int index)
{
  guint32 bits = (guint32) index * 0x9E3779B1U;

  return (((bits ^ bits >> 15) * 0x85EBCA6BU) >> 16) / 65536.0;
}
