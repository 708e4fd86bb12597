/* Turns the times of a display's frames into ticks at the game's own fixed rate. */
#pragma once

#include "core/engine/game-rules.h"

/* Longer gaps between frames are capped at this, so the game does not race to catch up. */
#define MEIRO_LONGEST_FRAME_MICROSECONDS 250000

/* Zero it to start, or to resume after a pause. */
typedef struct
{
  gint64 last_frame;
  gint64 owed; /* Microseconds not yet spent on ticks. */
} MeiroPacer;

/* How many ticks are due at a frame. The usual speed is 1. */
static inline int
meiro_pacer_advance (MeiroPacer *pacer, gint64 frame_time, double speed)
{
  if (pacer->last_frame != 0)
    pacer->owed +=
        (gint64) (speed
                  * (double) CLAMP (frame_time - pacer->last_frame, 0, MEIRO_LONGEST_FRAME_MICROSECONDS));
  pacer->last_frame = frame_time;

  int ticks = (int) (pacer->owed / MEIRO_TICK_MICROSECONDS);

  pacer->owed %= MEIRO_TICK_MICROSECONDS;
  return ticks;
}

/* How far the frame lies into the next tick, from 0 to 1. */
static inline double
meiro_pacer_blend (const MeiroPacer *pacer)
{
  return (double) pacer->owed / MEIRO_TICK_MICROSECONDS;
}
