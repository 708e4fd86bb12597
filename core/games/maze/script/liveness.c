/* Finds the words that have no say in the target.
 *
 * Every word starts dead. A walk from the last command to the first carries the set of what is still wanted:
 * the target, and the variables that a live word goes on to read. A command that gives one of those its value
 * comes alive, and so does a guard over anything live. Variables outlast a run, and loops run again, so the
 * walk is repeated until it learns nothing more. */
#include "core/games/maze/script/arithmetic.h"
#include "core/games/maze/script/script.h"

#define TARGET (1U << MAZE_N_VARIABLES)

typedef struct
{
  MazeToken *tokens;
  guint wanted_at_end;
  guint *wanted_at_loop; /* For each token that is a `while`. */
  gboolean has_learnt;
} Walk;

static gboolean
find_constant (const MazeToken *tokens, int index, MeiroPoint *value)
{
  const MazeToken *token = &tokens[index];
  MeiroPoint a, b;

  *value = maze_number (token->detail);
  if (token->word == MAZE_WORD_NUMBER)
    return TRUE;
  if (!maze_word_is_arithmetic (token->word) || !find_constant (tokens, token->operands[0], &a)
      || !find_constant (tokens, token->operands[1], &b))
    return FALSE;
  *value = maze_calculate (token->word, a, b);
  return TRUE;
}

/* With its operands. Returns the variables that they read. */
static guint
revive (MazeToken *tokens, int index)
{
  MazeToken *token = &tokens[index];

  if (index == MAZE_NO_TOKEN)
    return 0;
  token->is_dead = FALSE;
  return (token->word == MAZE_WORD_VARIABLE ? 1U << token->detail : 0) | revive (tokens, token->operands[0])
         | revive (tokens, token->operands[1]);
}

static gboolean
has_life (const MazeToken *tokens, int first)
{
  while (first != MAZE_NO_TOKEN && tokens[first].is_dead)
    first = tokens[first].next;
  return first != MAZE_NO_TOKEN;
}

static void
learn (Walk *walk, guint *set, guint more)
{
  walk->has_learnt |= (more & ~*set) != 0;
  *set |= more;
}

static guint walk_block (Walk *walk, int first, guint wanted);

static guint
walk_guard (Walk *walk, int index, guint wanted)
{
  MazeToken *tokens = walk->tokens;
  const MazeToken *guard = &tokens[index];
  int other_body = tokens[guard->otherwise].body;
  MeiroPoint test;
  gboolean is_constant = find_constant (tokens, guard->operands[0], &test);
  gboolean may_pass = !is_constant || maze_is_true (test);
  gboolean may_fail = !is_constant || !maze_is_true (test);

  /* A loop may use up the budget, and so end the run. That makes even an empty one count. */
  if (guard->word == MAZE_WORD_WHILE && may_pass)
    {
      guint *at_loop = &walk->wanted_at_loop[index];

      learn (walk, at_loop, walk->wanted_at_end | wanted | revive (tokens, index));
      learn (walk, at_loop, walk_block (walk, guard->body, *at_loop));
      return *at_loop;
    }

  guint before = (may_pass ? walk_block (walk, guard->body, wanted) : 0)
                 | (may_fail ? walk_block (walk, other_body, wanted) : 0);

  if (has_life (tokens, other_body))
    revive (tokens, guard->otherwise);
  if (has_life (tokens, other_body) || has_life (tokens, guard->body))
    before |= revive (tokens, index);
  return before;
}

/* From what is wanted after a block to what is wanted before it. */
static guint
walk_block (Walk *walk, int first, guint wanted)
{
  const MazeToken *command = &walk->tokens[first];

  if (first == MAZE_NO_TOKEN)
    return wanted;
  wanted = walk_block (walk, command->next, wanted);
  if (command->word != MAZE_WORD_AIM && command->word != MAZE_WORD_SET)
    return walk_guard (walk, first, wanted);

  guint given = command->word == MAZE_WORD_AIM ? TARGET : 1U << command->detail;

  return wanted & given ? (wanted & ~given) | revive (walk->tokens, first) : wanted;
}

void
maze_script_mark_dead (MazeScript *script)
{
  g_autofree guint *wanted_at_loop = g_new0 (guint, script->n_tokens);
  Walk walk = { script->tokens, TARGET, wanted_at_loop, TRUE };

  for (int i = 1; i < script->n_tokens; i++)
    script->tokens[i].is_dead = script->tokens[i].word != MAZE_WORD_UNKNOWN;
  while (walk.has_learnt)
    {
      walk.has_learnt = FALSE;
      learn (&walk, &walk.wanted_at_end, walk_block (&walk, script->first, walk.wanted_at_end));
    }
}
