#include "core/games/maze/script/writer/network.h"

/* Weights are stored in fixed point, with this scale. */
#define WEIGHT_PARTS 4096.0F

/* The Taylor series for x / 64, squared six times. The C library's expf() differs between systems. */
static float
exponential (float x)
{
  float small = CLAMP (x, -30.0F, 30.0F) / 64;
  float power = 1 + small * (1 + small * (0.5F + small * (1.0F / 6 + small * (1.0F / 24))));

  for (int i = 0; i < 6; i++)
    power *= power;
  return power;
}

static float
sigmoid (float x)
{
  return 1 / (1 + exponential (-x));
}

float
maze_tanh (float x)
{
  return 2 * sigmoid (2 * x) - 1;
}

void
maze_network_step (const MazeNetwork *network, const MazeNetworkState *before, int symbol, const float *mask,
                   MazeNetworkState *after)
{
  const MazeLayers *layers = &network->layers;
  float *gates = after->gates;

  for (int i = 0; i < MAZE_EMBEDDING; i++)
    after->inputs[i] = layers->embeddings[symbol][i] * (mask != NULL ? mask[i] : 1);
  memcpy (after->inputs + MAZE_EMBEDDING, before->hidden, sizeof before->hidden);
  memcpy (gates, layers->gate_biases, sizeof after->gates);
  for (int i = 0; i < MAZE_INPUTS; i++)
    maze_add_scaled (gates, layers->gates[i], after->inputs[i], MAZE_GATES);
  for (int i = 0; i < MAZE_GATES; i++)
    gates[i] = i < MAZE_GATE_NEW ? sigmoid (gates[i]) : maze_tanh (gates[i]);
  for (int i = 0; i < MAZE_UNITS; i++)
    {
      after->cells[i] =
          gates[MAZE_GATE_KEEP + i] * before->cells[i] + gates[MAZE_GATE_IN + i] * gates[MAZE_GATE_NEW + i];
      after->hidden[i] = gates[MAZE_GATE_OUT + i] * maze_tanh (after->cells[i]);
    }
}

void
maze_network_predict (const MazeNetwork *network, const float hidden[MAZE_UNITS], float temperature,
                      float chances[MAZE_N_SYMBOLS])
{
  float highest = -G_MAXFLOAT;
  float total = 0;

  memcpy (chances, network->layers.score_biases, sizeof network->layers.score_biases);
  for (int i = 0; i < MAZE_UNITS; i++)
    maze_add_scaled (chances, network->layers.scores[i], hidden[i], MAZE_N_SYMBOLS);
  for (int i = 0; i < MAZE_N_SYMBOLS; i++)
    highest = MAX (highest, chances[i]);
  for (int i = 0; i < MAZE_N_SYMBOLS; i++)
    {
      chances[i] = exponential ((chances[i] - highest) / temperature);
      total += chances[i];
    }
  for (int i = 0; i < MAZE_N_SYMBOLS; i++)
    chances[i] /= total;
}

int
maze_network_sample (const float chances[MAZE_N_SYMBOLS], MeiroRandom *random)
{
  float total = 0;
  int symbol = 0;

  for (int i = 0; i < MAZE_N_SYMBOLS; i++)
    total += chances[i];

  float left = total * maze_random_fraction (random);

  while (symbol < MAZE_N_SYMBOLS - 1 && (left -= chances[symbol]) >= 0)
    symbol++;
  return symbol;
}

GBytes *
maze_network_write (const MazeNetwork *network)
{
  gint16 *stored = g_new (gint16, MAZE_N_WEIGHTS);

  for (int i = 0; i < MAZE_N_WEIGHTS; i++)
    {
      float parts = network->weights[i] * WEIGHT_PARTS + (network->weights[i] < 0 ? -0.5F : 0.5F);

      stored[i] = GINT16_TO_LE ((gint16) CLAMP (parts, G_MININT16, G_MAXINT16));
    }
  return g_bytes_new_take (stored, MAZE_N_WEIGHTS * sizeof *stored);
}

MazeNetwork *
maze_network_new_from_bytes (GBytes *bytes)
{
  const gint16 *stored = g_bytes_get_data (bytes, NULL);

  g_return_val_if_fail (g_bytes_get_size (bytes) == MAZE_N_WEIGHTS * sizeof *stored, NULL);

  MazeNetwork *network = g_new (MazeNetwork, 1);

  for (int i = 0; i < MAZE_N_WEIGHTS; i++)
    network->weights[i] = (float) GINT16_FROM_LE (stored[i]) / WEIGHT_PARTS;
  return network;
}
