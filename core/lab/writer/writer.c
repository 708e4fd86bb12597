#include "core/lab/writer/writer.h"

#include "config.h"

#include <gio/gio.h>

#define MOST_DRAWS 60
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

char *
meiro_writer_invent (const MeiroWriter *writer, MeiroRandom *random)
{
  while (TRUE)
    {
      g_autofree char *text = meiro_writer_draft (writer, random);
      g_autoptr (MazeScript) script = maze_script_new (text, NULL);

      if (script != NULL && script->first != MAZE_NO_TOKEN && maze_script_count_dead (script) == 0)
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

/* What is wrong with a script whose line is new: the dead words of all its lines, and the operands that the
 * new one lacks. G_MAXINT when the line will not do at all. */
static int
count_flaws (const MazeScript *script, int place)
{
  const MazeLine *line = &script->lines[place];
  int n_flaws = maze_script_count_dead (script);

  for (int i = line->first_token; i < line->end_token; i++)
    {
      const MazeToken *token = &script->tokens[i];

      if (token->is_dead)
        return G_MAXINT;
      for (int operand = 0; operand < maze_words[token->word].n_operands; operand++)
        n_flaws += token->operands[operand] == MAZE_NO_TOKEN;
    }
  return line->first_token < line->end_token ? n_flaws : G_MAXINT;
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
  MeiroThought thought = prime (writer, above);
  int fewest = G_MAXINT;
  char *best = NULL;

  /* It grows bolder as it goes, since the likeliest lines may all be dead here. */
  for (int i = 0; i < MOST_DRAWS && fewest > maze_script_count_dead (script); i++)
    {
      float temperature = MEIRO_WRITER_TEMPERATURE * (1 + (float) i / MOST_DRAWS);
      g_autofree char *line = go_on (writer, thought, MEIRO_SYMBOL_NEWLINE, temperature, random);
      g_autoptr (MazeScript) trial = has_line (script, line) ? NULL : insert_line (script, place, line);
      int n_flaws = trial != NULL ? count_flaws (trial, place) : G_MAXINT;

      if (n_flaws < fewest)
        {
          fewest = n_flaws;
          g_free (best);
          best = g_steal_pointer (&line);
        }
    }
  return best;
}
