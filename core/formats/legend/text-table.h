/* Cuts lines of text into cells, which stand side by side or have a separator between them. */
#pragma once

#include "core/formats/io/lines.h"

/* What separates the cells. */
typedef enum
{
  MEIRO_TABLE_NONE = '\0',
  MEIRO_TABLE_SPACED = '_',  /* One space after each character, which may itself be a space. */
  MEIRO_TABLE_ALIGNED = ' ', /* Any number of spaces. */
  MEIRO_TABLE_COMMA = ',',
  MEIRO_TABLE_SEMICOLON = ';',
  MEIRO_TABLE_TAB = '\t',
} MeiroSeparator;

/* Also recognises a table with a mistake in it, whose separators would otherwise be read as cells. */
MeiroSeparator meiro_table_find_separator (const MeiroLines *grid);

/* An array of rows, each an array of strings. An empty cell is a space. The error names the line. */
GPtrArray *meiro_table_split (const MeiroLines *grid, MeiroSeparator separator, GError **error);
