/* Reads source code or JSON as far as is needed to find its arrays. It knows no one language, but takes the
 * brackets, quotes and comments of all the usual ones. */
#pragma once

#include "core/formats/finder/row-splitting.h"

typedef enum
{
  MEIRO_TOKEN_END,
  MEIRO_TOKEN_OPEN,
  MEIRO_TOKEN_CLOSE,
  MEIRO_TOKEN_COMMA,
  MEIRO_TOKEN_STRING, /* Its span is without the quotes. */
  MEIRO_TOKEN_WORD,   /* A name or a number. */
  MEIRO_TOKEN_OTHER,
} MeiroTokenKind;

typedef struct
{
  MeiroTokenKind kind;
  MeiroSpan span;
} MeiroToken;

typedef struct
{
  const char *at; /* In UTF-8 text whose lines end in LF. */
  guint line;
  const char *next_bracket; /* The next ']', once it has been looked for. */
} MeiroLexer;

/* Skips white space and comments. */
MeiroToken meiro_lexer_next (MeiroLexer *lexer);

/* A string's text with its escapes undone. */
char *meiro_lexer_unescape (MeiroSpan string);
