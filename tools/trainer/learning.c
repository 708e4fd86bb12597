/* Back-propagation through time, with dropout and AdamW. A square root is exact, like the four operations. */
#include "tools/trainer/learning.h"

#include <math.h>

#define N_UPDATES 3000
#define BATCH 8
#define FIRST_RATE 0.01F
#define DECAY 0.1F
#define DROPOUT 0.3F
#define FIRST_SPREAD 0.15F
#define MOMENTUM 0.9F
#define STEADINESS 0.99F
#define LANES 8

typedef struct
{
  MeiroThought thought;
  float input_mask[MEIRO_EMBEDDING];
  float hidden_mask[MEIRO_UNITS];
} Step;

/* How the loss depends on what one step hands to the next. */
typedef struct
{
  float hidden[MEIRO_UNITS];
  float cells[MEIRO_UNITS];
} Blame;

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
    mask[i] = random == NULL ? 1 : meiro_random_share (random) < DROPOUT ? 0 : 1 / (1 - DROPOUT);
}

static void
blame_prediction (const MeiroNetwork *network, const Step *step, int truth, Blame *blame,
                  MeiroLayers *gradient)
{
  float shown[MEIRO_UNITS];
  float errors[MEIRO_N_SYMBOLS];

  for (int i = 0; i < MEIRO_UNITS; i++)
    shown[i] = step->thought.hidden[i] * step->hidden_mask[i];
  meiro_network_predict (network, shown, 1, errors);
  errors[truth] -= 1;
  meiro_add_scaled (gradient->score_biases, errors, 1, MEIRO_N_SYMBOLS);
  for (int i = 0; i < MEIRO_UNITS; i++)
    {
      meiro_add_scaled (gradient->scores[i], errors, shown[i], MEIRO_N_SYMBOLS);
      blame->hidden[i] += step->hidden_mask[i] * dot (network->layers.scores[i], errors, MEIRO_N_SYMBOLS);
    }
}

static void
blame_reading (const MeiroNetwork *network, const Step *step, int symbol, Blame *blame, MeiroLayers *gradient)
{
  const MeiroThought *thought = &step->thought;
  float errors[MEIRO_GATES];

  for (int i = 0; i < MEIRO_UNITS; i++)
    {
      float in = thought->gates[MEIRO_GATE_IN + i], keep = thought->gates[MEIRO_GATE_KEEP + i];
      float out = thought->gates[MEIRO_GATE_OUT + i], fresh = thought->gates[MEIRO_GATE_NEW + i];
      float squashed = meiro_tanh (thought->cells[i]);
      float cell = blame->cells[i] + blame->hidden[i] * out * (1 - squashed * squashed);

      errors[MEIRO_GATE_IN + i] = cell * fresh * in * (1 - in);
      errors[MEIRO_GATE_KEEP + i] = cell * step[-1].thought.cells[i] * keep * (1 - keep);
      errors[MEIRO_GATE_OUT + i] = blame->hidden[i] * squashed * out * (1 - out);
      errors[MEIRO_GATE_NEW + i] = cell * in * (1 - fresh * fresh);
      blame->cells[i] = cell * keep;
    }
  meiro_add_scaled (gradient->gate_biases, errors, 1, MEIRO_GATES);
  for (int i = 0; i < MEIRO_INPUTS; i++)
    {
      float error = dot (network->layers.gates[i], errors, MEIRO_GATES);

      meiro_add_scaled (gradient->gates[i], errors, thought->inputs[i], MEIRO_GATES);
      if (i < MEIRO_EMBEDDING)
        gradient->embeddings[symbol][i] += error * step->input_mask[i];
      else
        blame->hidden[i - MEIRO_EMBEDDING] = error;
    }
}

void
learning_add_gradient (const MeiroNetwork *network, const GByteArray *script, MeiroRandom *random,
                       MeiroNetwork *gradient)
{
  int length = (int) script->len + 1;
  g_autofree Step *blank = g_new0 (Step, length + 1);
  Step *steps = blank + 1;
  Blame blame = { 0 };

  for (int i = 0; i < length; i++)
    {
      draw_mask (steps[i].input_mask, MEIRO_EMBEDDING, random);
      draw_mask (steps[i].hidden_mask, MEIRO_UNITS, random);
      meiro_network_read (network, &steps[i - 1].thought, symbol_at (script, i - 1), steps[i].input_mask,
                          &steps[i].thought);
    }
  for (int i = length - 1; i >= 0; i--)
    {
      blame_prediction (network, &steps[i], symbol_at (script, i), &blame, &gradient->layers);
      blame_reading (network, &steps[i], symbol_at (script, i - 1), &blame, &gradient->layers);
    }
}

MeiroNetwork *
learning_begin (MeiroRandom *random)
{
  MeiroNetwork *network = g_new (MeiroNetwork, 1);

  for (int i = 0; i < MEIRO_N_WEIGHTS; i++)
    network->weights[i] = FIRST_SPREAD * (2 * meiro_random_share (random) - 1);
  for (int i = 0; i < MEIRO_UNITS; i++)
    network->layers.gate_biases[MEIRO_GATE_KEEP + i] = 1;
  return network;
}

MeiroNetwork *
learning_train (const Corpus *corpus)
{
  MeiroRandom random = { 1 };
  MeiroNetwork *network = learning_begin (&random);
  g_autofree float *means = g_new0 (float, MEIRO_N_WEIGHTS);
  g_autofree float *squares = g_new0 (float, MEIRO_N_WEIGHTS);
  float unseen_mean = 1, unseen_square = 1;

  for (int update = 0; update < N_UPDATES; update++)
    {
      g_autofree MeiroNetwork *gradient = g_new0 (MeiroNetwork, 1);
      float rate = FIRST_RATE * (1 - (float) update / N_UPDATES);

      for (int i = 0; i < BATCH; i++)
        {
          g_autoptr (GByteArray) script = corpus_draw_variant (corpus, &random);

          learning_add_gradient (network, script, &random, gradient);
        }
      unseen_mean *= MOMENTUM;
      unseen_square *= STEADINESS;
      for (int i = 0; i < MEIRO_N_WEIGHTS; i++)
        {
          float slope = gradient->weights[i];

          means[i] = MOMENTUM * means[i] + (1 - MOMENTUM) * slope;
          squares[i] = STEADINESS * squares[i] + (1 - STEADINESS) * slope * slope;
          network->weights[i] -=
              rate
              * (means[i] / (1 - unseen_mean) / (sqrtf (squares[i] / (1 - unseen_square)) + 1e-6F)
                 + DECAY * network->weights[i]);
        }
    }
  return network;
}
