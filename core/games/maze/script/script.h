/* A compiled script. Any text is a valid script. Its tokens are linked into a tree by index. */
#pragma once

#include "core/games/maze/script/words.h"

#define MAZE_MAX_SCRIPT_BYTES 4096
#define MAZE_MAX_SCRIPT_LINES 100

/* Token 0 is in no line. It is the number 0, stands for a missing operand, and ends a list. */
#define MAZE_NO_TOKEN 0

typedef struct
{
  MazeWord word;
  gint32 detail;
  int start, length; /* Bytes of the text. */
  gboolean is_operand;
  gboolean is_dead; /* It cannot affect the target. Running a script ignores this flag. */

  int operands[2];
  int next;      /* The command after this one, in its block. */
  int body;      /* The first command of a guard's block. */
  int otherwise; /* The `else` of an `if`. */
} MazeToken;

typedef struct
{
  int start, end; /* Bytes of the text, without the newline. */
  int comment;    /* Where its comment starts, or else its end. */
  int depth;
  int first_token, end_token;
} MazeLine;

typedef struct
{
  char *text;
  MazeToken *tokens;
  int n_tokens;
  MazeLine *lines;
  int n_lines;
  int first; /* The first command. */
} MazeScript;

/* Fails only for text that is over the limits. */
MazeScript *maze_script_new (const char *text, GError **error);
void maze_script_free (MazeScript *script);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeScript, maze_script_free)

char *maze_script_token_text (const MazeScript *script, int token);

/* Whether the line has words, and none that does anything. */
gboolean maze_script_line_is_dead (const MazeScript *script, int line);
int maze_script_count_dead (const MazeScript *script);

/* The text with no comment, unknown word or blank line, and its words one space apart. */
char *maze_script_strip (const MazeScript *script);

/* liveness.c. Sets `is_dead` on each known word. */
void maze_script_mark_dead (MazeScript *script);

/* infix.c. Formats a line in infix notation. */
char *maze_script_format_line (const MazeScript *script, int line);
