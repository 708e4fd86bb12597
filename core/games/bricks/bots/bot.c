/* A bot glances at the field now and then, and moves its hand toward where it last thought best. It misjudges
 * a landing by a share of the way that the ball has yet to go, so each glance corrects the one before, and a
 * fast or slanting ball leaves too little time for the last correction. Better players glance more often,
 * judge and move better, see a bounce off a wall coming, aim, and go after bonuses. */
#include "core/engine/bot.h"
#include "core/games/bricks/bots/forecast.h"
#include "core/games/bricks/module.h"
#include "core/games/bricks/rules/state.h"

#define N_AIMS 13
#define SPARE_TICKS 10

typedef struct
{
  int glance_ticks;
  int error_percent; /* Of the way that is left. */
  int tremor;        /* In units, as is the next. */
  int hand_speed;
  gboolean foresees_walls;
  int aim_bounces; /* It looks for a shot with fewer than these. */
  int aim_percent; /* Of the paddle, that it dares to use. */
  gboolean is_greedy, is_wary;
} Skill;

static const Skill skills[MEIRO_N_GRADES] = {
  [MEIRO_GRADE_NOVICE] = { 20, 32, 30, 7, FALSE, 0, 30 },
  [MEIRO_GRADE_CASUAL] = { 16, 26, 24, 10, FALSE, 1, 45, .is_greedy = TRUE },
  [MEIRO_GRADE_GOOD] = { 13, 22, 17, 13, TRUE, 2, 65, .is_greedy = TRUE },
  [MEIRO_GRADE_EXPERT] = { 9, 14, 9, 20, TRUE, 4, 80, .is_greedy = TRUE, .is_wary = TRUE },
};

typedef struct
{
  const BricksSetup *setup;
  const Skill *skill;
  int next_glance;
  int goal;
  gboolean acts;
  int offset;     /* From the paddle's middle, at which it means to meet the ball. */
  int aimed_tick; /* One more than the arrival after which it chose that. */
} BricksBot;

static gpointer
new_bot (gconstpointer setup, MeiroGrade grade)
{
  return g_memdup2 (&(BricksBot){ setup, &skills[grade] }, sizeof (BricksBot));
}

/* More often small than large, and at most one and a half times `size` either way. */
static int
draw_error (MeiroRandom *random, int size)
{
  int error = 0;

  for (int i = 0; i < 3; i++)
    error += meiro_random_below (random, size + 1) - size / 2;
  return error;
}

/* With no shot in sight, any will do. */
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
  int way = (int) MIN ((gint64) landing.ticks * speed, setup->size.x);

  if (bot->aimed_tick != state->arrival_tick + 1 && landing.ticks < 4 * skill->glance_ticks)
    {
      bot->offset = choose_offset (bot, state, landing, random);
      bot->aimed_tick = state->arrival_tick + 1;
    }
  if (!skill->foresees_walls)
    landing.x = CLAMP (bricks_advance (ball->place, ball->heading, way).x, 0, setup->size.x);
  bot->goal = landing.x - bot->offset + draw_error (random, way / 100 * skill->error_percent);
  bot->goal += draw_error (random, skill->tremor * BRICKS_ONE);
  return landing.ticks;
}

/* It leaves the ball for the first bonus from which it can be back in time. */
static void
watch_tokens (BricksBot *bot, const BricksState *state, int ball_ticks)
{
  int pace = bot->skill->hand_speed * BRICKS_ONE;
  int reach = state->paddle.half_width + 2 * BRICKS_TOKEN_HALF_WIDTH;
  int ball_x = bot->goal;
  int soonest = G_MAXINT;

  for (const BricksToken *token = state->tokens; token < state->tokens + state->n_tokens; token++)
    {
      int ticks = (bot->setup->paddle_y - token->place.y) / BRICKS_TOKEN_SPEED;
      int x = token->place.x;

      if (bricks_is_harmful (token->bonus))
        {
          if (!bot->skill->is_wary || ABS (x - ball_x) > reach || ticks > 2 * SPARE_TICKS)
            continue;
          x += x < bot->setup->size.x / 2 ? reach : -reach;
        }
      if (ticks > -SPARE_TICKS / 2 && ticks < soonest
          && ticks + ABS (x - ball_x) / pace + bot->skill->glance_ticks + SPARE_TICKS < ball_ticks)
        {
          soonest = ticks;
          bot->goal = x;
        }
    }
}

static void
glance (BricksBot *bot, const BricksState *state, MeiroRandom *random)
{
  const BricksBall *ball = bricks_leading_ball (bot->setup, state);
  int usual = bot->skill->glance_ticks;

  bot->next_glance = state->tick + usual / 2 + meiro_random_below (random, usual + 1);
  bot->acts = bricks_state_has (state, BRICKS_BONUS_GUN) || meiro_random_below (random, 2) == 0;
  if (state->n_balls == 0)
    bot->goal = state->paddle.x;
  else if (bricks_ball_is_held (ball))
    bot->goal = meiro_random_below (random, bot->setup->size.x);
  else
    {
      int ball_ticks = watch_ball (bot, state, ball, random);

      if (bot->skill->is_greedy)
        watch_tokens (bot, state, ball_ticks);
    }
}

static MeiroInput
decide (gpointer bot_data, gconstpointer state_data, MeiroRandom *random)
{
  BricksBot *bot = bot_data;
  const BricksState *state = state_data;
  int pace = bot->skill->hand_speed * BRICKS_ONE;
  gboolean has_use_for_action = bricks_state_has (state, BRICKS_BONUS_GUN);

  /* A glance that is too far off was planned before a rewind. */
  if (state->tick >= bot->next_glance || bot->next_glance > state->tick + 2 * bot->skill->glance_ticks)
    glance (bot, state, random);
  for (int i = 0; i < state->n_balls; i++)
    has_use_for_action |= bricks_ball_is_held (&state->balls[i]) && state->tick > SPARE_TICKS;

  int hand = state->paddle.x + CLAMP (bot->goal - state->paddle.x, -pace, pace);
  MeiroInput input = meiro_input_pointer ((hand + BRICKS_ONE / 2) / BRICKS_ONE);

  input.buttons = bot->acts && has_use_for_action ? MEIRO_BUTTON_ACTION : 0;
  return input;
}

const MeiroGameBots bricks_bots = { new_bot, g_free, decide, .rate_levels = TRUE };
