/* Generates levels from a seed. Within a release, a request gives the same level on any number of cores. */
#pragma once

#include "core/engine/pack.h"
#include "core/lab/rating.h"

#define MEIRO_ANY_DIFFICULTY 0
/* Random seeds are kept short enough to share. */
#define MEIRO_MAX_DRAWN_SEED 1000000
#define MEIRO_GENERATED_PACK_LEVELS 10

/* How a game makes levels at random. The checks find nothing wrong with them, but they may be unwinnable. */
struct MeiroGenerator
{
  /* `step` is a place on the game's own scale of difficulty, where 0 is the easiest. */
  MeiroLevel *(*generate) (MeiroPoint size, int step, MeiroRandom *random);
  /* TRUE if a seed gives ever harder levels that choose their own size. The members below are then unused. */
  gboolean makes_series;
  int smallest_side;
  int n_steps, usual_step;
  /* Regenerates an area so that it connects to the rest. Returns FALSE, with no change, if it cannot. */
  gboolean (*regenerate) (MeiroLevel *level, MeiroRect area, MeiroRandom *random);
};

typedef struct
{
  const MeiroGameModule *game;
  MeiroPoint size;
  gint64 seed;
  int difficulty; /* From 1: the place in a series, or else the rating that bots should give. */
} MeiroGenerateRequest;

/* The solver has won the level, unless MEIRO_ANY_DIFFICULTY was requested. NULL if cancelled. */
MeiroLevel *meiro_generate (const MeiroGenerateRequest *request, GCancellable *cancellable);
/* The first levels of a series. NULL when it is cancelled. */
MeiroPack *meiro_generate_pack (const MeiroGameModule *game, gint64 seed, GCancellable *cancellable);

static inline gboolean
meiro_generates_series (const MeiroGameModule *game)
{
  return game != NULL && game->generator != NULL && game->generator->makes_series;
}
