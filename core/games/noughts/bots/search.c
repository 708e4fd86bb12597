/* Every query has one form: can this side, the attacker, force a line within n moves? A position is a draw
 * when neither side can.
 *
 * An extra mark never hurts its owner, so only cells on lines that either side could still finish in time are
 * tried. The Erdős–Selfridge rule finds most draws early: give each of the attacker's lines the weight
 * 2^-need, and the defender can block them all if the weights sum to less than 1 on the defender's move. */
#include "core/games/noughts/bots/search.h"

#define ONE (1 << NOUGHTS_MAX_SIDE)

/* Beyond this many moves, search for a win of any length, which makes better use of the table. */
#define LONGEST_COUNTED_WIN 6
#define WORK_BETWEEN_POLLS (1 << 20)

typedef struct
{
  guint64 key;
  guint8 wins_within; /* 0 when no win is known. */
  guint8 fails_within;
} Entry;

struct NoughtsSearch
{
  const NoughtsBoard *board;
  NoughtsPosition position;
  NoughtsCell side; /* To move. */
  guint64 key;
  guint64 keys[NOUGHTS_MAX_CELLS][2];
  gint64 work_left;
  gboolean (*should_stop) (gpointer data); /* NULL when work_left is the only limit. */
  gpointer data;
  guint64 table_mask;
  Entry *table;
};

/* What a scan of the lines shows, before any move is tried. */
typedef struct
{
  int wins[2][2]; /* Up to two cells that would finish a line, for each side. */
  int potential;
} LineScan;

NoughtsSearch *
noughts_search_new (const NoughtsBoard *board, const NoughtsState *state, int table_bits)
{
  NoughtsSearch *search = g_new (NoughtsSearch, 1);
  MeiroRandom random = { 1 };

  *search = (NoughtsSearch){ board, .side = state->side, .table_mask = (1U << table_bits) - 1,
                             .table = g_new0 (Entry, 1U << table_bits) };
  noughts_position_init (&search->position, board, state->cells);
  for (int i = 0; i < 2 * board->n_cells; i++)
    {
      guint64 high = meiro_random_next (&random);

      search->keys[i / 2][i % 2] = high << 32 | meiro_random_next (&random);
    }
  return search;
}

void
noughts_search_free (NoughtsSearch *search)
{
  g_free (search->table);
  g_free (search);
}

void
noughts_search_allow (NoughtsSearch *search, gint64 work)
{
  search->work_left = work;
}

void
noughts_search_extend (NoughtsSearch *search, gboolean (*should_stop) (gpointer data), gpointer data)
{
  search->should_stop = should_stop;
  search->data = data;
}

static void
spend (NoughtsSearch *search, int work)
{
  gboolean was_spent = noughts_search_is_spent (search);

  search->work_left -= work;
  if (noughts_search_is_spent (search) && !was_spent && search->should_stop != NULL
      && !search->should_stop (search->data))
    search->work_left = WORK_BETWEEN_POLLS;
}

gboolean
noughts_search_is_spent (const NoughtsSearch *search)
{
  return search->work_left < 0;
}

void
noughts_search_play (NoughtsSearch *search, int cell)
{
  noughts_position_mark (&search->position, search->board, cell, search->side);
  search->key ^= search->keys[cell][search->side];
  search->side = noughts_other (search->side);
}

static void
undo_move (NoughtsSearch *search, int cell)
{
  search->side = noughts_other (search->side);
  search->key ^= search->keys[cell][search->side];
  noughts_position_unmark (&search->position, search->board, cell);
}

void
noughts_weigh_cells (const NoughtsPosition *position, const NoughtsBoard *board, NoughtsCell side,
                     int n_moves, gint64 weights[NOUGHTS_MAX_CELLS])
{
  memset (weights, 0, board->n_cells * sizeof *weights);
  for (int line = 0; line < board->n_lines; line++)
    {
      int own = noughts_position_need (position, board, line, side);
      int other = noughts_position_need (position, board, line, noughts_other (side));
      gint64 weight = (own <= n_moves ? (gint64) 3 << 2 * (board->length - own) : 0)
                      + (other <= n_moves ? (gint64) 2 << 2 * (board->length - other) : 0);

      for (int i = 0; weight > 0 && i < board->length; i++)
        {
          int cell = noughts_line_cell (board->lines[line], i);

          if (position->cells[cell] == NOUGHTS_EMPTY)
            weights[cell] += weight;
        }
    }
}

static void
note_win (const NoughtsSearch *search, NoughtsLine line, int wins[2])
{
  int cell = line.first;

  while (search->position.cells[cell] != NOUGHTS_EMPTY)
    cell += line.stride;
  wins[wins[0] != NOUGHTS_NO_MOVE && wins[0] != cell] = cell;
}

static LineScan
scan_lines (NoughtsSearch *search, NoughtsCell attacker, int n_moves)
{
  LineScan scan = { { { NOUGHTS_NO_MOVE, NOUGHTS_NO_MOVE }, { NOUGHTS_NO_MOVE, NOUGHTS_NO_MOVE } } };

  spend (search, search->board->n_lines + 1);
  for (int line = 0; line < search->board->n_lines; line++)
    for (NoughtsCell side = NOUGHTS_NOUGHT; side <= NOUGHTS_CROSS; side++)
      {
        int need = noughts_position_need (&search->position, search->board, line, side);

        if (need == 1)
          note_win (search, search->board->lines[line], scan.wins[side]);
        if (side == attacker && need <= n_moves)
          scan.potential += ONE >> need;
      }
  return scan;
}

