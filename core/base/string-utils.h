/* Handling the words that people type. */
#pragma once

#include <glib.h>

/* The candidate that `word` most probably misspells, or NULL when none is close. */
const char *meiro_string_nearest (const char *word, const char *const *candidates);

/* A sentence for after an error: the nearest candidate, or else all of them. */
char *meiro_string_suggest (const char *word, const char *const *candidates);

/* Text that is safe on one line of a terminal: valid UTF-8, with control characters made visible. */
char *meiro_string_printable (const char *text);

/* The same, cut short for quoting in a message. */
char *meiro_string_excerpt (const char *text);

/* The start of a library's message, which may quote the file that it refuses. */
char *meiro_string_one_line (const char *message);

/* These two take UTF-8, and know the white space of every script. The first moves past the next word and
 * returns it, or else NULL. */
char *meiro_string_take_word (const char **text);
char *meiro_string_trim_end (const char *text, gsize length);

/* A whole number within bounds. The error names the thing as `name`. */
gboolean meiro_string_to_number (const char *text, const char *name, gint64 min, gint64 max, gint64 *number,
                                 GError **error);

/* The same, for an int. */
gboolean meiro_string_to_int (const char *text, const char *name, int min, int max, int *number,
                              GError **error);

/* Adds a line to a text that starts as NULL. With no `text`, nobody is listening. */
void meiro_string_add_line (char **text, const char *format, ...) G_GNUC_PRINTF (2, 3);
