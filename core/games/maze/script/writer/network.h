/* A one-layer LSTM that predicts the next symbol from the symbols so far.
 *
 * It uses only the operations that IEEE 754 defines exactly, in a fixed order, so that training gives the
 * same weights everywhere. */
#pragma once

#include "core/base/random.h"
#include "core/games/maze/script/writer/vocabulary.h"

#define MAZE_EMBEDDING 24
#define MAZE_UNITS 64
#define MAZE_INPUTS (MAZE_EMBEDDING + MAZE_UNITS)

/* Where each gate's units begin. */
enum
{
  MAZE_GATE_IN = 0,
  MAZE_GATE_KEEP = MAZE_UNITS,
  MAZE_GATE_OUT = 2 * MAZE_UNITS,
  MAZE_GATE_NEW = 3 * MAZE_UNITS,
  MAZE_GATES = 4 * MAZE_UNITS
};

typedef struct
{
  float embeddings[MAZE_N_SYMBOLS][MAZE_EMBEDDING];
  float gates[MAZE_INPUTS][MAZE_GATES];
  float gate_biases[MAZE_GATES];
  float scores[MAZE_UNITS][MAZE_N_SYMBOLS];
  float score_biases[MAZE_N_SYMBOLS];
} MazeLayers;

#define MAZE_N_WEIGHTS ((int) (sizeof (MazeLayers) / sizeof (float)))

typedef union
{
  MazeLayers layers;
  float weights[MAZE_N_WEIGHTS];
} MazeNetwork;

/* The network's state after one symbol, with all that backpropagation needs. Zero it to begin. */
typedef struct
{
  float inputs[MAZE_INPUTS];
  float gates[MAZE_GATES];
  float cells[MAZE_UNITS];
  float hidden[MAZE_UNITS];
} MazeNetworkState;

/* `after` may be `before`. `mask` scales the embedding, and may be NULL. */
void maze_network_step (const MazeNetwork *network, const MazeNetworkState *before, int symbol,
                        const float *mask, MazeNetworkState *after);

/* A temperature below 1 favours the likelier symbols. */
void maze_network_predict (const MazeNetwork *network, const float hidden[MAZE_UNITS], float temperature,
                           float chances[MAZE_N_SYMBOLS]);

/* The chances need not add up to 1. */
int maze_network_sample (const float chances[MAZE_N_SYMBOLS], MeiroRandom *random);

float maze_tanh (float x);

/* Each weight is stored in 16 bits. */
GBytes *maze_network_write (const MazeNetwork *network);
MazeNetwork *maze_network_new_from_bytes (GBytes *bytes);

static inline void
maze_add_scaled (float *restrict sums, const float *restrict row, float scale, int length)
{
  for (int i = 0; i < length; i++)
    sums[i] += scale * row[i];
}

/* From 0 up to 1. */
static inline float
maze_random_fraction (MeiroRandom *random)
{
  return (float) (meiro_random_next (random) >> 8) / (1 << 24);
}
