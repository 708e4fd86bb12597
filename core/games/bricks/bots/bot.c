/* A bot looks at the field at intervals, and between looks moves the paddle toward its latest goal. Its error
 * in a landing is proportional to the distance that the ball has left to fly. So each look corrects the last,
 * and a fast or slanting ball leaves too little time for the final correction. Higher grades look more often,
 * estimate and move better, predict bounces off the walls, aim, and chase bonuses. */
#include "core/engine/bot.h"
#include "core/games/bricks/bots/forecast.h"
#include "core/games/bricks/module.h"
#include "core/games/bricks/rules/state.h"

#define N_AIMS 13
#define SPARE_TICKS 10

typedef struct
{
  int look_ticks;
  int error_percent; /* Of the distance that the ball has left to fly. */
  int jitter;        /* This and the speed are in field units. */
  int speed;
  gboolean predicts_walls;
  int aim_bounces; /* The bot looks for a shot with fewer bounces than this. */
  int aim_percent; /* How much of the paddle it uses for aiming. */
  gboolean chases_bonuses, dodges_harm;
} Skill;

static const Skill skills[MEIRO_N_GRADES] = {
  [MEIRO_GRADE_NOVICE] = { 20, 32, 30, 7, FALSE, 0, 30 },
  [MEIRO_GRADE_CASUAL] = { 16, 26, 24, 10, FALSE, 1, 45, .chases_bonuses = TRUE },
  [MEIRO_GRADE_GOOD] = { 13, 22, 17, 13, TRUE, 2, 65, .chases_bonuses = TRUE },
  [MEIRO_GRADE_EXPERT] = { 9, 14, 9, 20, TRUE, 4, 80, .chases_bonuses = TRUE, .dodges_harm = TRUE },
};

typedef struct
{
  const BricksSetup *setup;
  const Skill *skill;
  int next_look;
  int goal;
  gboolean acts;
  int offset;     /* Where to meet the ball, from the paddle's middle. */
  int aimed_tick; /* The state's arrival_tick when `offset` was chosen, plus 1. */
} BricksBot;

static gpointer
new_bot (gconstpointer setup, MeiroGrade grade)
{
  return g_memdup2 (&(BricksBot){ setup, &skills[grade] }, sizeof (BricksBot));
}

/* A random error with a bell-shaped distribution, of at most 1.5 times `size` either way. */
static int
random_error (MeiroRandom *random, int size)
{
  int error = 0;

  for (int i = 0; i < 3; i++)
    error += meiro_random_below (random, size + 1) - size / 2;
  return error;
}

/* Picks the offset whose shot hits a brick in the fewest bounces, or a random one if none hits. */
static int
choose_offset (const BricksBot *bot, const BricksState *state, BricksLanding landing, MeiroRandom *random)
{
  const BricksSetup *setup = bot->setup;
  int widest = state->paddle.half_width / 100 * bot->skill->aim_percent;
  int first = meiro_random_below (random, N_AIMS);
  int fewest = bot->skill->aim_bounces;
  int best = 0;

  for (int i = 0; i < N_AIMS && (i == 0 || fewest > 0); i++)
    {
      int offset = widest * (2 * ((first + 5 * i) % N_AIMS) - (N_AIMS - 1)) / (N_AIMS - 1);
      int n_bounces =
          bricks_forecast_shot (setup, state, (BricksVector){ landing.x, bricks_landing_y (setup) },
                                bricks_rebound (setup, &state->paddle, landing.heading, offset), fewest);

      if (i == 0 || n_bounces < fewest)
        best = offset;
      fewest = n_bounces;
    }
  return best;
}

