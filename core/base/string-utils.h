/* Helpers for text that users type: suggestions, safe quoting and number parsing. */
#pragma once

#include <glib.h>

/* The candidate that `word` most probably misspells, or NULL when none is close. */
const char *meiro_string_nearest (const char *word, const char *const *candidates);

/* A sentence to follow an error. It suggests the nearest candidate, or else lists them all. */
char *meiro_string_suggest (const char *word, const char *const *candidates);

/* Text that is safe on one line of a terminal: valid UTF-8, with control characters made visible. */
char *meiro_string_printable (const char *text);

/* The same, cut short for quoting in a message. */
char *meiro_string_excerpt (const char *text);

/* The first line of a library's error message, shortened and made printable, as it may quote the input. */
char *meiro_string_one_line (const char *message);

/* Both take UTF-8 and handle Unicode white space. The first consumes and returns the next word, or NULL. */
char *meiro_string_take_word (const char **text);
char *meiro_string_trim_end (const char *text, gsize length);

/* Parses a whole number from `min` to `max`. The error calls the value `name`. */
gboolean meiro_string_to_number (const char *text, const char *name, gint64 min, gint64 max, gint64 *number,
                                 GError **error);

/* The same, for an int. */
gboolean meiro_string_to_int (const char *text, const char *name, int min, int max, int *number,
                              GError **error);

/* Appends a line to `*text`, which starts as NULL. Does nothing if `text` is NULL. */
void meiro_string_add_line (char **text, const char *format, ...) G_GNUC_PRINTF (2, 3);
