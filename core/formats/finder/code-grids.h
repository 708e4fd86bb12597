/* Finds the grids in source code or JSON: arrays of rows, of strings, or of all the cells in one list. */
#pragma once

#include "core/formats/finder/candidate.h"

/* Adds a MeiroCandidate for each. The text's lines end in LF. */
gboolean meiro_code_grids_find (const char *text, const char *own_characters, GPtrArray *found,
                                GError **error);
