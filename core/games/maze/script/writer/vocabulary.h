/* Converts scripts to and from the network's symbols: words, numbers, indents and line ends. */
#pragma once

#include "core/games/maze/script/script.h"

enum
{
  MAZE_SYMBOL_END, /* Ends a script, and also precedes its start. */
  MAZE_SYMBOL_NEWLINE,
  MAZE_SYMBOL_INDENT,
  MAZE_SYMBOL_FIRST_NUMBER,
  MAZE_SYMBOL_FIRST_WORD = MAZE_SYMBOL_FIRST_NUMBER + 24,
  MAZE_N_SYMBOLS = MAZE_SYMBOL_FIRST_WORD + 65
};

typedef struct
{
  GStrv words;
} MazeVocabulary;

void maze_vocabulary_init (MazeVocabulary *vocabulary);
void maze_vocabulary_clear (MazeVocabulary *vocabulary);

/* Returns the word's symbol, or -1. */
int maze_vocabulary_find (const MazeVocabulary *vocabulary, const char *word);

/* Encodes the first `n_lines` of a script. A number becomes the nearest one that has a symbol. */
GByteArray *maze_vocabulary_encode (const MazeVocabulary *vocabulary, const MazeScript *script, int n_lines);

/* With no newline at the end. */
char *maze_vocabulary_decode (const MazeVocabulary *vocabulary, const GByteArray *symbols);

static inline void
maze_symbols_add (GByteArray *symbols, int symbol)
{
  g_byte_array_append (symbols, &(guint8){ symbol }, 1);
}
