/* The sounds of a game other than the maze, each in a file of its own. */
#pragma once

#include "core/sound/sample.h"

/* It writes each file whose name begins with its own. The variant is the digit in a name like "siren-2". */
typedef struct
{
  const char *name;
  double seconds;
  void (*compose) (MeiroSample *sound, int variant);
} Piece;

/* Each ends with one that has no name. */
extern const Piece bricks_pieces[];
extern const Piece noughts_pieces[];
extern const Piece fuse_pieces[];
