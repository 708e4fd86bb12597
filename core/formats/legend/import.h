/* Turns a source grid and a legend into a level. */
#pragma once

#include "core/formats/legend/legend.h"
#include "core/formats/legend/source-grid.h"

/* How a game guesses a legend for a map that has none. */
typedef struct
{
  /* For a grid that is no set. The legend has an entry for each of its representatives, in their order. */
  MeiroLegend *(*guess) (const MeiroSourceGrid *grid, gboolean as_lines);
  /* A line map is an image in which each corridor is a line one pixel wide. */
  gboolean (*is_line_map) (const MeiroSourceGrid *grid);
  MeiroLevel *(*reduce_line_map) (const MeiroLevel *pixels, GError **error);
} MeiroLegendGuesser;

/* The guesser of the first game that has one. */
const MeiroLegendGuesser *meiro_guesser (void);

/* Our guess for a grid or a set. */
MeiroLegend *meiro_import_guess (const MeiroSourceGrid *grid, gboolean as_lines);

/* A level for each of the grid's parts. `legend` and `notes` may be NULL. When a key has no cell it fails
 * with MEIRO_ERROR_FOREIGN. */
GPtrArray *meiro_import (const MeiroSourceGrid *grid, const MeiroLegend *legend, gboolean as_lines,
                         char **notes, GError **error);

/* What the legend itself says of a key: a cell, MEIRO_SKIP or MEIRO_UNKNOWN. */
int meiro_import_look_up (const MeiroSourceGrid *grid, const MeiroLegend *legend, const MeiroKey *key);

/* Advice that lists the grid's keys, and the options that would accept our guess. */
char *meiro_import_advise (const MeiroSourceGrid *grid, gboolean as_lines);
