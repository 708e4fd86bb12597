/* Back-propagation through time, with dropout and AdamW. sqrtf() is exactly rounded, so it is portable. */
#include "tools/trainer/training.h"

#include <math.h>

#define N_UPDATES 3000
#define BATCH 8
#define INITIAL_RATE 0.01F
#define WEIGHT_DECAY 0.1F
#define DROPOUT 0.3F
#define INITIAL_RANGE 0.15F
#define BETA1 0.9F
#define BETA2 0.99F
#define LANES 8

typedef struct
{
  MazeNetworkState state;
  float input_mask[MAZE_EMBEDDING];
  float hidden_mask[MAZE_UNITS];
} Step;

/* The gradient of the loss with respect to the state that one step passes to the next. */
typedef struct
{
  float hidden[MAZE_UNITS];
  float cells[MAZE_UNITS];
} StateGradient;

/* In lanes, so that a compiler can use vectors without changing the order of the sums. */
static inline float
dot (const float *a, const float *b, int length)
{
  float lanes[LANES] = { 0 };
  float sum = 0;

  for (int i = 0; i + LANES <= length; i += LANES)
    for (int lane = 0; lane < LANES; lane++)
      lanes[lane] += a[i + lane] * b[i + lane];
  for (int i = length - length % LANES; i < length; i++)
    sum += a[i] * b[i];
  for (int lane = 0; lane < LANES; lane++)
    sum += lanes[lane];
  return sum;
}

static void
draw_mask (float *mask, int length, MeiroRandom *random)
{
  for (int i = 0; i < length; i++)
    mask[i] = random == NULL ? 1 : maze_random_fraction (random) < DROPOUT ? 0 : 1 / (1 - DROPOUT);
}

static void
backprop_output (const MazeNetwork *network, const Step *step, int target, StateGradient *carried,
                 MazeLayers *gradient)
{
  float shown[MAZE_UNITS];
  float errors[MAZE_N_SYMBOLS];

  for (int i = 0; i < MAZE_UNITS; i++)
    shown[i] = step->state.hidden[i] * step->hidden_mask[i];
  maze_network_predict (network, shown, 1, errors);
  errors[target] -= 1;
  maze_add_scaled (gradient->score_biases, errors, 1, MAZE_N_SYMBOLS);
  for (int i = 0; i < MAZE_UNITS; i++)
    {
      maze_add_scaled (gradient->scores[i], errors, shown[i], MAZE_N_SYMBOLS);
      carried->hidden[i] += step->hidden_mask[i] * dot (network->layers.scores[i], errors, MAZE_N_SYMBOLS);
    }
}

static void
backprop_lstm (const MazeNetwork *network, const Step *step, int symbol, StateGradient *carried,
               MazeLayers *gradient)
{
  const MazeNetworkState *state = &step->state;
  float errors[MAZE_GATES];

  for (int i = 0; i < MAZE_UNITS; i++)
    {
      float in = state->gates[MAZE_GATE_IN + i], keep = state->gates[MAZE_GATE_KEEP + i];
      float out = state->gates[MAZE_GATE_OUT + i], fresh = state->gates[MAZE_GATE_NEW + i];
      float squashed = maze_tanh (state->cells[i]);
      float cell = carried->cells[i] + carried->hidden[i] * out * (1 - squashed * squashed);

      errors[MAZE_GATE_IN + i] = cell * fresh * in * (1 - in);
      errors[MAZE_GATE_KEEP + i] = cell * step[-1].state.cells[i] * keep * (1 - keep);
      errors[MAZE_GATE_OUT + i] = carried->hidden[i] * squashed * out * (1 - out);
      errors[MAZE_GATE_NEW + i] = cell * in * (1 - fresh * fresh);
      carried->cells[i] = cell * keep;
    }
  maze_add_scaled (gradient->gate_biases, errors, 1, MAZE_GATES);
  for (int i = 0; i < MAZE_INPUTS; i++)
    {
      float error = dot (network->layers.gates[i], errors, MAZE_GATES);

      maze_add_scaled (gradient->gates[i], errors, state->inputs[i], MAZE_GATES);
      if (i < MAZE_EMBEDDING)
        gradient->embeddings[symbol][i] += error * step->input_mask[i];
      else
        carried->hidden[i - MAZE_EMBEDDING] = error;
    }
}

void
training_add_gradient (const MazeNetwork *network, const GByteArray *script, MeiroRandom *random,
                       MazeNetwork *gradient)
{
  int length = (int) script->len + 1;
  g_autofree Step *blank = g_new0 (Step, length + 1);
  Step *steps = blank + 1;
  StateGradient carried = { 0 };

  for (int i = 0; i < length; i++)
    {
      draw_mask (steps[i].input_mask, MAZE_EMBEDDING, random);
      draw_mask (steps[i].hidden_mask, MAZE_UNITS, random);
      maze_network_step (network, &steps[i - 1].state, symbol_at (script, i - 1), steps[i].input_mask,
                         &steps[i].state);
    }
  for (int i = length - 1; i >= 0; i--)
    {
      backprop_output (network, &steps[i], symbol_at (script, i), &carried, &gradient->layers);
      backprop_lstm (network, &steps[i], symbol_at (script, i - 1), &carried, &gradient->layers);
    }
}

MazeNetwork *
training_begin (MeiroRandom *random)
{
  MazeNetwork *network = g_new (MazeNetwork, 1);

  for (int i = 0; i < MAZE_N_WEIGHTS; i++)
    network->weights[i] = INITIAL_RANGE * (2 * maze_random_fraction (random) - 1);
  for (int i = 0; i < MAZE_UNITS; i++)
    network->layers.gate_biases[MAZE_GATE_KEEP + i] = 1;
  return network;
}

MazeNetwork *
training_train (const Corpus *corpus)
{
  MeiroRandom random = { 1 };
  MazeNetwork *network = training_begin (&random);
  g_autofree float *means = g_new0 (float, MAZE_N_WEIGHTS);
  g_autofree float *squares = g_new0 (float, MAZE_N_WEIGHTS);
  float beta1_power = 1, beta2_power = 1;

  for (int update = 0; update < N_UPDATES; update++)
    {
      g_autofree MazeNetwork *gradient = g_new0 (MazeNetwork, 1);
      float rate = INITIAL_RATE * (1 - (float) update / N_UPDATES);

      for (int i = 0; i < BATCH; i++)
        {
          g_autoptr (GByteArray) script = corpus_draw_variant (corpus, &random);

          training_add_gradient (network, script, &random, gradient);
        }
      beta1_power *= BETA1;
      beta2_power *= BETA2;
      for (int i = 0; i < MAZE_N_WEIGHTS; i++)
        {
          float slope = gradient->weights[i];

          means[i] = BETA1 * means[i] + (1 - BETA1) * slope;
          squares[i] = BETA2 * squares[i] + (1 - BETA2) * slope * slope;
          network->weights[i] -=
              rate
              * (means[i] / (1 - beta1_power) / (sqrtf (squares[i] / (1 - beta2_power)) + 1e-6F)
                 + WEIGHT_DECAY * network->weights[i]);
        }
    }
  return network;
}
