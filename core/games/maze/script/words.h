/* The words of the ghost script language. docs/scripts.md is its reference.
 *
 * A released script must always run the same way, and unknown words are skipped. So even adding a word needs
 * a new revision of the game. */
#pragma once

#include "core/games/maze/rules/settings.h"

#define MAZE_N_VARIABLES 4

typedef enum
{
  MAZE_WORD_NUMBER,
  MAZE_WORD_VARIABLE,
  MAZE_WORD_ACTOR,
  MAZE_WORD_HEADING,
  MAZE_WORD_NEXT,
  MAZE_WORD_UP, /* These four are in the order of the directions. */
  MAZE_WORD_LEFT,
  MAZE_WORD_DOWN,
  MAZE_WORD_RIGHT,
  MAZE_WORD_CORNER,
  MAZE_WORD_HOME,
  MAZE_WORD_SIZE,
  MAZE_WORD_SCATTER,
  MAZE_WORD_CHASE,
  MAZE_WORD_FRIGHT,
  MAZE_WORD_ELROY,
  MAZE_WORD_FOOD,
  MAZE_WORD_TIME,
  MAZE_WORD_WALL,
  MAZE_WORD_RANDOM,

  MAZE_WORD_ADD, /* From here to the commands, a value depends on its operands alone. */
  MAZE_WORD_SUBTRACT,
  MAZE_WORD_MULTIPLY,
  MAZE_WORD_DIVIDE,
  MAZE_WORD_REMAINDER,
  MAZE_WORD_MIN,
  MAZE_WORD_MAX,
  MAZE_WORD_ABS,
  MAZE_WORD_SIGN,
  MAZE_WORD_CELL,
  MAZE_WORD_X,
  MAZE_WORD_Y,
  MAZE_WORD_TURN,
  MAZE_WORD_DISTANCE,
  MAZE_WORD_LESS,
  MAZE_WORD_MORE,
  MAZE_WORD_EQUAL,
  MAZE_WORD_AND,
  MAZE_WORD_OR,
  MAZE_WORD_NOT,

  MAZE_WORD_AIM, /* The commands. */
  MAZE_WORD_SET,
  MAZE_WORD_IF,
  MAZE_WORD_ELSE,
  MAZE_WORD_WHILE,

  MAZE_WORD_UNKNOWN,
} MazeWord;

/* The actor that a word refers to. */
enum
{
  MAZE_ACTOR_PLAYER,
  MAZE_ACTOR_ME,
  MAZE_ACTOR_CHASER, /* Then the other personalities, in the ghost's own group of four. */
  MAZE_ACTOR_GHOST_1 = MAZE_ACTOR_CHASER + MAZE_N_PERSONALITIES,
  MAZE_N_ACTORS = MAZE_ACTOR_GHOST_1 + MAZE_MAX_GHOSTS
};

typedef struct
{
  const char *spelling; /* NULL for a word that has many. */
  int n_operands;
} MazeWordKind;

extern const MazeWordKind maze_words[MAZE_WORD_UNKNOWN + 1];

/* `detail` is the number, the variable or the actor. */
MazeWord maze_word_find (const char *spelling, gint32 *detail);

/* The spelling of every word, except the numbers and the numbered ghosts. */
GStrv maze_words_list (void);

/* A translated sentence, which suggests the nearest word if one is near. */
char *maze_word_explain_unknown (const char *spelling);

static inline gboolean
maze_word_is_command (MazeWord word)
{
  return word >= MAZE_WORD_AIM && word < MAZE_WORD_UNKNOWN;
}

static inline gboolean
maze_word_is_arithmetic (MazeWord word)
{
  return word >= MAZE_WORD_ADD && word < MAZE_WORD_AIM;
}
