/* A bot scores each cell by its weight plus some noise, and takes the best one that it does not see losing.
 * The grades differ in search depth, and in how often they skip the search. */
#include "core/engine/bot.h"
#include "core/games/noughts/bots/search.h"
#include "core/games/noughts/module.h"

#define TABLE_BITS 14

/* The work allowed for finding a win, and again for a defence: a few milliseconds, ample for 3 × 3. */
#define WORK (1 << 21)

#define MAX_DEPTH 5

typedef struct
{
  int depth; /* In moves of one side. */
  int slip_percent;
  int noise_percent;
} Skill;

static const Skill skills[MEIRO_N_GRADES] = {
  [MEIRO_GRADE_NOVICE] = { 1, 35, 400 },
  [MEIRO_GRADE_CASUAL] = { 1, 10, 150 },
  [MEIRO_GRADE_GOOD] = { 2, 5, 50 },
  [MEIRO_GRADE_EXPERT] = { MAX_DEPTH, 0, 10 },
};

typedef struct
{
  const NoughtsSetup *setup;
  Skill skill;
} Bot;

typedef struct
{
  int cell;
  gint64 score;
} Choice;

static gpointer
new_bot (gconstpointer setup, MeiroGrade grade)
{
  return g_memdup2 (&(Bot){ setup, skills[grade] }, sizeof (Bot));
}

static int
compare_scores (gconstpointer first, gconstpointer second)
{
  const Choice *a = first;
  const Choice *b = second;

  return (a->score < b->score) - (a->score > b->score);
}

/* An array of Choice, best first. A bot that slips barely tells a threat from any other cell. */
static GArray *
list_choices (const Bot *bot, const NoughtsState *state, gboolean slips, MeiroRandom *random)
{
  const NoughtsBoard *board = bot->setup->board;
  GArray *choices = g_array_new (FALSE, FALSE, sizeof (Choice));
  NoughtsPosition position;
  gint64 weights[NOUGHTS_MAX_CELLS];

  noughts_position_init (&position, board, state->cells);
  noughts_weigh_cells (&position, board, state->side, board->length, weights);
  for (int cell = 0; cell < board->n_cells; cell++)
    {
      gint64 weight = slips ? g_bit_storage (weights[cell]) : weights[cell];
      Choice choice = { cell, (weight + 1) * (100 + meiro_random_below (random, bot->skill.noise_percent)) };

      if (state->cells[cell] == NOUGHTS_EMPTY)
        g_array_append_val (choices, choice);
    }
  g_array_sort (choices, compare_scores);
  return choices;
}

/* Iterative deepening. Each depth resumes down the list from the choice that survived the previous depth. */
static int
choose_by_search (const Bot *bot, const NoughtsState *state, const GArray *choices)
{
  g_autoptr (NoughtsSearch) search = noughts_search_new (bot->setup->board, state, TABLE_BITS);
  guint safest = 0;

  noughts_search_allow (search, WORK);

  int win = noughts_search_find_win (search, bot->skill.depth);

  if (win != NOUGHTS_NO_MOVE)
    return win;
  noughts_search_allow (search, WORK);
  for (guint i = 0, n_moves = 1; i < choices->len && (int) n_moves <= bot->skill.depth;)
    if (noughts_search_loses (search, g_array_index (choices, Choice, i).cell, (int) n_moves))
      i++;
    else if (noughts_search_is_spent (search))
      break;
    else
      {
        safest = i;
        n_moves++;
      }
  return g_array_index (choices, Choice, safest).cell;
}

static MeiroInput
decide (gpointer data, gconstpointer state, MeiroRandom *random)
{
  const Bot *bot = data;
  gboolean slips = meiro_random_below (random, 100) < bot->skill.slip_percent;
  g_autoptr (GArray) choices = list_choices (bot, state, slips, random);

  if (choices->len == 0)
    return MEIRO_NO_INPUT;
  return meiro_input_at (meiro_level_point (bot->setup->level, slips
                                                                   ? g_array_index (choices, Choice, 0).cell
                                                                   : choose_by_search (bot, state, choices)));
}

const MeiroGameBots noughts_bots = { new_bot, g_free, decide, .play_for_thumbnail = TRUE };
