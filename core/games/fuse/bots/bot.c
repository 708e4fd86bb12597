/* A bot copies what is in view into a small stage of its own, tries a few lines of play there, and follows
 * the best for some turns. The grades differ as people do: in how far they think, how many ideas they hold at
 * once, how well they size up a position, and how often their finger slips. */
#include "core/engine/bot.h"
#include "core/games/fuse/bots/heuristic.h"
#include "core/games/fuse/module.h"
#include "core/games/fuse/rules/step.h"

#define COLUMNS_IN_VIEW 31
#define DEEPEST 12
#define MOST_IDEAS 8

typedef struct
{
  int depth;   /* Turns that it thinks ahead, */
  int resolve; /* and plays before it thinks again. */
  int n_ideas;
  int misjudgment; /* Up to this many turns, of any position. */
  int slips;       /* In a thousand turns. */
} Temper;

static const Temper tempers[MEIRO_N_GRADES] = {
  [MEIRO_GRADE_NOVICE] = { 2, 2, 2, 4, 70 },
  [MEIRO_GRADE_CASUAL] = { 4, 3, 2, 3, 30 },
  [MEIRO_GRADE_GOOD] = { 7, 4, 4, 2, 10 },
  [MEIRO_GRADE_EXPERT] = { DEEPEST, 5, MOST_IDEAS, 1, 1 },
};

typedef struct
{
  FuseState *state;
  gint64 value;
  MeiroInput moves[DEEPEST];
  int n_moves;
} Idea;

typedef struct
{
  const FuseSetup *setup;
  const Temper *temper;
  FuseSetup view;
  gpointer heuristic;
  guint8 *states; /* For the ideas of two turns. */

  Idea plan;
  int n_played;
} FuseBot;

#define STATES_PER_TURN ((gsize) MOST_IDEAS * FUSE_MOST_CHOICES)

static gpointer
new_bot (gconstpointer setup_data, MeiroGrade grade)
{
  const FuseSetup *setup = setup_data;
  FuseBot *bot = g_new (FuseBot, 1);

  *bot = (FuseBot){ setup,
                    &tempers[grade],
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
look (const FuseBot *bot, const FuseState *state, FuseState *seen)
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

/* Keeps the list in order, and to one idea for each cell that the rocket ends in. Returns its new length. */
static int
consider (Idea *ideas, int n_ideas, int most, const Idea *idea)
{
  int place = 0;

  while (place < n_ideas && !meiro_point_equal (ideas[place].state->trail[0], idea->state->trail[0]))
    place++;
  place = MIN (place, most - 1);
  if (place < n_ideas && ideas[place].value >= idea->value)
    return n_ideas;

  int length = MAX (n_ideas, place + 1);

  for (; place > 0 && ideas[place - 1].value < idea->value; place--)
    ideas[place] = ideas[place - 1];
  ideas[place] = *idea;
  return length;
}

/* When every line dies, it is the one that lasts longest. */
static Idea
think (FuseBot *bot, const FuseState *state, MeiroRandom *random)
{
  const Temper *temper = bot->temper;
  Idea ideas[MOST_IDEAS] = { { state_for (bot, 0, 0), .moves = { FUSE_WAIT } } };
  int n_ideas = 1;

  look (bot, state, ideas[0].state);
  for (int turn = 1; turn <= temper->depth; turn++)
    {
      Idea further[MOST_IDEAS];
      int n_further = 0;

      for (int i = 0; i < n_ideas; i++)
        {
          MeiroInput choices[FUSE_MOST_CHOICES];
          int n_choices = fuse_list_choices (&bot->view, ideas[i].state, choices);

          for (int j = 0; j < n_choices; j++)
            {
              Idea idea = ideas[i];

              idea.state = memcpy (state_for (bot, turn, i * FUSE_MOST_CHOICES + j), ideas[i].state,
                                   fuse_state_size (&bot->view));
              idea.moves[idea.n_moves++] = choices[j];
              fuse_step (&bot->view, idea.state, choices[j], NULL);
              if (idea.state->result == MEIRO_RESULT_CLEARED)
                return idea;

              MeiroEvaluation evaluation = fuse_solver.evaluate (bot->heuristic, idea.state);

              idea.value =
                  evaluation.value + meiro_random_below (random, temper->misjudgment * FUSE_VALUE_OF_A_TURN);
              if (evaluation.tier >= 0)
                n_further = consider (further, n_further, temper->n_ideas, &idea);
            }
        }
      if (n_further == 0)
        break;
      memcpy (ideas, further, n_further * sizeof *ideas);
      n_ideas = n_further;
    }
  return ideas[0];
}

static MeiroInput
decide (gpointer bot_data, gconstpointer state_data, MeiroRandom *random)
{
  FuseBot *bot = bot_data;
  const FuseState *state = state_data;

  if (state->phase != FUSE_PHASE_PLAY || meiro_random_below (random, 1000) < bot->temper->slips)
    {
      bot->plan.n_moves = 0;
      return state->phase == FUSE_PHASE_PLAY
                 ? meiro_input_toward (meiro_random_below (random, MEIRO_N_DIRECTIONS))
                 : MEIRO_NO_INPUT;
    }
  if (bot->n_played >= MIN (bot->plan.n_moves, bot->temper->resolve))
    {
      bot->plan = think (bot, state, random);
      bot->n_played = 0;
    }
  return bot->plan.moves[bot->n_played++];
}

const MeiroGameBots fuse_bots = { new_bot, free_bot, decide, .rate_levels = TRUE };
