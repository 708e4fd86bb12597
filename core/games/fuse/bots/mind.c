/* A bot copies what is in view into a small stage of its own, tries a few lines of play there, and follows
 * the best for some turns. The grades differ as people do: in how far they think, how many ideas they hold at
 * once, how well they size up a position, and how often their finger slips. */
#include "core/games/fuse/bots/mind.h"

#include "core/games/fuse/bots/judge.h"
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
  gint64 worth;
  MeiroInput moves[DEEPEST];
  int n_moves;
} Idea;

struct FuseMind
{
  const FuseSetup *setup;
  const Temper *temper;
  FuseSetup view;
  FuseJudge *judge;
  guint8 *states; /* For the ideas of two turns. */

  Idea plan;
  int n_played;
};

#define STATES_PER_TURN ((gsize) MOST_IDEAS * FUSE_MOST_CHOICES)

FuseMind *
fuse_mind_new (const FuseSetup *setup, MeiroGrade grade)
{
  FuseMind *mind = g_new (FuseMind, 1);

  *mind = (FuseMind){ setup,
                      &tempers[grade],
                      { setup->rules, MIN (setup->width, COLUMNS_IN_VIEW),
                        MIN (setup->height, FUSE_ROWS_IN_VIEW) } };
  mind->judge = fuse_judge_new (&mind->view, MEIRO_GOAL_CLEAR);
  mind->states = g_malloc0_n (2 * STATES_PER_TURN, fuse_state_size (&mind->view));
  return mind;
}

void
fuse_mind_free (FuseMind *mind)
{
  fuse_judge_free (mind->judge);
  g_free (mind->states);
  g_free (mind);
}

static FuseState *
state_for (const FuseMind *mind, int turn, int index)
{
  return (FuseState *) (mind->states
                        + ((gsize) (turn % 2) * STATES_PER_TURN + index) * fuse_state_size (&mind->view));
}

static void
look (const FuseMind *mind, const FuseState *state, FuseState *seen)
{
  const FuseSetup *view = &mind->view;
  MeiroPoint corner = { CLAMP (state->trail[0].x - view->width / 2, 0, mind->setup->width - view->width),
                        MAX (state->tide + 1 - view->height, 0) };

  *seen = *state;
  seen->tide -= corner.y;
  seen->hot_row = MAX (state->hot_row - corner.y, 0);
  for (int age = 0; age <= view->rules.tail; age++)
    seen->trail[age] = (MeiroPoint){ state->trail[age].x - corner.x, state->trail[age].y - corner.y };
  for (int y = 0; y < view->height; y++)
    memcpy (&seen->tiles[fuse_index (view, (MeiroPoint){ 0, y })],
            &state->tiles[fuse_index (mind->setup, (MeiroPoint){ corner.x, corner.y + y })],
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
  if (place < n_ideas && ideas[place].worth >= idea->worth)
    return n_ideas;

  int length = MAX (n_ideas, place + 1);

  for (; place > 0 && ideas[place - 1].worth < idea->worth; place--)
    ideas[place] = ideas[place - 1];
  ideas[place] = *idea;
  return length;
}

/* When every line dies, it is the one that lasts longest. */
static Idea
think (FuseMind *mind, const FuseState *state, MeiroRandom *random)
{
  const Temper *temper = mind->temper;
  Idea ideas[MOST_IDEAS] = { { state_for (mind, 0, 0), .moves = { FUSE_WAIT } } };
  int n_ideas = 1;

  look (mind, state, ideas[0].state);
  for (int turn = 1; turn <= temper->depth; turn++)
    {
      Idea further[MOST_IDEAS];
      int n_further = 0;

      for (int i = 0; i < n_ideas; i++)
        {
          MeiroInput choices[FUSE_MOST_CHOICES];
          int n_choices = fuse_list_choices (&mind->view, ideas[i].state, choices);

          for (int j = 0; j < n_choices; j++)
            {
              Idea idea = ideas[i];

              idea.state = memcpy (state_for (mind, turn, i * FUSE_MOST_CHOICES + j), ideas[i].state,
                                   fuse_state_size (&mind->view));
              idea.moves[idea.n_moves++] = choices[j];
              fuse_step (&mind->view, idea.state, choices[j], NULL);
              if (idea.state->result == MEIRO_RESULT_CLEARED)
                return idea;

              MeiroProspect prospect = fuse_judge_weigh (mind->judge, idea.state);

              idea.worth =
                  prospect.worth + meiro_random_below (random, temper->misjudgment * FUSE_WORTH_OF_A_TURN);
              if (prospect.tier >= 0)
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

MeiroInput
fuse_mind_decide (FuseMind *mind, const FuseState *state, MeiroRandom *random)
{
  if (state->phase != FUSE_PHASE_PLAY || meiro_random_below (random, 1000) < mind->temper->slips)
    {
      mind->plan.n_moves = 0;
      return state->phase == FUSE_PHASE_PLAY
                 ? meiro_input_toward (meiro_random_below (random, MEIRO_N_DIRECTIONS))
                 : MEIRO_NO_INPUT;
    }
  if (mind->n_played >= MIN (mind->plan.n_moves, mind->temper->resolve))
    {
      mind->plan = think (mind, state, random);
      mind->n_played = 0;
    }
  return mind->plan.moves[mind->n_played++];
}
