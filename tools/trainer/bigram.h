/* The baseline, which sees only the last symbol. It learns from variants as the network does. */
#pragma once

#include "tools/trainer/corpus.h"

typedef struct
{
  float chances[MAZE_N_SYMBOLS][MAZE_N_SYMBOLS];
} Bigram;

Bigram *bigram_train (const Corpus *corpus);
double bigram_perplexity (const Bigram *bigram, const GPtrArray *scripts);

/* Samples a script at the writer's temperature. */
char *bigram_sample (const Bigram *bigram, const Corpus *corpus, MeiroRandom *random);
