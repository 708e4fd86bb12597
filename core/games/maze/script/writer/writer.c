#include "core/games/maze/script/writer/writer.h"

#include "config.h"

#include <gio/gio.h>

#define MOST_DRAWS 150
#define FREE_DRAWS 20
#define MOST_LINE_SYMBOLS 24

struct MeiroWriter
{
  MeiroVocabulary vocabulary;
  MeiroNetwork *network;
};

MeiroWriter *
meiro_writer_new (GBytes *weights)
{
  MeiroWriter *writer = g_new (MeiroWriter, 1);
  g_autoptr (GBytes) bytes = weights != NULL ? g_bytes_ref (weights)
                                             : g_resources_lookup_data (MEIRO_RESOURCES "/scripts/writer.bin",
                                                                        G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  meiro_vocabulary_init (&writer->vocabulary);
  writer->network = meiro_network_new_from_bytes (bytes);
  return writer;
}

void
meiro_writer_free (MeiroWriter *writer)
{
  meiro_vocabulary_clear (&writer->vocabulary);
  g_free (writer->network);
  g_free (writer);
}

static MeiroThought
prime (const MeiroWriter *writer, const GByteArray *symbols)
{
  MeiroThought thought = { 0 };

  meiro_network_read (writer->network, &thought, MEIRO_SYMBOL_END, NULL, &thought);
  for (guint i = 0; symbols != NULL && i < symbols->len; i++)
    meiro_network_read (writer->network, &thought, symbols->data[i], NULL, &thought);
  return thought;
}

/* Up to the end of a line, or of the script. */
static char *
go_on (const MeiroWriter *writer, MeiroThought thought, int last_symbol, float temperature,
       MeiroRandom *random)
{
  g_autoptr (GByteArray) symbols = g_byte_array_new ();
  gboolean is_line = last_symbol == MEIRO_SYMBOL_NEWLINE;

  while (symbols->len < (is_line ? MOST_LINE_SYMBOLS : MEIRO_MOST_SYMBOLS))
    {
      float chances[MEIRO_N_SYMBOLS];

      meiro_network_predict (writer->network, thought.hidden, temperature, chances);
      if (is_line)
        chances[MEIRO_SYMBOL_END] = 0;

      int symbol = meiro_draw_symbol (chances, random);

      if (symbol == last_symbol)
        break;
      meiro_symbols_add (symbols, symbol);
      meiro_network_read (writer->network, &thought, symbol, NULL, &thought);
    }
  return meiro_vocabulary_decode (&writer->vocabulary, symbols);
}

char *
meiro_writer_draft (const MeiroWriter *writer, MeiroRandom *random)
{
  return go_on (writer, prime (writer, NULL), MEIRO_SYMBOL_END, MEIRO_WRITER_TEMPERATURE, random);
}

static gboolean
has_word (const MazeScript *script, MazeWord word, int detail)
{
  for (int i = 1; i < script->n_tokens; i++)
    if (script->tokens[i].word == word && script->tokens[i].detail == detail)
      return TRUE;
  return FALSE;
}

/* Whether it is dead, or runs but was surely not meant: short of an operand, a variable that nothing sets, or
 * a loop that does not begin by setting one. */
static gboolean
is_flawed (const MazeScript *script, const MazeToken *token)
{
  int n_operands = maze_words[token->word].n_operands;

  return token->is_dead || (n_operands > 0 && token->operands[n_operands - 1] == MAZE_NO_TOKEN)
         || (token->word == MAZE_WORD_VARIABLE && !has_word (script, MAZE_WORD_SET, token->detail))
         || (token->word == MAZE_WORD_WHILE && script->tokens[token->body].word != MAZE_WORD_SET);
}

static gboolean
is_sound (const MazeScript *script, int first_token, int end_token)
{
  for (int i = first_token; i < end_token; i++)
    if (is_flawed (script, &script->tokens[i]))
      return FALSE;
  return first_token < end_token;
}

char *
meiro_writer_invent (const MeiroWriter *writer, MeiroRandom *random)
{
  while (TRUE)
    {
      g_autofree char *text = meiro_writer_draft (writer, random);
      g_autoptr (MazeScript) script = maze_script_new (text, NULL);

      if (script != NULL && is_sound (script, 1, script->n_tokens))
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
meiro_writer_write_line (const MeiroWriter *writer, const MazeScript *script, int place, MeiroRandom *random)
{
  g_autoptr (GByteArray) above = meiro_vocabulary_encode (&writer->vocabulary, script, place);
  MeiroThought thought = prime (writer, above), after_if;
  int fewest = G_MAXINT;
  char *best = NULL;

  meiro_network_read (writer->network, &thought, meiro_vocabulary_find (&writer->vocabulary, "if"), NULL,
                      &after_if);

  /* It looks for a line that kills no other. When the likeliest all fail it grows bolder, and every second
   * draw is given an `if` to begin with, since an exception fits after almost anything. */
  for (int i = 0; i < MOST_DRAWS && fewest > maze_script_count_dead (script); i++)
    {
      float temperature = MEIRO_WRITER_TEMPERATURE * (1 + (float) i / MOST_DRAWS);
      gboolean is_prompted = i >= FREE_DRAWS && i % 2 == 0;
      g_autofree char *drawn =
          go_on (writer, is_prompted ? after_if : thought, MEIRO_SYMBOL_NEWLINE, temperature, random);
      g_autofree char *line = g_strconcat (is_prompted ? "if " : "", drawn, NULL);
      g_autoptr (MazeScript) trial = has_line (script, line) ? NULL : insert_line (script, place, line);

      if (trial != NULL && is_sound (trial, trial->lines[place].first_token, trial->lines[place].end_token)
          && maze_script_count_dead (trial) < fewest)
        {
          fewest = maze_script_count_dead (trial);
          g_free (best);
          best = g_steal_pointer (&line);
        }
    }
  return best;
}
