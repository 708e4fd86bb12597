/* A bot runs a beam search on a copy of the visible part of the stage, and follows the best plan for a few
 * turns. The grades differ in depth, beam width, evaluation noise and how often they move at random. */
#include "core/engine/bot.h"
#include "core/games/fuse/bots/heuristic.h"
#include "core/games/fuse/module.h"
#include "core/games/fuse/rules/step.h"

#define COLUMNS_IN_VIEW 31
#define MAX_DEPTH 12
#define MAX_BEAM_WIDTH 8

typedef struct
{
  int depth;        /* Turns searched ahead. */
  int replan_turns; /* Turns played between searches. */
  int beam_width;
  int noise; /* The greatest error in an evaluation, in turns. */
  int slips; /* Random moves in a thousand turns. */
} Skill;

static const Skill skills[MEIRO_N_GRADES] = {
  [MEIRO_GRADE_NOVICE] = { 2, 2, 2, 4, 70 },
  [MEIRO_GRADE_CASUAL] = { 4, 3, 2, 3, 30 },
  [MEIRO_GRADE_GOOD] = { 7, 4, 4, 2, 10 },
  [MEIRO_GRADE_EXPERT] = { MAX_DEPTH, 5, MAX_BEAM_WIDTH, 1, 1 },
};

typedef struct
{
  FuseState *state;
  gint64 value;
  MeiroInput moves[MAX_DEPTH];
  int n_moves;
} Plan;

typedef struct
{
  const FuseSetup *setup;
  const Skill *skill;
  FuseSetup view;
  gpointer heuristic;
  guint8 *states; /* Storage for the candidate plans of two turns. */

  Plan plan;
  int n_played;
} FuseBot;

#define STATES_PER_TURN ((gsize) MAX_BEAM_WIDTH * FUSE_MAX_CHOICES)

static gpointer
new_bot (gconstpointer setup_data, MeiroGrade grade)
{
  const FuseSetup *setup = setup_data;
  FuseBot *bot = g_new (FuseBot, 1);

  *bot = (FuseBot){ setup,
                    &skills[grade],
                    { setup->rules, MIN (setup->width, COLUMNS_IN_VIEW),
                      MIN (setup->height, FUSE_ROWS_IN_VIEW) } };
  bot->heuristic = fuse_solver.new_heuristic (&bot->view, MEIRO_GOAL_CLEAR);
  bot->states = g_malloc0_n (2 * STATES_PER_TURN, fuse_state_size (&bot->view));
  return bot;
}

static void
free_bot (gpointer bot_data)
{
  FuseBot *bot = bot_data;

  fuse_solver.free_heuristic (bot->heuristic);
  g_free (bot->states);
  g_free (bot);
}

static FuseState *
state_for (const FuseBot *bot, int turn, int index)
{
  return (FuseState *) (bot->states
                        + ((gsize) (turn % 2) * STATES_PER_TURN + index) * fuse_state_size (&bot->view));
}

static void
copy_view (const FuseBot *bot, const FuseState *state, FuseState *seen)
{
  const FuseSetup *view = &bot->view;
  MeiroPoint corner = { CLAMP (state->trail[0].x - view->width / 2, 0, bot->setup->width - view->width),
                        MAX (state->tide + 1 - view->height, 0) };

  *seen = *state;
  seen->tide -= corner.y;
  seen->hot_row = MAX (state->hot_row - corner.y, 0);
  for (int age = 0; age <= view->rules.tail; age++)
    seen->trail[age] = (MeiroPoint){ state->trail[age].x - corner.x, state->trail[age].y - corner.y };
  for (int y = 0; y < view->height; y++)
    memcpy (&seen->tiles[fuse_index (view, (MeiroPoint){ 0, y })],
            &state->tiles[fuse_index (bot->setup, (MeiroPoint){ corner.x, corner.y + y })],
            view->width * sizeof (FuseTile));
}

/* Keeps the beam sorted, with one plan for each cell that the rocket ends in. Returns its new length. */
static int
add_to_beam (Plan *beam, int n_plans, int most, const Plan *candidate)
{
  int place = 0;

  while (place < n_plans && !meiro_point_equal (beam[place].state->trail[0], candidate->state->trail[0]))
    place++;
  place = MIN (place, most - 1);
  if (place < n_plans && beam[place].value >= candidate->value)
    return n_plans;

  int length = MAX (n_plans, place + 1);

  for (; place > 0 && beam[place - 1].value < candidate->value; place--)
    beam[place] = beam[place - 1];
  beam[place] = *candidate;
  return length;
}

/* If every plan dies, returns the one that survives longest. */
static Plan
search (FuseBot *bot, const FuseState *state, MeiroRandom *random)
{
  const Skill *skill = bot->skill;
  Plan beam[MAX_BEAM_WIDTH] = { { state_for (bot, 0, 0), .moves = { FUSE_WAIT } } };
  int n_plans = 1;

  copy_view (bot, state, beam[0].state);
  for (int turn = 1; turn <= skill->depth; turn++)
    {
      Plan next_beam[MAX_BEAM_WIDTH];
      int n_next = 0;

      for (int i = 0; i < n_plans; i++)
        {
          MeiroInput choices[FUSE_MAX_CHOICES];
          int n_choices = fuse_list_choices (&bot->view, beam[i].state, choices);

          for (int j = 0; j < n_choices; j++)
            {
              Plan candidate = beam[i];

              candidate.state = memcpy (state_for (bot, turn, i * FUSE_MAX_CHOICES + j), beam[i].state,
                                        fuse_state_size (&bot->view));
              candidate.moves[candidate.n_moves++] = choices[j];
              fuse_step (&bot->view, candidate.state, choices[j], NULL);
              if (candidate.state->result == MEIRO_RESULT_CLEARED)
                return candidate;

              MeiroEvaluation evaluation = fuse_solver.evaluate (bot->heuristic, candidate.state);

              candidate.value =
                  evaluation.value + meiro_random_below (random, skill->noise * FUSE_VALUE_OF_A_TURN);
              if (evaluation.tier >= 0)
                n_next = add_to_beam (next_beam, n_next, skill->beam_width, &candidate);
            }
        }
      if (n_next == 0)
        break;
      memcpy (beam, next_beam, n_next * sizeof *beam);
      n_plans = n_next;
    }
  return beam[0];
}

static MeiroInput
decide (gpointer bot_data, gconstpointer state_data, MeiroRandom *random)
{
  FuseBot *bot = bot_data;
  const FuseState *state = state_data;

  if (state->phase != FUSE_PHASE_PLAY || meiro_random_below (random, 1000) < bot->skill->slips)
    {
      bot->plan.n_moves = 0;
      return state->phase == FUSE_PHASE_PLAY
                 ? meiro_input_toward (meiro_random_below (random, MEIRO_N_DIRECTIONS))
                 : MEIRO_NO_INPUT;
    }
  if (bot->n_played >= MIN (bot->plan.n_moves, bot->skill->replan_turns))
    {
      bot->plan = search (bot, state, random);
      bot->n_played = 0;
    }
  return bot->plan.moves[bot->n_played++];
}

const MeiroGameBots fuse_bots = { new_bot, free_bot, decide, .rate_levels = TRUE };
