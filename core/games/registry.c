/* The one list of games. The first is the default. */
#include "core/level/game-module.h"

/* clang-format off */
#define FOR_EACH_GAME(DO) \
  DO (maze)               \
  DO (bricks)             \
  DO (noughts)            \
  DO (fuse)               \
  /* end */
/* clang-format on */

#define DECLARE(name) extern const MeiroGameModule name##_game;
#define LIST(name) &name##_game,

FOR_EACH_GAME (DECLARE)

const MeiroGameModule *const meiro_games[] = { FOR_EACH_GAME (LIST) NULL };
