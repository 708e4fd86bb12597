/* The solver for Noughts, which uses the exact search for a perfect game and for hints. */
#include "core/lab/solver.h"
#include "core/games/noughts/bots/search.h"
#include "core/games/noughts/module.h"

#define TABLE_BITS 22

/* Defences that last longer than this are not told apart. */
#define LONGEST_DEFENCE 6

/* Each round gives every undecided cell four times the work of the previous round. */
#define FIRST_HINT_WORK (1 << 14)
#define ALL_HINT_WORK (1 << 28)

/* NOUGHTS_ANY_LENGTH for a move that does not lose. */
static int
count_moves_to_lose (NoughtsSearch *search, int cell)
{
  for (int n_moves = 1; n_moves <= LONGEST_DEFENCE; n_moves++)
    if (noughts_search_loses (search, cell, n_moves))
      return n_moves;
  return noughts_search_loses (search, cell, NOUGHTS_ANY_LENGTH) ? LONGEST_DEFENCE + 1 : NOUGHTS_ANY_LENGTH;
}

/* A win if there is one, else a draw, else the longest defence. NOUGHTS_NO_MOVE if the work ran out. */
static int
find_perfect_move (NoughtsSearch *search, const NoughtsBoard *board, const NoughtsState *state)
{
  int best = noughts_search_find_win (search, NOUGHTS_ANY_LENGTH);
  int longest = 0;

  if (best != NOUGHTS_NO_MOVE)
    return best;
  for (int cell = 0; cell < board->n_cells && longest < NOUGHTS_ANY_LENGTH; cell++)
    {
      if (state->cells[cell] != NOUGHTS_EMPTY)
        continue;

      int n_moves = count_moves_to_lose (search, cell);
      if (n_moves > longest)
        {
          longest = n_moves;
          best = cell;
        }
    }
  return noughts_search_is_spent (search) ? NOUGHTS_NO_MOVE : best;
}

static gboolean
solve_exactly (gconstpointer setup_data, gconstpointer start, GArray *track,
               gboolean (*should_stop) (gpointer data), gpointer data)
{
  const NoughtsSetup *setup = setup_data;
  NoughtsState state = *(const NoughtsState *) start;
  g_autoptr (NoughtsSearch) search = noughts_search_new (setup->board, &state, TABLE_BITS);

  noughts_search_extend (search, should_stop, data);
  while (state.result == MEIRO_RESULT_UNDECIDED)
    {
      int cell = find_perfect_move (search, setup->board, &state);

      if (cell == NOUGHTS_NO_MOVE)
        return FALSE;

      MeiroInput input = meiro_input_at (meiro_level_point (setup->level, cell));

      noughts_search_play (search, cell);
      noughts_game.rules->step (setup, &state, input, NULL);
      meiro_track_append (track, state.tick, input);
    }
  return TRUE;
}

static void
find_hints (gconstpointer setup, gconstpointer data, guint8 *results, GCancellable *cancellable)
{
  const NoughtsBoard *board = ((const NoughtsSetup *) setup)->board;
  const NoughtsState *state = data;
  g_autoptr (NoughtsSearch) search = noughts_search_new (board, state, TABLE_BITS - 2);
  int n_open = state->result == MEIRO_RESULT_UNDECIDED ? state->n_empty : 0;

  memset (results, MEIRO_RESULT_UNDECIDED, board->n_cells);
  for (gint64 work = FIRST_HINT_WORK; n_open > 0 && work * n_open <= ALL_HINT_WORK; work *= 4)
    for (int cell = 0; cell < board->n_cells && !g_cancellable_is_cancelled (cancellable); cell++)
      if (state->cells[cell] == NOUGHTS_EMPTY && results[cell] == MEIRO_RESULT_UNDECIDED)
        {
          noughts_search_allow (search, work);
          results[cell] = noughts_search_solve_move (search, cell);
          n_open -= results[cell] != MEIRO_RESULT_UNDECIDED;
        }
}

const MeiroGameSolver noughts_solver = { .solve_exactly = solve_exactly, .find_hints = find_hints };
