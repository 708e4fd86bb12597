/* Finds the levels in any text: rows of characters, a table, or arrays in source code or JSON. */
#pragma once

#include "core/formats/finder/candidate.h"
#include "core/formats/io/lines.h"

/* At least one MeiroCandidate, in the text's order. Errors name the text. `notes` gets a line if other lines
 * of a plain text are passed over. */
GPtrArray *meiro_grid_finder_find (const MeiroLines *lines, const char *own_characters, char **notes,
                                   GError **error);
