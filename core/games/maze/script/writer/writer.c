#include "core/games/maze/script/writer/writer.h"

#include "config.h"

#include <gio/gio.h>

#define MAX_DRAWS 150
#define FREE_DRAWS 20
#define MAX_LINE_SYMBOLS 24

struct MazeWriter
{
  MazeVocabulary vocabulary;
  MazeNetwork *network;
};

MazeWriter *
maze_writer_new (GBytes *weights)
{
  MazeWriter *writer = g_new (MazeWriter, 1);
  g_autoptr (GBytes) bytes = weights != NULL ? g_bytes_ref (weights)
                                             : g_resources_lookup_data (MEIRO_RESOURCES "/scripts/writer.bin",
                                                                        G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  maze_vocabulary_init (&writer->vocabulary);
  writer->network = maze_network_new_from_bytes (bytes);
  return writer;
}

void
maze_writer_free (MazeWriter *writer)
{
  maze_vocabulary_clear (&writer->vocabulary);
  g_free (writer->network);
  g_free (writer);
}

static MazeNetworkState
prime (const MazeWriter *writer, const GByteArray *symbols)
{
  MazeNetworkState state = { 0 };

  maze_network_step (writer->network, &state, MAZE_SYMBOL_END, NULL, &state);
  for (guint i = 0; symbols != NULL && i < symbols->len; i++)
    maze_network_step (writer->network, &state, symbols->data[i], NULL, &state);
  return state;
}

/* Samples symbols up to the end of a line or of the script. */
static char *
sample_text (const MazeWriter *writer, MazeNetworkState state, int last_symbol, float temperature,
             MeiroRandom *random)
{
  g_autoptr (GByteArray) symbols = g_byte_array_new ();
  gboolean is_line = last_symbol == MAZE_SYMBOL_NEWLINE;

  while (symbols->len < (is_line ? MAX_LINE_SYMBOLS : MAZE_MAX_SYMBOLS))
    {
      float chances[MAZE_N_SYMBOLS];

      maze_network_predict (writer->network, state.hidden, temperature, chances);
      if (is_line)
        chances[MAZE_SYMBOL_END] = 0;

      int symbol = maze_network_sample (chances, random);

      if (symbol == last_symbol)
        break;
      maze_symbols_add (symbols, symbol);
      maze_network_step (writer->network, &state, symbol, NULL, &state);
    }
  return maze_vocabulary_decode (&writer->vocabulary, symbols);
}

char *
maze_writer_sample (const MazeWriter *writer, MeiroRandom *random)
{
  return sample_text (writer, prime (writer, NULL), MAZE_SYMBOL_END, MAZE_WRITER_TEMPERATURE, random);
}

static gboolean
has_word (const MazeScript *script, MazeWord word, int detail)
{
  for (int i = 1; i < script->n_tokens; i++)
    if (script->tokens[i].word == word && script->tokens[i].detail == detail)
      return TRUE;
  return FALSE;
}

/* Whether a token is dead or clearly unintended: it lacks an operand, reads a variable that nothing sets, or
 * is a loop that does not begin by setting one. */
static gboolean
is_flawed (const MazeScript *script, const MazeToken *token)
{
  int n_operands = maze_words[token->word].n_operands;

  return token->is_dead || (n_operands > 0 && token->operands[n_operands - 1] == MAZE_NO_TOKEN)
         || (token->word == MAZE_WORD_VARIABLE && !has_word (script, MAZE_WORD_SET, token->detail))
         || (token->word == MAZE_WORD_WHILE && script->tokens[token->body].word != MAZE_WORD_SET);
}

static gboolean
is_valid (const MazeScript *script, int first_token, int end_token)
{
  for (int i = first_token; i < end_token; i++)
    if (is_flawed (script, &script->tokens[i]))
      return FALSE;
  return first_token < end_token;
}

char *
maze_writer_write_script (const MazeWriter *writer, MeiroRandom *random)
{
  while (TRUE)
    {
      g_autofree char *text = maze_writer_sample (writer, random);
      g_autoptr (MazeScript) script = maze_script_new (text, NULL);

      if (script != NULL && is_valid (script, 1, script->n_tokens))
        return g_steal_pointer (&text);
    }
}

static MazeScript *
insert_line (const MazeScript *script, int place, const char *line)
{
  g_autofree char *text = place < script->n_lines
                              ? g_strdup_printf ("%.*s%s\n%s", script->lines[place].start, script->text, line,
                                                 script->text + script->lines[place].start)
                              : g_strjoin ("\n", script->text, line, NULL);

  return maze_script_new (text, NULL);
}

static gboolean
has_line (const MazeScript *script, const char *text)
{
  g_auto (GStrv) lines = g_strsplit (script->text, "\n", -1);

  return g_strv_contains ((const char *const *) lines, text);
}

char *
maze_writer_write_line (const MazeWriter *writer, const MazeScript *script, int place, MeiroRandom *random)
{
  g_autoptr (GByteArray) above = maze_vocabulary_encode (&writer->vocabulary, script, place);
  MazeNetworkState state = prime (writer, above), after_if;
  int fewest = G_MAXINT;
  char *best = NULL;

  maze_network_step (writer->network, &state, maze_vocabulary_find (&writer->vocabulary, "if"), NULL,
                     &after_if);

  /* Look for a line that makes no other line dead. The temperature rises with each failure. Later, every
   * second attempt starts with `if`, since a special case fits after almost anything. */
  for (int i = 0; i < MAX_DRAWS && fewest > maze_script_count_dead (script); i++)
    {
      float temperature = MAZE_WRITER_TEMPERATURE * (1 + (float) i / MAX_DRAWS);
      gboolean is_prompted = i >= FREE_DRAWS && i % 2 == 0;
      g_autofree char *drawn =
          sample_text (writer, is_prompted ? after_if : state, MAZE_SYMBOL_NEWLINE, temperature, random);
      g_autofree char *line = g_strconcat (is_prompted ? "if " : "", drawn, NULL);
      g_autoptr (MazeScript) trial = has_line (script, line) ? NULL : insert_line (script, place, line);

      if (trial != NULL && is_valid (trial, trial->lines[place].first_token, trial->lines[place].end_token)
          && maze_script_count_dead (trial) < fewest)
        {
          fewest = maze_script_count_dead (trial);
          g_free (best);
          best = g_steal_pointer (&line);
        }
    }
  return best;
}
