#include "tools/trainer/corpus.h"

#define HELD_OUT_EVERY 7
#define FAMILY_SIZE 4

/* Smaller numbers are mostly structure, as in doubling or halving, so they are left alone. */
#define SYMBOL_OF_3 (MAZE_SYMBOL_FIRST_NUMBER + 7)

/* Families of interchangeable words. Families in the same group are renamed together. */
static const struct
{
  int group;
  const char *words[FAMILY_SIZE];
} families[] = {
  { 0, { "a", "b", "c", "d" } },
  { 0, { "a=", "b=", "c=", "d=" } },
  { 1, { "chaser", "ambusher", "flanker", "wanderer" } },
  { 1, { "chaser.heading", "ambusher.heading", "flanker.heading", "wanderer.heading" } },
  { 1, { "chaser.next", "ambusher.next", "flanker.next", "wanderer.next" } },
  { 2, { "up", "left", "down", "right" } },
};

void
corpus_init (Corpus *corpus, const char *text)
{
  g_auto (GStrv) texts = g_strsplit (text, "\n\n", -1);

  maze_vocabulary_init (&corpus->vocabulary);
  corpus->taught = g_ptr_array_new_with_free_func ((GDestroyNotify) g_byte_array_unref);
  corpus->held_out = g_ptr_array_new_with_free_func ((GDestroyNotify) g_byte_array_unref);
  for (int i = 0; texts[i] != NULL; i++)
    {
      g_autoptr (MazeScript) script = maze_script_new (texts[i], NULL);

      g_ptr_array_add ((i + 1) % HELD_OUT_EVERY == 0 ? corpus->held_out : corpus->taught,
                       maze_vocabulary_encode (&corpus->vocabulary, script, script->n_lines));
    }
}

void
corpus_clear (Corpus *corpus)
{
  maze_vocabulary_clear (&corpus->vocabulary);
  g_ptr_array_unref (corpus->taught);
  g_ptr_array_unref (corpus->held_out);
}

/* Maps each word `shifts[group]` places along its family. With NULL, maps it to the family's first word. */
static void
plan_renaming (const Corpus *corpus, const int *shifts, guint8 renamed[MAZE_N_SYMBOLS])
{
  for (int symbol = 0; symbol < MAZE_N_SYMBOLS; symbol++)
    renamed[symbol] = symbol;
  for (gsize i = 0; i < G_N_ELEMENTS (families); i++)
    for (int word = 0; word < FAMILY_SIZE; word++)
      renamed[maze_vocabulary_find (&corpus->vocabulary, families[i].words[word])] = maze_vocabulary_find (
          &corpus->vocabulary,
          families[i].words[shifts != NULL ? (word + shifts[families[i].group]) % FAMILY_SIZE : 0]);
}

GByteArray *
corpus_draw_variant (const Corpus *corpus, MeiroRandom *random)
{
  const GByteArray *script = corpus->taught->pdata[meiro_random_below (random, (int) corpus->taught->len)];
  GByteArray *variant = g_byte_array_new ();
  guint8 renamed[MAZE_N_SYMBOLS];
  int shifts[3];

  /* People mostly begin with `a`. */
  shifts[0] = meiro_random_below (random, 3) == 0 ? meiro_random_below (random, FAMILY_SIZE) : 0;
  shifts[1] = meiro_random_below (random, FAMILY_SIZE);
  shifts[2] = meiro_random_below (random, FAMILY_SIZE);
  plan_renaming (corpus, shifts, renamed);
  for (guint i = 0; i < script->len; i++)
    {
      int symbol = renamed[script->data[i]];

      if (symbol >= SYMBOL_OF_3 && symbol < MAZE_SYMBOL_FIRST_WORD)
        {
          symbol += meiro_random_below (random, 3) - 1;
          symbol = CLAMP (symbol, SYMBOL_OF_3, MAZE_SYMBOL_FIRST_WORD - 1);
        }
      maze_symbols_add (variant, symbol);
    }
  return variant;
}

char *
corpus_outline (const Corpus *corpus, const GByteArray *symbols)
{
  g_autoptr (GByteArray) outline = g_byte_array_new ();
  guint8 renamed[MAZE_N_SYMBOLS];

  plan_renaming (corpus, NULL, renamed);
  memset (renamed + MAZE_SYMBOL_FIRST_NUMBER, SYMBOL_OF_3, MAZE_SYMBOL_FIRST_WORD - MAZE_SYMBOL_FIRST_NUMBER);
  for (guint i = 0; i < symbols->len; i++)
    maze_symbols_add (outline, renamed[symbols->data[i]]);
  return maze_vocabulary_decode (&corpus->vocabulary, outline);
}
