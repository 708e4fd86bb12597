/* Finds the grids that are written a row to a line, among headers, footers and captions. */
#pragma once

#include "core/formats/finder/candidate.h"

typedef struct
{
  char **text;
  guint n_lines;
  guint first_line;           /* In the file, from 0. */
  gboolean is_whole_text;     /* Otherwise they come from strings in code. */
  gboolean keeps_indent;      /* Each line was quoted, so its spaces are surely cells. */
  const char *own_characters; /* Among these, spaces and commas are cells rather than separators. */
} MeiroGridLines;

/* Adds a MeiroCandidate for each. */
void meiro_line_grids_find (const MeiroGridLines *source, GPtrArray *found);

/* Whether a line has nothing but spaces. */
gboolean meiro_line_is_spaces (const char *text);
