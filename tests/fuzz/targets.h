/* A fuzz target for each parser of ours, or for a few small ones together. */
#pragma once

#include <glib.h>

/* What follows this in an input is a legend, and what follows the next is a file beside a Tiled map. */
#define FUZZ_DIVIDER "\n%%%%\n"

typedef struct
{
  const char *name;
  /* TRUE when it was loaded, and FALSE when it was refused. It may write in the current folder. */
  gboolean (*run) (GBytes *input);
  const char *extensions; /* Of the formats whose exports and stored samples are among its seeds. */
} FuzzTarget;

/* Ends in a row without a name. */
extern const FuzzTarget fuzz_targets[];
