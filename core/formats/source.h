/* The bytes that a format reads, with what it must know about them. */
#pragma once

#include "core/level/level.h"

typedef struct
{
  const char *name; /* A path, or whatever errors should call it. */
  GBytes *bytes;
  const MeiroLevelType *const *types; /* Ends in NULL. The first serves when nothing names a game. */
} MeiroSource;