/* Sets the goal, and returns the ticks that are left to get there. */
static int
watch_ball (BricksBot *bot, const BricksState *state, const BricksBall *ball, MeiroRandom *random)
{
  const BricksSetup *setup = bot->setup;
  const Skill *skill = bot->skill;
  int speed = bricks_state_speed (state);

  if (!bricks_ball_is_coming (setup, ball))
    {
      bot->goal = ball->place.x;
      return (bricks_landing_y (setup) - ball->place.y) / speed + 2 * SPARE_TICKS;
    }

  BricksLanding landing = bricks_forecast_landing (setup, ball, speed);
  int distance = (int) MIN ((gint64) landing.ticks * speed, setup->size.x);

  if (bot->aimed_tick != state->arrival_tick + 1 && landing.ticks < 4 * skill->look_ticks)
    {
      bot->offset = choose_offset (bot, state, landing, random);
      bot->aimed_tick = state->arrival_tick + 1;
    }
  if (!skill->predicts_walls)
    landing.x = CLAMP (bricks_advance (ball->place, ball->heading, distance).x, 0, setup->size.x);
  bot->goal = landing.x - bot->offset + random_error (random, distance / 100 * skill->error_percent);
  bot->goal += random_error (random, skill->jitter * BRICKS_ONE);
  return landing.ticks;
}

/* Moves the goal to the first bonus that still leaves time to get back to the ball. */
static void
watch_tokens (BricksBot *bot, const BricksState *state, int ball_ticks)
{
  int pace = bot->skill->speed * BRICKS_ONE;
  int reach = state->paddle.half_width + 2 * BRICKS_TOKEN_HALF_WIDTH;
  int ball_x = bot->goal;
  int soonest = G_MAXINT;

  for (const BricksToken *token = state->tokens; token < state->tokens + state->n_tokens; token++)
    {
      int ticks = (bot->setup->paddle_y - token->place.y) / BRICKS_TOKEN_SPEED;
      int x = token->place.x;

      if (bricks_is_harmful (token->bonus))
        {
          if (!bot->skill->dodges_harm || ABS (x - ball_x) > reach || ticks > 2 * SPARE_TICKS)
            continue;
          x += x < bot->setup->size.x / 2 ? reach : -reach;
        }
      if (ticks > -SPARE_TICKS / 2 && ticks < soonest
          && ticks + ABS (x - ball_x) / pace + bot->skill->look_ticks + SPARE_TICKS < ball_ticks)
        {
          soonest = ticks;
          bot->goal = x;
        }
    }
}

static void
look (BricksBot *bot, const BricksState *state, MeiroRandom *random)
{
  const BricksBall *ball = bricks_leading_ball (bot->setup, state);
  int usual = bot->skill->look_ticks;

  bot->next_look = state->tick + usual / 2 + meiro_random_below (random, usual + 1);
  bot->acts = bricks_state_has (state, BRICKS_BONUS_GUN) || meiro_random_below (random, 2) == 0;
  if (state->n_balls == 0)
    bot->goal = state->paddle.x;
  else if (bricks_ball_is_held (ball))
    bot->goal = meiro_random_below (random, bot->setup->size.x);
  else
    {
      int ball_ticks = watch_ball (bot, state, ball, random);

      if (bot->skill->chases_bonuses)
        watch_tokens (bot, state, ball_ticks);
    }
}

static MeiroInput
decide (gpointer bot_data, gconstpointer state_data, MeiroRandom *random)
{
  BricksBot *bot = bot_data;
  const BricksState *state = state_data;
  int pace = bot->skill->speed * BRICKS_ONE;
  gboolean has_use_for_action = bricks_state_has (state, BRICKS_BONUS_GUN);

  /* A look that is too far in the future was scheduled before a rewind. */
  if (state->tick >= bot->next_look || bot->next_look > state->tick + 2 * bot->skill->look_ticks)
    look (bot, state, random);
  for (int i = 0; i < state->n_balls; i++)
    has_use_for_action |= bricks_ball_is_held (&state->balls[i]) && state->tick > SPARE_TICKS;

  int pointer_x = state->paddle.x + CLAMP (bot->goal - state->paddle.x, -pace, pace);
  MeiroInput input = meiro_input_pointer ((pointer_x + BRICKS_ONE / 2) / BRICKS_ONE);

  input.buttons = bot->acts && has_use_for_action ? MEIRO_BUTTON_ACTION : 0;
  return input;
}

const MeiroGameBots bricks_bots = { new_bot, g_free, decide, .rate_levels = TRUE };
