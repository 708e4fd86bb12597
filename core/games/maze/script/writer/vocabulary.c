#include "core/games/maze/script/writer/vocabulary.h"

#define INDENT "  "

static const int numbers[MAZE_SYMBOL_FIRST_WORD - MAZE_SYMBOL_FIRST_NUMBER] = {
  -8, -6, -5, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 30, 40, 60, 80, 100, 150,
};

void
maze_vocabulary_init (MazeVocabulary *vocabulary)
{
  vocabulary->words = maze_words_list ();
  g_assert (g_strv_length (vocabulary->words) == MAZE_N_SYMBOLS - MAZE_SYMBOL_FIRST_WORD);
}

void
maze_vocabulary_clear (MazeVocabulary *vocabulary)
{
  g_strfreev (vocabulary->words);
}

int
maze_vocabulary_find (const MazeVocabulary *vocabulary, const char *word)
{
  for (int i = 0; vocabulary->words[i] != NULL; i++)
    if (g_str_equal (vocabulary->words[i], word))
      return MAZE_SYMBOL_FIRST_WORD + i;
  return -1;
}

static int
find_number (gint64 number)
{
  int nearest = 0;

  for (int i = 1; i < (int) G_N_ELEMENTS (numbers); i++)
    if (ABS (numbers[i] - number) < ABS (numbers[nearest] - number))
      nearest = i;
  return MAZE_SYMBOL_FIRST_NUMBER + nearest;
}

static int
encode_token (const MazeVocabulary *vocabulary, const MazeScript *script, int index)
{
  const MazeToken *token = &script->tokens[index];
  g_autofree char *spelling = maze_script_token_text (script, index);
  int symbol = token->word == MAZE_WORD_NUMBER ? find_number (token->detail)
                                               : maze_vocabulary_find (vocabulary, spelling);

  /* The only words with no symbol are the numbered ghosts. */
  return symbol >= 0 ? symbol : maze_vocabulary_find (vocabulary, "chaser");
}

GByteArray *
maze_vocabulary_encode (const MazeVocabulary *vocabulary, const MazeScript *script, int n_lines)
{
  GByteArray *symbols = g_byte_array_new ();

  for (const MazeLine *line = script->lines; line < script->lines + n_lines; line++)
    {
      guint start = symbols->len;

      for (int i = line->first_token; i < line->end_token; i++)
        {
          if (script->tokens[i].word == MAZE_WORD_UNKNOWN)
            continue;
          if (symbols->len == start && line->depth > 0)
            maze_symbols_add (symbols, MAZE_SYMBOL_INDENT);
          maze_symbols_add (symbols, encode_token (vocabulary, script, i));
        }
      if (symbols->len > start)
        maze_symbols_add (symbols, MAZE_SYMBOL_NEWLINE);
    }
  return symbols;
}

char *
maze_vocabulary_decode (const MazeVocabulary *vocabulary, const GByteArray *symbols)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < symbols->len; i++)
    {
      int symbol = symbols->data[i];

      if (i > 0 && MIN (symbol, symbols->data[i - 1]) >= MAZE_SYMBOL_FIRST_NUMBER)
        g_string_append_c (text, ' ');
      if (symbol >= MAZE_SYMBOL_FIRST_WORD)
        g_string_append (text, vocabulary->words[symbol - MAZE_SYMBOL_FIRST_WORD]);
      else if (symbol >= MAZE_SYMBOL_FIRST_NUMBER)
        g_string_append_printf (text, "%d", numbers[symbol - MAZE_SYMBOL_FIRST_NUMBER]);
      else if (symbol != MAZE_SYMBOL_END)
        g_string_append (text, symbol == MAZE_SYMBOL_NEWLINE ? "\n" : INDENT);
    }
  return g_strchomp (g_string_free (text, FALSE));
}
