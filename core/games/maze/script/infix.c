/* Formats a script line in infix notation, with only the brackets that it needs. */
#include "core/games/maze/script/script.h"

typedef enum
{
  LOOSEST,
  DISJUNCTION,
  CONJUNCTION,
  NEGATION,
  COMPARISON,
  SUM,
  PRODUCT,
  TIGHTEST
} Precedence;

typedef struct
{
  const char *before, *between, *after; /* The text round its operands. */
  Precedence precedence;
  Precedence first, second; /* The precedence that each operand needs to go without brackets. */
} Form;

static const Form forms[MAZE_WORD_UNKNOWN] = {
  [MAZE_WORD_ADD] = { "", " + ", "", SUM, SUM, PRODUCT },
  [MAZE_WORD_SUBTRACT] = { "", " − ", "", SUM, SUM, PRODUCT },
  [MAZE_WORD_MULTIPLY] = { "", " × ", "", PRODUCT, PRODUCT, TIGHTEST },
  [MAZE_WORD_DIVIDE] = { "", " ÷ ", "", PRODUCT, PRODUCT, TIGHTEST },
  [MAZE_WORD_REMAINDER] = { "", " mod ", "", PRODUCT, PRODUCT, TIGHTEST },
  [MAZE_WORD_LESS] = { "", " < ", "", COMPARISON, SUM, SUM },
  [MAZE_WORD_MORE] = { "", " > ", "", COMPARISON, SUM, SUM },
  [MAZE_WORD_EQUAL] = { "", " = ", "", COMPARISON, SUM, SUM },
  [MAZE_WORD_AND] = { "", " and ", "", CONJUNCTION, CONJUNCTION, CONJUNCTION },
  [MAZE_WORD_OR] = { "", " or ", "", DISJUNCTION, DISJUNCTION, DISJUNCTION },
  [MAZE_WORD_NOT] = { "not ", "", "", NEGATION, TIGHTEST },
  [MAZE_WORD_X] = { "", "", ".x", TIGHTEST, TIGHTEST },
  [MAZE_WORD_Y] = { "", "", ".y", TIGHTEST, TIGHTEST },
  [MAZE_WORD_CELL] = { "[", ", ", "]", TIGHTEST },
  [MAZE_WORD_AIM] = { "target ← ", "", "" },
  [MAZE_WORD_SET] = { " ← ", "", "" },
  [MAZE_WORD_IF] = { "if ", "", ":" },
  [MAZE_WORD_ELSE] = { "else:", "", "" },
  [MAZE_WORD_WHILE] = { "while ", "", ":" },
};

/* Whether the value's x and y are certain to be equal. */
static gboolean
is_number (const MazeScript *script, int index)
{
  const MazeToken *token = &script->tokens[index];

  if (token->word >= MAZE_WORD_ADD && token->word <= MAZE_WORD_SIGN)
    return is_number (script, token->operands[0]) && is_number (script, token->operands[1]);
  return token->word == MAZE_WORD_NUMBER
         || (token->word >= MAZE_WORD_SCATTER && token->word != MAZE_WORD_CELL
             && token->word != MAZE_WORD_TURN);
}

static void
add_token (GString *text, const MazeScript *script, int index, Precedence least)
{
  static const Form name = { "", "", "", TIGHTEST }, call = { "(", ", ", ")", TIGHTEST };
  const MazeToken *token = &script->tokens[index];
  int n_operands = maze_words[token->word].n_operands;
  const Form *form = forms[token->word].before != NULL ? &forms[token->word] : n_operands > 0 ? &call : &name;

  g_string_append (text, form->precedence < least ? "(" : "");
  if (token->word == MAZE_WORD_NUMBER)
    g_string_append_printf (text, "%d", token->detail);
  else if (form == &name || form == &call || token->word == MAZE_WORD_SET)
    g_string_append_len (text, script->text + token->start, token->length - (token->word == MAZE_WORD_SET));
  g_string_append (text, form->before);
  for (int i = 0; i < n_operands; i++)
    {
      gboolean is_part = token->word == MAZE_WORD_CELL && !is_number (script, token->operands[i]);

      g_string_append (text, i > 0 ? form->between : "");
      add_token (text, script, token->operands[i], is_part ? TIGHTEST : i > 0 ? form->second : form->first);
      g_string_append (text, !is_part ? "" : i > 0 ? ".y" : ".x");
    }
  g_string_append (text, form->after);
  g_string_append (text, form->precedence < least ? ")" : "");
}

char *
maze_script_format_line (const MazeScript *script, int line)
{
  GString *text = g_string_new (NULL);
  MazeWord last = MAZE_WORD_UNKNOWN;

  for (int i = script->lines[line].first_token; i < script->lines[line].end_token; i++)
    {
      const MazeToken *token = &script->tokens[i];

      if (token->is_operand || token->word == MAZE_WORD_UNKNOWN)
        continue;
      if (last == MAZE_WORD_ELSE && token->word == MAZE_WORD_IF)
        text->str[text->len - 1] = ' ';
      else if (text->len > 0)
        g_string_append (text, text->str[text->len - 1] == ':' ? " " : "; ");
      add_token (text, script, i, LOOSEST);
      last = token->word;
    }
  return g_string_free (text, FALSE);
}
