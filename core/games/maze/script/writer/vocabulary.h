/* Scripts as the writer sees them: runs of symbols, each a word, a number, an indent or the end of a line. */
#pragma once

#include "core/games/maze/script/script.h"

enum
{
  MEIRO_SYMBOL_END, /* Of a script. One also comes before its start. */
  MEIRO_SYMBOL_NEWLINE,
  MEIRO_SYMBOL_INDENT,
  MEIRO_SYMBOL_FIRST_NUMBER,
  MEIRO_SYMBOL_FIRST_WORD = MEIRO_SYMBOL_FIRST_NUMBER + 24,
  MEIRO_N_SYMBOLS = MEIRO_SYMBOL_FIRST_WORD + 65
};

typedef struct
{
  GStrv words;
} MeiroVocabulary;

void meiro_vocabulary_init (MeiroVocabulary *vocabulary);
void meiro_vocabulary_clear (MeiroVocabulary *vocabulary);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MeiroVocabulary, meiro_vocabulary_clear)

/* -1 for a word that it lacks. */
int meiro_vocabulary_find (const MeiroVocabulary *vocabulary, const char *word);

/* The first lines of a script. A number becomes the nearest that there is a symbol for. */
GByteArray *meiro_vocabulary_encode (const MeiroVocabulary *vocabulary, const MazeScript *script,
                                     int n_lines);

/* With no newline at the end. */
char *meiro_vocabulary_decode (const MeiroVocabulary *vocabulary, const GByteArray *symbols);

static inline void
meiro_symbols_add (GByteArray *symbols, int symbol)
{
  g_byte_array_append (symbols, &(guint8){ symbol }, 1);
}
