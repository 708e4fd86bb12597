/* The solver's heuristic for Bricks. One solver move lasts until the next ball or bonus comes down. */
#include "core/games/bricks/bots/forecast.h"
#include "core/games/bricks/module.h"
#include "core/games/bricks/rules/state.h"
#include "core/games/bricks/rules/tick/step.h"
#include "core/lab/solver.h"

/* Places on the paddle at which to meet a ball. */
#define N_RETURNS 7

/* A brick's value is a tick for each unit of the field's height: about two flights up and down. */
#define DENTS_PER_BRICK 6
#define POINTS_PER_TICK 10

typedef struct
{
  const BricksSetup *setup;
  MeiroGoal goal;
  BricksState *future;
} BricksHeuristic;

static gpointer
new_heuristic (gconstpointer setup, MeiroGoal goal)
{
  return g_memdup2 (&(BricksHeuristic){ setup, goal, g_malloc (bricks_state_size (setup)) },
                    sizeof (BricksHeuristic));
}

static void
free_heuristic (gpointer heuristic_data)
{
  BricksHeuristic *heuristic = heuristic_data;

  g_free (heuristic->future);
  g_free (heuristic);
}

static gboolean
takes_input (gconstpointer state_data)
{
  const BricksState *state = state_data;

  return state->arrival_tick == state->tick;
}

/* The solver holds the button throughout, which launches and fires as early as can be. */
static MeiroInput
move_to (int x)
{
  MeiroInput input = meiro_input_pointer ((x + BRICKS_ONE / 2) / BRICKS_ONE);

  input.buttons = MEIRO_BUTTON_ACTION;
  return input;
}

/* The first harmless bonus that is about to reach the paddle's height, or NULL. */
static const BricksToken *
find_arriving_token (const BricksSetup *setup, const BricksState *state)
{
  for (const BricksToken *token = state->tokens; token < state->tokens + state->n_tokens; token++)
    if (token->place.y > bricks_landing_y (setup) - 4 * BRICKS_TOKEN_SPEED && token->place.y < setup->paddle_y
        && !bricks_is_harmful (token->bonus))
      return token;
  return NULL;
}

/* The offsets shift with the tick, so that every angle is tried eventually. */
static int
list_returns (const BricksState *state, int landing_x, MeiroInput *moves)
{
  int spacing = 2 * state->paddle.half_width / N_RETURNS;
  int first = landing_x - state->paddle.half_width + spacing * (state->tick % 8) / 8;

  for (int i = 0; i < N_RETURNS; i++)
    moves[i] = move_to (first + i * spacing);
  return N_RETURNS;
}

/* Steps a copy with the paddle still, to find what comes down next, and where. */
static int
list_moves (gpointer heuristic_data, gconstpointer state_data, MeiroInput moves[MEIRO_MAX_LEGAL_INPUTS])
{
  BricksHeuristic *heuristic = heuristic_data;
  const BricksState *state = state_data;
  const BricksSetup *setup = heuristic->setup;
  BricksState *future = memcpy (heuristic->future, state, bricks_state_size (setup));
  int n_moves = 0;

  while (future->result == MEIRO_RESULT_UNDECIDED && future->n_balls > 0)
    {
      const BricksBall *ball = bricks_leading_ball (setup, future);
      const BricksToken *token = n_moves == 0 ? find_arriving_token (setup, future) : NULL;
      int speed = bricks_state_speed (future);

      if (token != NULL)
        moves[n_moves++] = move_to (token->place.x);
      if (bricks_ball_is_coming (setup, ball) && ball->place.y + speed >= bricks_landing_y (setup))
        return n_moves
               + list_returns (future, bricks_forecast_landing (setup, ball, speed).x, moves + n_moves);

      /* A recalled ball is served from wherever the paddle is. */
      if (bricks_ball_is_held (ball) && future->tick > state->tick)
        break;
      bricks_step (setup, future, move_to (state->paddle.x), NULL);
    }
  moves[n_moves++] = move_to (state->paddle.x);
  for (int i = 0; i < N_RETURNS; i++)
    moves[n_moves++] = move_to (setup->size.x / N_RETURNS * i + state->paddle.half_width);
  return n_moves;
}

/* There is only one tier. A state that is far ahead thanks to a gun or a bomb may be about to lose its ball,
 * so the states that lag must be kept too. */
static MeiroEvaluation
evaluate (gpointer heuristic_data, gconstpointer state_data)
{
  const BricksHeuristic *heuristic = heuristic_data;
  const BricksState *state = state_data;
  gint64 dent_value = heuristic->setup->size.y / BRICKS_ONE / DENTS_PER_BRICK;

  if (heuristic->goal == MEIRO_GOAL_PERFECT && state->n_prizes_missed > 0)
    return MEIRO_HOPELESS;
  return (MeiroEvaluation){ .value = dent_value * (DENTS_PER_BRICK * state->n_broken + state->n_dents)
                                     + state->score / POINTS_PER_TICK - state->tick };
}

const MeiroGameSolver bricks_solver = { takes_input, new_heuristic, free_heuristic, evaluate, list_moves };
