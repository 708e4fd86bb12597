/* Splits text into lines, with any line ending, and reports errors that point into them. */
#pragma once

#include "core/formats/source.h"

/* A range of a text's lines. It does not own them. */
typedef struct
{
  const char *name;
  char **text; /* The whole text's lines, so that an index gives the line's number. */
  guint first, end;
  guint n_before; /* The lines of the file ahead of `text`, if that is only a part of it. */
} MeiroLines;

/* The lines of UTF-8 text, without the white space at their ends. */
GStrv meiro_lines_split (const char *name, GBytes *bytes, GError **error);
GStrv meiro_lines_split_untrimmed (const char *name, GBytes *bytes, GError **error);

/* The same as the first, for a part of a file. */
GStrv meiro_lines_split_part (const char *name, GBytes *bytes, guint n_before, GError **error);

/* Leaves out the blank lines at both ends. */
void meiro_lines_trim (MeiroLines *lines);

/* The text after any byte-order mark. It is not nul-terminated. */
const char *meiro_lines_skip_mark (GBytes *bytes, gsize *size);

/* Whether the text begins with `start`, after any white space. */
gboolean meiro_lines_begin_with (GBytes *bytes, const char *start);

/* "NAME:LINE: MESSAGE". Returns FALSE. */
gboolean meiro_lines_fail (const MeiroLines *lines, guint index, GError **error, int code,
                           const char *message);

/* The same, then the line with a caret under the character at `at`, and then the advice. */
gboolean meiro_lines_fail_at (const MeiroLines *lines, guint index, const char *at, GError **error,
                              const char *message, const char *advice);
