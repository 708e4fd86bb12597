/* The scripts that the writer learns from, and those that are kept back to test it. */
#pragma once

#include "core/games/maze/script/writer/network.h"

typedef struct
{
  MazeVocabulary vocabulary;
  GPtrArray *taught; /* Each is a GByteArray of symbols, without an end. */
  GPtrArray *held_out;
} Corpus;

/* Blank lines separate the scripts. */
void corpus_init (Corpus *corpus, const char *text);
void corpus_clear (Corpus *corpus);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Corpus, corpus_clear)

/* A random training script, with its variables, ghosts and directions renamed and some numbers nudged. */
GByteArray *corpus_draw_variant (const Corpus *corpus, MeiroRandom *random);

/* Text that is the same for a script and all its variants. */
char *corpus_outline (const Corpus *corpus, const GByteArray *symbols);

/* What comes at `index`, which may be one before the start or past the end. */
static inline int
symbol_at (const GByteArray *symbols, int index)
{
  return index >= 0 && index < (int) symbols->len ? symbols->data[index] : MAZE_SYMBOL_END;
}
