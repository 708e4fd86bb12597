/* Parses a script into a tree.
 *
 * A guard (`if`, `else` or `while`) opens a block, which holds the rest of its line and the lines below that
 * are indented further. Open blocks are kept on a stack, each with the link for its next command. */
#include "core/games/maze/script/script.h"

#include "core/base/error.h"

#include <glib/gi18n.h>

#define TAB_DEPTH 4

typedef struct
{
  int guard;
  int depth;
  int *tail;
} Block;

typedef struct
{
  MazeScript *script;
  const MazeLine *line;
  int at; /* The current token. */
  Block *blocks;
  int top;
} Parser;

/* Text from a web page or a Japanese keyboard may contain non-ASCII spaces. */
static int
measure_space (const char *text)
{
  static const char *const spaces[] = { " ", "\t", "\r", "\u00A0", "\u3000" };

  for (gsize i = 0; i < G_N_ELEMENTS (spaces); i++)
    if (strncmp (text, spaces[i], strlen (spaces[i])) == 0)
      return (int) strlen (spaces[i]);
  return 0;
}

static MazeLine
split_line (MazeScript *script, int start)
{
  const char *text = script->text;
  MazeLine line = { start, start + (int) strcspn (text + start, "\n"),
                    start + (int) strcspn (text + start, "#\n"), .first_token = script->n_tokens };

  for (int at = start; measure_space (text + at) > 0 && text[at] != '\r'; at += measure_space (text + at))
    line.depth += text[at] == '\t' ? TAB_DEPTH : 1;
  for (int at = start; at < line.comment; at += measure_space (text + at))
    {
      if (measure_space (text + at) > 0)
        continue;

      MazeToken *token = &script->tokens[script->n_tokens];

      *token = (MazeToken){ .start = at };
      while (at + token->length < line.comment && measure_space (text + at + token->length) == 0)
        token->length++;

      g_autofree char *spelling = maze_script_token_text (script, script->n_tokens++);

      token->word = maze_word_find (spelling, &token->detail);
      at += token->length;
    }
  line.end_token = script->n_tokens;
  return line;
}

/* The line's next known word, if it has one. */
static MazeToken *
peek (Parser *parser)
{
  for (; parser->at < parser->line->end_token; parser->at++)
    if (parser->script->tokens[parser->at].word != MAZE_WORD_UNKNOWN)
      return &parser->script->tokens[parser->at];
  return NULL;
}

/* Consumes the peeked word and its operands. A command is never an operand. */
static int
take (Parser *parser)
{
  int index = parser->at++;
  MazeToken *token = &parser->script->tokens[index];

  for (int i = 0; i < maze_words[token->word].n_operands; i++)
    {
      MazeToken *operand = peek (parser);

      if (operand == NULL || maze_word_is_command (operand->word))
        break;
      operand->is_operand = TRUE;
      token->operands[i] = take (parser);
    }
  return index;
}

static void
close_blocks (Parser *parser, int depth)
{
  while (parser->blocks[parser->top].depth >= depth)
    parser->top--;
}

/* The outermost `if` that is open at the line's depth, or 0 for none. */
static int
find_open_if (const Parser *parser)
{
  for (int i = 1; i <= parser->top; i++)
    if (parser->blocks[i].depth == parser->line->depth
        && parser->script->tokens[parser->blocks[i].guard].word == MAZE_WORD_IF)
      return i;
  return 0;
}

static void
add_command (Parser *parser, int index)
{
  MazeToken *tokens = parser->script->tokens;
  MazeWord word = tokens[index].word;
  int open_if = word == MAZE_WORD_ELSE ? find_open_if (parser) : 0;

  if (open_if != 0)
    {
      tokens[parser->blocks[open_if].guard].otherwise = index;
      parser->top = open_if - 1;
    }
  else
    {
      *parser->blocks[parser->top].tail = index;
      parser->blocks[parser->top].tail = &tokens[index].next;
    }
  if (word != MAZE_WORD_AIM && word != MAZE_WORD_SET)
    parser->blocks[++parser->top] = (Block){ index, parser->line->depth, &tokens[index].body };
}

