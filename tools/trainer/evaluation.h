/* How good a model's scripts are. */
#pragma once

#include "tools/trainer/corpus.h"

#define EVALUATION_SCRIPTS 2000

typedef struct
{
  int n_scripts;
  int n_clean;      /* With no dead word. */
  int n_responsive; /* Whose target changes with the player's position. */
  int n_new;        /* Of those, the ones that are not in the corpus, */
  int n_original;   /* and that are not variants of its scripts either. */
} Scores;

Scores evaluation_score (const Corpus *corpus, const GPtrArray *texts);

/* Whether moving only the player, in any of some fixed situations, moves a target that the script sets. */
gboolean evaluation_is_responsive (const MazeScript *script);

/* The same for two scripts that set the same targets in all those situations. */
guint evaluation_fingerprint (const MazeScript *script);

double evaluation_perplexity (const MazeNetwork *network, const GPtrArray *scripts);
