#include "tools/trainer/bigram.h"

#include "core/games/maze/script/writer/writer.h"

#include <math.h>

#define N_VARIANTS 24000

double
bigram_perplexity (const Bigram *bigram, const GPtrArray *scripts)
{
  double loss = 0;
  int n_symbols = 0;

  for (guint i = 0; i < scripts->len; i++)
    {
      const GByteArray *script = scripts->pdata[i];

      for (int at = 0; at <= (int) script->len; at++, n_symbols++)
        loss -= logf (bigram->chances[symbol_at (script, at - 1)][symbol_at (script, at)]);
    }
  return exp (loss / n_symbols);
}

/* Mixes in a share of how common each symbol is, so that no pair is impossible. */
static void
smooth (const Bigram *counts, float share, Bigram *bigram)
{
  float seen[MAZE_N_SYMBOLS] = { 0 };
  float total = 0;

  for (int last = 0; last < MAZE_N_SYMBOLS; last++)
    {
      for (int next = 0; next < MAZE_N_SYMBOLS; next++)
        seen[last] += counts->chances[last][next];
      total += seen[last];
    }
  for (int last = 0; last < MAZE_N_SYMBOLS; last++)
    for (int next = 0; next < MAZE_N_SYMBOLS; next++)
      {
        float alone = (seen[next] + 1) / (total + MAZE_N_SYMBOLS);
        float paired = seen[last] > 0 ? counts->chances[last][next] / seen[last] : alone;

        bigram->chances[last][next] = (1 - share) * paired + share * alone;
      }
}

/* Picks the smoothing that best suits the held-out scripts, which can only favour the baseline. */
Bigram *
bigram_train (const Corpus *corpus)
{
  g_autofree Bigram *counts = g_new0 (Bigram, 1);
  g_autofree Bigram *trial = g_new (Bigram, 1);
  Bigram *best = g_new (Bigram, 1);
  MeiroRandom random = { 1 };

  for (int i = 0; i < N_VARIANTS; i++)
    {
      g_autoptr (GByteArray) script = corpus_draw_variant (corpus, &random);

      for (int at = 0; at <= (int) script->len; at++)
        counts->chances[symbol_at (script, at - 1)][symbol_at (script, at)]++;
    }
  for (int percent = 1; percent <= 50; percent++)
    {
      smooth (counts, (float) percent / 100, trial);
      if (percent == 1
          || bigram_perplexity (trial, corpus->held_out) < bigram_perplexity (best, corpus->held_out))
        *best = *trial;
    }
  return best;
}

char *
bigram_sample (const Bigram *bigram, const Corpus *corpus, MeiroRandom *random)
{
  g_autoptr (GByteArray) symbols = g_byte_array_new ();
  int symbol = MAZE_SYMBOL_END;

  do
    {
      float chances[MAZE_N_SYMBOLS];

      for (int next = 0; next < MAZE_N_SYMBOLS; next++)
        chances[next] = powf (bigram->chances[symbol][next], 1 / MAZE_WRITER_TEMPERATURE);
      symbol = maze_network_sample (chances, random);
      maze_symbols_add (symbols, symbol);
    }
  while (symbol != MAZE_SYMBOL_END && symbols->len < MAZE_MAX_SYMBOLS);
  return maze_vocabulary_decode (&corpus->vocabulary, symbols);
}