static void
parse_line (Parser *parser, const MazeLine *line)
{
  parser->line = line;
  parser->at = line->first_token;

  const MazeToken *token = peek (parser);

  if (token != NULL && (token->word != MAZE_WORD_ELSE || find_open_if (parser) == 0))
    close_blocks (parser, line->depth);
  for (; token != NULL; token = peek (parser))
    {
      int index = take (parser);

      if (maze_word_is_command (token->word))
        add_command (parser, index);
    }
}

static gboolean
check_size (gsize n_bytes, int n_lines, GError **error)
{
  if (n_bytes > MAZE_MAX_SCRIPT_BYTES)
    return meiro_fail (error, MEIRO_ERROR_TOO_LARGE, _ ("The script has %zu bytes, but the limit is %d."),
                       n_bytes, MAZE_MAX_SCRIPT_BYTES);
  return n_lines <= MAZE_MAX_SCRIPT_LINES
         || meiro_fail (error, MEIRO_ERROR_TOO_LARGE, _ ("The script has %d lines, but the limit is %d."),
                        n_lines, MAZE_MAX_SCRIPT_LINES);
}

MazeScript *
maze_script_new (const char *text, GError **error)
{
  gsize n_bytes = strlen (text);
  int n_lines = 1;

  for (gsize i = 0; i < MIN (n_bytes, MAZE_MAX_SCRIPT_BYTES); i++)
    n_lines += text[i] == '\n';
  if (!check_size (n_bytes, n_lines, error))
    return NULL;

  gsize most_tokens = n_bytes / 2 + 2;
  g_autofree Block *blocks = g_new (Block, most_tokens);
  MazeScript *script = g_new (MazeScript, 1);
  Parser parser = { script, .blocks = blocks };

  *script =
      (MazeScript){ g_strdup (text), g_new0 (MazeToken, most_tokens), 1, g_new (MazeLine, n_lines), n_lines };
  blocks[0] = (Block){ MAZE_NO_TOKEN, -1, &script->first };
  for (int i = 0; i < n_lines; i++)
    {
      script->lines[i] = split_line (script, i > 0 ? script->lines[i - 1].end + 1 : 0);
      parse_line (&parser, &script->lines[i]);
    }
  maze_script_mark_dead (script);
  return script;
}

void
maze_script_free (MazeScript *script)
{
  g_free (script->text);
  g_free (script->tokens);
  g_free (script->lines);
  g_free (script);
}

char *
maze_script_token_text (const MazeScript *script, int token)
{
  return g_strndup (script->text + script->tokens[token].start, script->tokens[token].length);
}

gboolean
maze_script_line_is_dead (const MazeScript *script, int line)
{
  const MazeLine *span = &script->lines[line];

  for (int i = span->first_token; i < span->end_token; i++)
    if (script->tokens[i].word != MAZE_WORD_UNKNOWN && !script->tokens[i].is_dead)
      return FALSE;
  return span->end_token > span->first_token;
}

int
maze_script_count_dead (const MazeScript *script)
{
  int count = 0;

  for (int i = 1; i < script->n_tokens; i++)
    count += script->tokens[i].is_dead;
  return count;
}

char *
maze_script_strip (const MazeScript *script)
{
  GString *text = g_string_new (NULL);

  for (const MazeLine *line = script->lines; line < script->lines + script->n_lines; line++)
    {
      gsize start = text->len;

      for (int i = line->first_token; i < line->end_token; i++)
        if (script->tokens[i].word != MAZE_WORD_UNKNOWN)
          g_string_append_printf (text, "%*s%.*s", text->len == start ? line->depth : 1, "",
                                  script->tokens[i].length, script->text + script->tokens[i].start);
      if (text->len > start)
        g_string_append_c (text, '\n');
    }
  return g_string_free (text, FALSE);
}
