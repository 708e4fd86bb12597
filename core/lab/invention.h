/* A new level from a seed, for a game that has a MeiroInventor. It is the same for any number of jobs. */
#pragma once

#include "core/engine/game-rules.h"

#define MEIRO_ANY_RATING 0
#define MEIRO_HARDEST_RATING 5

/* A seed that we draw is short enough to pass on. */
#define MEIRO_MOST_DRAWN_SEED 1000000

typedef struct
{
  const MeiroGame *game;
  MeiroPoint size; /* At least the inventor's smallest. */
  gint64 seed;
  int rating; /* From 1. For MEIRO_ANY_RATING no bot plays, and the rules are the usual ones. */
} MeiroGenerateRequest;

typedef struct
{
  guint32 colour;
  const char *label; /* Untranslated. */
} MeiroNamedColour;

/* Those that a seed picks from, by their place. The editor offers the same. */
#define MEIRO_N_LEVEL_COLOURS 7
extern const MeiroNamedColour meiro_level_colours[MEIRO_N_LEVEL_COLOURS];

/* NULL when it is cancelled. */
MeiroLevel *meiro_invent (const MeiroGenerateRequest *request, GCancellable *cancellable);
