/* Reading and writing other programs' files in tests. `legend` is a legend's text, or NULL. */
#pragma once

#include "tests/support/support.h"

MeiroLevel *test_import_bytes (const char *name, GBytes *bytes, const char *legend, gboolean as_lines,
                               GError **error);

/* These must succeed. */
MeiroLevel *test_import (const char *name, const char *text, const char *legend);
MeiroLevel *test_import_file (const char *path, const char *legend, gboolean as_lines);

/* Writes the file at test_path (name), and returns what was dropped. */
char *test_export (const MeiroLevel *level, const char *name, const char *legend);

/* A reader that spins is killed. */
void test_assert_refused (const char *name, const char *text, const char *legend, const char *cause);

/* Also with a byte-order mark, CRLF, trailing blank lines and the name in upper case. */
void test_assert_imports (const char *name, const char *text, const char *legend, const char *rows);

typedef struct
{
  const char *name, *text, *legend;
  const char *expected; /* The rows, or the cause of the refusal. */
} TestImport;

/* The last two, for a row of a table. */
void test_check_refusal (gconstpointer data);
void test_check_reading (gconstpointer data);

/* What reading a file says that it left out, inferred or put back. NULL when it says nothing. */
char *test_read_notes (const char *path, const char *legend);

/* The legend that reads the numbers of a game's kinds. */
char *test_spell_numbers (const MeiroLevelType *type);
