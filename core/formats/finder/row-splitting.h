/* Cuts a line of text into cells, which stand side by side or have a separator between them. */
#pragma once

#include <glib.h>

/* A cell's text, which is borrowed. An empty cell has no length. */
typedef struct
{
  const char *start;
  guint length;
  guint line; /* From 0. Only code sets it. */
} MeiroSpan;

typedef enum
{
  MEIRO_SEPARATOR_NONE = '\0',   /* A cell is what a person sees as one character. */
  MEIRO_SEPARATOR_SPACED = '_',  /* One space after each character, which may itself be a space. */
  MEIRO_SEPARATOR_ALIGNED = ' ', /* Any number of spaces. */
  MEIRO_SEPARATOR_COMMA = ',',
  MEIRO_SEPARATOR_SEMICOLON = ';',
  MEIRO_SEPARATOR_TAB = '\t',
} MeiroSeparator;

static inline gboolean
meiro_separator_is_delimiter (MeiroSeparator separator)
{
  return separator == MEIRO_SEPARATOR_COMMA || separator == MEIRO_SEPARATOR_SEMICOLON
         || separator == MEIRO_SEPARATOR_TAB;
}

static inline GArray *
meiro_spans_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (MeiroSpan));
}

static inline gboolean
meiro_span_equal (MeiroSpan a, MeiroSpan b)
{
  return a.length == b.length && memcmp (a.start, b.start, a.length) == 0;
}

/* Replaces the contents of `cells`. It stops some way past the limit of a level's width. */
void meiro_row_split (const char *row, MeiroSeparator separator, GArray *cells);

/* Whether the text could name a cell: it is empty, one character, a number or a word. */
gboolean meiro_span_is_key (MeiroSpan span);

/* Whether the text is what a person sees as one character, such as an emoji of several code points. */
gboolean meiro_span_is_one_character (MeiroSpan span);