static gboolean can_force (NoughtsSearch *search, NoughtsCell attacker, int n_moves);

static gboolean
can_force_after (NoughtsSearch *search, int cell, NoughtsCell attacker, int n_moves)
{
  n_moves -= search->side == attacker && n_moves != NOUGHTS_ANY_LENGTH;
  noughts_search_play (search, cell);

  gboolean wins = can_force (search, attacker, n_moves);

  undo_move (search, cell);
  return wins;
}

/* The first move, in order of falling weight, that succeeds for the side to move. */
static int
find_move (NoughtsSearch *search, NoughtsCell attacker, int n_moves)
{
  gint64 weights[NOUGHTS_MAX_CELLS];

  noughts_weigh_cells (&search->position, search->board, search->side, n_moves, weights);
  spend (search, search->board->n_lines);
  while (!noughts_search_is_spent (search))
    {
      int best = 0;

      for (int cell = 1; cell < search->board->n_cells; cell++)
        if (weights[cell] > weights[best])
          best = cell;
      if (weights[best] == 0)
        break;
      if (can_force_after (search, best, attacker, n_moves) == (search->side == attacker))
        return best;
      weights[best] = 0;
      spend (search, search->board->n_cells);
    }
  return NOUGHTS_NO_MOVE;
}

static gboolean
try_moves (NoughtsSearch *search, NoughtsCell attacker, int n_moves)
{
  gboolean attacks = search->side == attacker;
  LineScan scan = scan_lines (search, attacker, MIN (n_moves, (search->position.n_empty + attacks) / 2));
  const int *threats = scan.wins[noughts_other (search->side)];

  if (scan.wins[search->side][0] != NOUGHTS_NO_MOVE)
    return attacks;
  if (threats[1] != NOUGHTS_NO_MOVE)
    return !attacks;
  if (scan.potential < (attacks ? ONE / 2 : ONE))
    return FALSE;
  if (threats[0] != NOUGHTS_NO_MOVE)
    return can_force_after (search, threats[0], attacker, n_moves);
  return (find_move (search, attacker, n_moves) != NOUGHTS_NO_MOVE) == attacks;
}

/* Once the work has run out, the answer is meaningless and is not stored. */
static gboolean
can_force (NoughtsSearch *search, NoughtsCell attacker, int n_moves)
{
  guint64 key = attacker == NOUGHTS_NOUGHT ? search->key : ~search->key;
  Entry *slot = &search->table[key & search->table_mask];
  Entry entry = slot->key == key ? *slot : (Entry){ key };

  if (n_moves <= entry.fails_within || noughts_search_is_spent (search))
    return FALSE;
  if (entry.wins_within > 0 && n_moves >= entry.wins_within)
    return TRUE;

  gboolean wins = try_moves (search, attacker, n_moves);

  *(wins ? &entry.wins_within : &entry.fails_within) = n_moves;
  if (!noughts_search_is_spent (search))
    *slot = entry;
  return wins;
}

static int
next_length (int n_moves)
{
  return n_moves < LONGEST_COUNTED_WIN ? n_moves + 1 : n_moves < NOUGHTS_ANY_LENGTH ? NOUGHTS_ANY_LENGTH : 0;
}

static gboolean
makes_line (const NoughtsSearch *search, int cell)
{
  for (int i = 0; i < search->board->through[cell].n_lines; i++)
    if (noughts_position_need (&search->position, search->board, search->board->through[cell].lines[i],
                               search->side)
        == 1)
      return TRUE;
  return FALSE;
}

gboolean
noughts_search_loses (NoughtsSearch *search, int cell, int n_moves)
{
  return !makes_line (search, cell) && can_force_after (search, cell, noughts_other (search->side), n_moves)
         && !noughts_search_is_spent (search);
}

/* Short wins come first, since on a large board they are all that can be found. */
MeiroResult
noughts_search_solve_move (NoughtsSearch *search, int cell)
{
  if (makes_line (search, cell))
    return noughts_win_of (search->side);
  for (int n_moves = 1; n_moves > 0; n_moves = next_length (n_moves))
    for (NoughtsCell side = NOUGHTS_NOUGHT; side <= NOUGHTS_CROSS; side++)
      if (can_force_after (search, cell, side, n_moves) && !noughts_search_is_spent (search))
        return noughts_win_of (side);
  return noughts_search_is_spent (search) ? MEIRO_RESULT_UNDECIDED : MEIRO_RESULT_DRAW;
}

int
noughts_search_find_win (NoughtsSearch *search, int most_moves)
{
  int cell = scan_lines (search, search->side, 1).wins[search->side][0];

  for (int n_moves = 2; n_moves > 0 && n_moves <= most_moves && cell == NOUGHTS_NO_MOVE;
       n_moves = next_length (n_moves))
    {
      cell = can_force (search, search->side, n_moves) ? find_move (search, search->side, n_moves)
                                                       : NOUGHTS_NO_MOVE;
      if (noughts_search_is_spent (search))
        return NOUGHTS_NO_MOVE;
    }
  return cell;
}
