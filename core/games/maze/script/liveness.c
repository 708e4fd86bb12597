/* Liveness analysis: finds the words that cannot affect the target.
 *
 * Every word starts dead. A backward pass carries the set of wanted values: the target, and the variables
 * that a live word reads later. A command that sets one of those is live, and so is a guard over anything
 * live. Variables persist between runs, and loops repeat, so passes go on until nothing changes. */
#include "core/games/maze/script/arithmetic.h"
#include "core/games/maze/script/script.h"

#define TARGET (1U << MAZE_N_VARIABLES)

typedef struct
{
  MazeToken *tokens;
  guint wanted_at_end;
  guint *wanted_at_loop; /* For each token that is a `while`. */
  gboolean has_changed;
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

/* Marks a token and its operands live. Returns the variables that they read. */
static guint
mark_live (MazeToken *tokens, int index)
{
  MazeToken *token = &tokens[index];

  if (index == MAZE_NO_TOKEN)
    return 0;
  token->is_dead = FALSE;
  return (token->word == MAZE_WORD_VARIABLE ? 1U << token->detail : 0)
         | mark_live (tokens, token->operands[0]) | mark_live (tokens, token->operands[1]);
}

static gboolean
has_live_command (const MazeToken *tokens, int first)
{
  while (first != MAZE_NO_TOKEN && tokens[first].is_dead)
    first = tokens[first].next;
  return first != MAZE_NO_TOKEN;
}

static void
merge (Walk *walk, guint *set, guint more)
{
  walk->has_changed |= (more & ~*set) != 0;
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

  /* A loop may use up the budget and end the run, so even an empty loop is live. */
  if (guard->word == MAZE_WORD_WHILE && may_pass)
    {
      guint *at_loop = &walk->wanted_at_loop[index];

      merge (walk, at_loop, walk->wanted_at_end | wanted | mark_live (tokens, index));
      merge (walk, at_loop, walk_block (walk, guard->body, *at_loop));
      return *at_loop;
    }

  guint before = (may_pass ? walk_block (walk, guard->body, wanted) : 0)
                 | (may_fail ? walk_block (walk, other_body, wanted) : 0);

  if (has_live_command (tokens, other_body))
    mark_live (tokens, guard->otherwise);
  if (has_live_command (tokens, other_body) || has_live_command (tokens, guard->body))
    before |= mark_live (tokens, index);
  return before;
}

/* Given what is wanted after a block, returns what is wanted before it. */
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

  return wanted & given ? (wanted & ~given) | mark_live (walk->tokens, first) : wanted;
}

void
maze_script_mark_dead (MazeScript *script)
{
  g_autofree guint *wanted_at_loop = g_new0 (guint, script->n_tokens);
  Walk walk = { script->tokens, TARGET, wanted_at_loop, TRUE };

  for (int i = 1; i < script->n_tokens; i++)
    script->tokens[i].is_dead = script->tokens[i].word != MAZE_WORD_UNKNOWN;
  while (walk.has_changed)
    {
      walk.has_changed = FALSE;
      merge (&walk, &walk.wanted_at_end, walk_block (&walk, script->first, walk.wanted_at_end));
    }
}
