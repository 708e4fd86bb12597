/* The bytes that a format reads, with what it must know about them. */
#pragma once

#include "core/formats/legend/legend.h"

typedef struct
{
  const char *name; /* A path, or whatever errors should call it. */
  GBytes *bytes;
  const MeiroLevelType *const *types; /* Ends in NULL. The first serves when nothing names a game. */
  const MeiroLegend *legend;          /* NULL when none is given. */
  gboolean as_lines;                  /* Whether an image is a line map. */
  char **omissions; /* Unless NULL, it gets a line for each thing in the file that the level lacks. */
} MeiroSource;
