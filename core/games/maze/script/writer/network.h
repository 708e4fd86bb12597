/* An LSTM of one layer, which tells from the symbols so far how likely each is to come next.
 *
 * It uses only the operations that IEEE 754 defines exactly, in a fixed order, so that training gives the
 * same weights everywhere. */
#pragma once

#include "core/base/random.h"
#include "core/games/maze/script/writer/vocabulary.h"

#define MEIRO_EMBEDDING 24
#define MEIRO_UNITS 64
#define MEIRO_INPUTS (MEIRO_EMBEDDING + MEIRO_UNITS)

/* Where each gate's units begin. */
enum
{
  MEIRO_GATE_IN = 0,
  MEIRO_GATE_KEEP = MEIRO_UNITS,
  MEIRO_GATE_OUT = 2 * MEIRO_UNITS,
  MEIRO_GATE_NEW = 3 * MEIRO_UNITS,
  MEIRO_GATES = 4 * MEIRO_UNITS
};

typedef struct
{
  float embeddings[MEIRO_N_SYMBOLS][MEIRO_EMBEDDING];
  float gates[MEIRO_INPUTS][MEIRO_GATES];
  float gate_biases[MEIRO_GATES];
  float scores[MEIRO_UNITS][MEIRO_N_SYMBOLS];
  float score_biases[MEIRO_N_SYMBOLS];
} MeiroLayers;

#define MEIRO_N_WEIGHTS ((int) (sizeof (MeiroLayers) / sizeof (float)))

typedef union
{
  MeiroLayers layers;
  float weights[MEIRO_N_WEIGHTS];
} MeiroNetwork;

/* The network after one symbol, with all that training needs to go back over it. Zero it to begin. */
typedef struct
{
  float inputs[MEIRO_INPUTS];
  float gates[MEIRO_GATES];
  float cells[MEIRO_UNITS];
  float hidden[MEIRO_UNITS];
} MeiroThought;

/* `after` may be `before`. `mask` scales the embedding, and may be NULL. */
void meiro_network_read (const MeiroNetwork *network, const MeiroThought *before, int symbol,
                         const float *mask, MeiroThought *after);

/* Below a temperature of 1, what is likely becomes likelier. */
void meiro_network_predict (const MeiroNetwork *network, const float hidden[MEIRO_UNITS], float temperature,
                            float chances[MEIRO_N_SYMBOLS]);

/* The chances need not add up to 1. */
int meiro_draw_symbol (const float chances[MEIRO_N_SYMBOLS], MeiroRandom *random);

float meiro_tanh (float x);

/* Each weight is stored in 16 bits. */
GBytes *meiro_network_write (const MeiroNetwork *network);
MeiroNetwork *meiro_network_new_from_bytes (GBytes *bytes);

static inline void
meiro_add_scaled (float *restrict sums, const float *restrict row, float scale, int length)
{
  for (int i = 0; i < length; i++)
    sums[i] += scale * row[i];
}

/* From 0 up to 1. */
static inline float
meiro_random_share (MeiroRandom *random)
{
  return (float) (meiro_random_next (random) >> 8) / (1 << 24);
}
