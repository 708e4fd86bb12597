#include "core/formats/finder/code-lexer.h"

typedef struct
{
  const char *open, *close;
  gboolean is_comment;
} Enclosure;

/* The first that fits is taken. */
static const Enclosure enclosures[] = {
  { "/*", "*/", TRUE }, { "--[[", "]]", TRUE }, { "//", "\n", TRUE }, { "--", "\n", TRUE },
  { "#", "\n", TRUE },  { "\"\"\"", "\"\"\"" }, { "'''", "'''" },     { "`", "`" },
  { "R\"(", ")\"" },    { "r#\"", "\"#" },      { "@\"", "\"" },
};

static void
move_to (MeiroLexer *lexer, const char *to)
{
  for (; lexer->at < to; lexer->at++)
    lexer->line += *lexer->at == '\n';
}

static MeiroToken
take (MeiroLexer *lexer, MeiroTokenKind kind, const char *start, const char *end, gsize n_closing)
{
  MeiroToken token = { kind, { start, end - start, lexer->line } };

  move_to (lexer, end + (*end != '\0' ? n_closing : 0));
  return token;
}

static const Enclosure *
find_enclosure (const char *at)
{
  for (gsize i = 0; i < G_N_ELEMENTS (enclosures); i++)
    if (*at == enclosures[i].open[0] && strncmp (at, enclosures[i].open, strlen (enclosures[i].open)) == 0)
      return &enclosures[i];
  return NULL;
}

static const char *
find_end (const char *at, const char *close)
{
  while (*(at = strchrnul (at, close[0])) != '\0' && strncmp (at, close, strlen (close)) != 0)
    at++;
  return at;
}

/* Lua's long strings begin as a nested array does, but have no bracket inside. */
static gboolean
is_long_string (MeiroLexer *lexer)
{
  if (lexer->at[0] != '[' || lexer->at[1] != '[' || lexer->at[2] != '\n')
    return FALSE;
  if (lexer->next_bracket <= lexer->at)
    lexer->next_bracket = strchrnul (lexer->at, ']');
  return lexer->next_bracket[0] == ']' && lexer->next_bracket[1] == ']';
}

/* A quote that its line does not close is an apostrophe, or starts lines that are read as plain text. */
static MeiroToken
read_quoted (MeiroLexer *lexer)
{
  const char *end = lexer->at + 1;

  while (*end != *lexer->at && *end != '\0' && *end != '\n')
    end += end[0] == '\\' && end[1] != '\0' ? 2 : 1;
  return take (lexer, *end == *lexer->at ? MEIRO_TOKEN_STRING : MEIRO_TOKEN_OTHER, lexer->at + 1, end, 1);
}

static gboolean
is_word_character (char character)
{
  return g_ascii_isalnum (character) || character == '_' || character == '$' || (guchar) character >= 0x80;
}

/* It takes in a sign and the dots of a member or a fraction. */
static MeiroToken
read_word (MeiroLexer *lexer)
{
  const char *end = lexer->at + 1;

  while (is_word_character (*end) || *end == '.'
         || ((*end == '+' || *end == '-') && end[-1] == 'e' && g_ascii_isdigit (*lexer->at)))
    end++;
  return take (lexer, MEIRO_TOKEN_WORD, lexer->at, end, 0);
}

MeiroToken
meiro_lexer_next (MeiroLexer *lexer)
{
  const Enclosure *enclosure;

  for (;;)
    {
      move_to (lexer, lexer->at + strspn (lexer->at, " \t\n\f\v"));
      if ((enclosure = find_enclosure (lexer->at)) == NULL)
        break;

      const char *start = lexer->at + strlen (enclosure->open);
      MeiroToken token = take (lexer, MEIRO_TOKEN_STRING, start, find_end (start, enclosure->close),
                               strlen (enclosure->close));

      if (!enclosure->is_comment)
        return token;
    }

  const char *at = lexer->at;

  if (*at == '\0')
    return (MeiroToken){ MEIRO_TOKEN_END };
  if (is_long_string (lexer))
    return take (lexer, MEIRO_TOKEN_STRING, at + 2, lexer->next_bracket, 2);
  if (*at == '"' || *at == '\'')
    return read_quoted (lexer);
  if (is_word_character (*at) || (*at == '-' && g_ascii_isdigit (at[1])))
    return read_word (lexer);

  MeiroTokenKind kind = strchr ("([{", *at) != NULL   ? MEIRO_TOKEN_OPEN
                        : strchr (")]}", *at) != NULL ? MEIRO_TOKEN_CLOSE
                        : strchr (",;", *at) != NULL  ? MEIRO_TOKEN_COMMA
                                                      : MEIRO_TOKEN_OTHER;

  /* A Rust lifetime has a quote that nothing closes. */
  return take (lexer, kind, at, at + (at[0] == '&' && at[1] == '\'' ? 2 : 1), 0);
}

static gunichar
read_hex (const char *at, const char *end)
{
  gunichar value = 0;

  for (int i = 0; i < 4; i++)
    {
      if (at + i >= end || !g_ascii_isxdigit (at[i]))
        return 0;
      value = value * 16 + g_ascii_xdigit_value (at[i]);
    }
  return value;
}

/* Appends the character of a \u escape, or of two that make a pair, and returns their length or 0. */
static gsize
append_unicode (GString *text, const char *at, const char *end)
{
  gunichar2 units[] = { read_hex (at + 2, end), end - at > 8 && at[6] == '\\' ? read_hex (at + 8, end) : 0 };
  glong n_units = g_unichar_validate (units[0]) ? 1 : 2;
  g_autofree char *character = g_utf16_to_utf8 (units, n_units, NULL, NULL, NULL);

  if (character == NULL || character[0] == '\0')
    return 0;
  g_string_append (text, character);
  return 6 * n_units;
}

/* An unknown escape keeps its backslash, which may be a piece of wall. */
char *
meiro_lexer_unescape (MeiroSpan string)
{
  static const char escapes[] = "nt\\\"'/";
  static const char meanings[] = "\n\t\\\"'/";
  const char *end = string.start + string.length;
  GString *text = g_string_sized_new (string.length);

  for (const char *at = string.start; at < end; at++)
    {
      char next = *at == '\\' && at + 1 < end ? at[1] : ' ';
      gsize length = next == 'u' ? append_unicode (text, at, end) : 0;

      if (length > 0)
        at += length - 1;
      else if (next == '\n' || next == 'r')
        at++;
      else
        g_string_append_c (text, strchr (escapes, next) != NULL ? meanings[strchr (escapes, *++at) - escapes]
                                                                : *at);
    }
  return g_string_free (text, FALSE);
}
