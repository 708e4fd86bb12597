/* SplitMix64. It is one integer, so it can live inside a game's state, and replays depend on its output. */
#pragma once

#include <glib.h>

typedef struct
{
  guint64 state;
} MeiroRandom;

static inline guint32
meiro_random_next (MeiroRandom *random)
{
  guint64 mixed = random->state += G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);

  mixed = (mixed ^ (mixed >> 30)) * G_GUINT64_CONSTANT (0xBF58476D1CE4E5B9);
  mixed = (mixed ^ (mixed >> 27)) * G_GUINT64_CONSTANT (0x94D049BB133111EB);
  return (mixed ^ (mixed >> 31)) >> 32;
}

/* From 0 to limit - 1. */
static inline int
meiro_random_below (MeiroRandom *random, int limit)
{
  return (int) (((guint64) meiro_random_next (random) * (guint64) limit) >> 32);
}
