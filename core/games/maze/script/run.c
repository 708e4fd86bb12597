#include "core/games/maze/script/run.h"

#include "core/games/maze/script/arithmetic.h"

typedef struct
{
  const MazeToken *tokens;
  const MazeSituation *situation;
  MazeMemory *memory;
  MeiroRandom *random;
  MazeAim aim;
} Run;

static gboolean
count_step (Run *run)
{
  run->aim.ran_out = run->aim.steps == MAZE_SCRIPT_BUDGET;
  run->aim.steps += !run->aim.ran_out;
  return !run->aim.ran_out;
}

/* A ghost that does not exist stands for the script's own ghost. */
static const MazeActor *
find_actor (const MazeSituation *situation, int actor)
{
  int me = situation->me;

  if (actor == MAZE_ACTOR_PLAYER)
    return &situation->player;
  if (actor == MAZE_ACTOR_ME)
    return &situation->ghosts[me];

  int ghost = actor >= MAZE_ACTOR_GHOST_1
                  ? actor - MAZE_ACTOR_GHOST_1
                  : maze_cast_find (situation->cast, situation->n_ghosts, me, actor - MAZE_ACTOR_CHASER);

  return &situation->ghosts[ghost < situation->n_ghosts ? ghost : me];
}

static MeiroPoint
step_toward (MeiroDirection direction)
{
  return meiro_point_move (maze_number (0), direction, 1);
}

static gboolean
is_wall (const MazeBoard *board, MeiroPoint cell)
{
  return !meiro_rect_contains ((MeiroRect){ 0, 0, board->width, board->height }, cell)
         || !(maze_board_tile (board, cell)->flags & MAZE_TILE_WALKABLE);
}

static MeiroPoint
look_up (Run *run, const MazeToken *token, MeiroPoint operand)
{
  const MazeSituation *situation = run->situation;

  switch (token->word)
    {
    case MAZE_WORD_NUMBER:
      return maze_number (token->detail);
    case MAZE_WORD_VARIABLE:
      return run->memory->variables[token->detail];
    case MAZE_WORD_ACTOR:
      return find_actor (situation, token->detail)->cell;
    case MAZE_WORD_HEADING:
      return step_toward (find_actor (situation, token->detail)->heading);
    case MAZE_WORD_NEXT:
      return find_actor (situation, token->detail)->next;
    case MAZE_WORD_CORNER:
      return situation->cast[situation->me].corner;
    case MAZE_WORD_HOME:
      return situation->home;
    case MAZE_WORD_SIZE:
      return (MeiroPoint){ situation->board->width, situation->board->height };
    case MAZE_WORD_SCATTER:
      return maze_number (!situation->chase);
    case MAZE_WORD_CHASE:
      return maze_number (situation->chase);
    case MAZE_WORD_FRIGHT:
      return maze_number (situation->fright);
    case MAZE_WORD_ELROY:
      return maze_number (situation->elroy);
    case MAZE_WORD_FOOD:
      return maze_number (situation->food);
    case MAZE_WORD_TIME:
      return maze_number (situation->seconds);
    case MAZE_WORD_WALL:
      return maze_number (is_wall (situation->board, operand));
    case MAZE_WORD_RANDOM:
      return maze_number (meiro_random_below (run->random, MAX (operand.x, 1)));
    default:
      return step_toward (token->word - MAZE_WORD_UP);
    }
}

static MeiroPoint
evaluate (Run *run, int index)
{
  const MazeToken *token = &run->tokens[index];

  if (index == MAZE_NO_TOKEN || !count_step (run))
    return maze_number (0);

  MeiroPoint a = evaluate (run, token->operands[0]);
  MeiroPoint b = evaluate (run, token->operands[1]);

  return maze_word_is_arithmetic (token->word) ? maze_calculate (token->word, a, b) : look_up (run, token, a);
}

static int
clamp_target (int coordinate)
{
  return CLAMP (coordinate, -MAZE_FURTHEST_TARGET, MAZE_FURTHEST_TARGET);
}

static void
run_block (Run *run, int index)
{
  while (index != MAZE_NO_TOKEN && count_step (run))
    {
      const MazeToken *command = &run->tokens[index];
      MeiroPoint value = evaluate (run, command->operands[0]);

      if (run->aim.ran_out)
        return;
      if (command->word == MAZE_WORD_AIM)
        {
          run->aim.has_target = TRUE;
          run->aim.target = (MeiroPoint){ clamp_target (value.x), clamp_target (value.y) };
        }
      else if (command->word == MAZE_WORD_SET)
        run->memory->variables[command->detail] = value;
      else /* An `else` comes here only when it has no `if`, and then it has no value either. */
        run_block (run, maze_is_true (value) ? command->body : run->tokens[command->otherwise].body);
      if (command->word != MAZE_WORD_WHILE || !maze_is_true (value))
        index = command->next;
    }
}

MazeAim
maze_script_run (const MazeScript *script, const MazeSituation *situation, MazeMemory *memory,
                 MeiroRandom *random)
{
  Run run = { script->tokens, situation, memory, random };

  run_block (&run, script->first);
  return run.aim;
}
