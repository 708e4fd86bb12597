/* Lines are paired as in a text diff, at the lowest total cost. A pair costs the number of cells that differ,
 * and an unpaired line costs half its length. So painting, even of a whole row, moves nothing.
 *
 * Rows can be compared only once the columns are paired, and vice versa. So we start with the columns
 * anchored left, middle or right, whichever suits the rows best, and then refine each in turn. */
#include "core/level/alignment.h"

/* How many lines may be inserted in one place and deleted in another. */
#define SLACK 4
#define INFINITE_COST (G_MAXINT / 2)

/* A level as its rows, or as its columns. */
typedef struct
{
  const MeiroCell *cells;
  int n_lines, length;
  gsize line_step, cell_step;
} Lines;

static Lines
rows_of (const MeiroLevel *level)
{
  return (Lines){ level->cells, level->height, level->width, level->width, 1 };
}

static Lines
columns_of (const MeiroLevel *level)
{
  return (Lines){ level->cells, level->width, level->height, 1, level->width };
}

static int
count_changes (Lines old, int old_line, Lines new, int new_line, const MeiroLineMoves *across)
{
  const MeiroCell *old_cells = old.cells + old_line * old.line_step;
  const MeiroCell *new_cells = new.cells + new_line *new.line_step;
  int count = 0;

  for (int i = 0; i < old.length; i++)
    count +=
        !across->is_gone[i] && old_cells[i * old.cell_step] != new_cells[across->places[i] * new.cell_step];
  return count;
}

/* Returns the cost. */
static int
pair_lines (Lines old, Lines new, const MeiroLineMoves *across, MeiroLineMoves *moves)
{
  int growth = new.n_lines - old.n_lines;
  int gap_cost = MIN (old.length, new.length) / 2 + 1;
  /* For the first i old lines and the first j new ones. */
  g_autofree int (*costs)[MEIRO_MAX_SIDE + 1] = g_malloc0_n (old.n_lines + 1, sizeof *costs);

  for (int i = 0; i <= old.n_lines; i++)
    for (int j = 0; j <= new.n_lines; j++)
      if (j - i < MIN (growth, 0) - SLACK || j - i > MAX (growth, 0) + SLACK)
        costs[i][j] = INFINITE_COST;
      else if (i == 0 || j == 0)
        costs[i][j] = (i + j) * gap_cost;
      else
        {
          int paired = costs[i - 1][j - 1] + count_changes (old, i - 1, new, j - 1, across);

          costs[i][j] = MIN (paired, MIN (costs[i - 1][j], costs[i][j - 1]) + gap_cost);
        }

  moves->length = old.n_lines;
  for (int i = old.n_lines, j = new.n_lines; i > 0;)
    if (j > 0 && costs[i][j] == costs[i][j - 1] + gap_cost)
      j--;
    else
      {
        moves->is_gone[i - 1] = costs[i][j] == costs[i - 1][j] + gap_cost;
        j -= !moves->is_gone[i - 1];
        moves->places[--i] = (gint16) j;
      }
  return costs[old.n_lines][new.n_lines];
}

static MeiroLineMoves
shift_lines (int old_length, int new_length, int shift)
{
  MeiroLineMoves moves = { old_length };

  for (int i = 0; i < old_length; i++)
    {
      moves.places[i] = (gint16) CLAMP (i + shift, 0, new_length);
      moves.is_gone[i] = i + shift < 0 || i + shift >= new_length;
    }
  return moves;
}

static gboolean
has_changed (const MeiroLineMoves *moves, int new_length)
{
  return moves->length != new_length || memchr (moves->is_gone, TRUE, moves->length) != NULL;
}

MeiroAlignment
meiro_align (const MeiroLevel *old, const MeiroLevel *new)
{
  MeiroAlignment alignment = { 0 };
  int growth = new->width - old->width;
  int least = G_MAXINT;

  for (int halves = 0; halves <= (growth != 0 ? 2 : 0); halves++)
    {
      MeiroLineMoves columns = shift_lines (old->width, new->width, growth * halves / 2);
      MeiroLineMoves rows = { 0 };
      int cost = pair_lines (rows_of (old), rows_of (new), &columns, &rows);

      if (cost < least)
        {
          least = cost;
          alignment.rows = rows;
        }
    }
  pair_lines (columns_of (old), columns_of (new), &alignment.rows, &alignment.columns);
  pair_lines (rows_of (old), rows_of (new), &alignment.columns, &alignment.rows);
  alignment.is_reshaped =
      has_changed (&alignment.columns, new->width) || has_changed (&alignment.rows, new->height);
  return alignment;
}

static int
follow (const MeiroLineMoves *moves, int line)
{
  int nearest = CLAMP (line, 0, moves->length - 1);

  return moves->places[nearest] + line - nearest;
}

MeiroPoint
meiro_alignment_follow (const MeiroAlignment *alignment, MeiroPoint old_cell)
{
  return (MeiroPoint){ follow (&alignment->columns, old_cell.x), follow (&alignment->rows, old_cell.y) };
}
