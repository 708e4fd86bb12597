#include "core/games/noughts/rules/board.h"

static void
add_line (NoughtsBoard *board, const MeiroLevel *level, MeiroPoint start, MeiroPoint axis)
{
  NoughtsLine line = { (gint16) meiro_level_index (level, start), (gint16) meiro_level_index (level, axis) };

  for (int i = 0; i < board->length; i++)
    {
      MeiroPoint cell = { start.x + i * axis.x, start.y + i * axis.y };

      if (!meiro_level_contains (level, cell) || meiro_level_get (level, cell) == NOUGHTS_STONE)
        return;
    }
  for (int i = 0; i < board->length; i++)
    {
      int cell = noughts_line_cell (line, i);

      board->through[cell].lines[board->through[cell].n_lines++] = (gint16) board->n_lines;
    }
  board->lines[board->n_lines++] = line;
}

NoughtsBoard *
noughts_board_new (const MeiroLevel *level)
{
  static const MeiroPoint axes[NOUGHTS_N_AXES] = { { 1, 0 }, { 0, 1 }, { 1, 1 }, { -1, 1 } };
  NoughtsBoard *board = g_new0 (NoughtsBoard, 1);

  board->n_cells = (int) meiro_level_area (level);
  board->length = noughts_rule_value (level, NOUGHTS_RULE_LINE);
  for (int cell = 0; cell < board->n_cells; cell++)
    for (int axis = 0; axis < NOUGHTS_N_AXES; axis++)
      add_line (board, level, meiro_level_point (level, cell), axes[axis]);
  return board;
}

void
noughts_position_init (NoughtsPosition *position, const NoughtsBoard *board, const MeiroCell *cells)
{
  *position = (NoughtsPosition){ 0 };
  for (int cell = 0; cell < board->n_cells; cell++)
    {
      position->cells[cell] = cells[cell];
      position->n_empty += cells[cell] != NOUGHTS_STONE;
      if (cells[cell] <= NOUGHTS_CROSS)
        noughts_position_mark (position, board, cell, cells[cell]);
    }
}

void
noughts_position_mark (NoughtsPosition *position, const NoughtsBoard *board, int cell, NoughtsCell side)
{
  position->cells[cell] = side;
  position->n_empty--;
  for (int i = 0; i < board->through[cell].n_lines; i++)
    position->marks[board->through[cell].lines[i]][side]++;
}

void
noughts_position_unmark (NoughtsPosition *position, const NoughtsBoard *board, int cell)
{
  for (int i = 0; i < board->through[cell].n_lines; i++)
    position->marks[board->through[cell].lines[i]][position->cells[cell]]--;
  position->cells[cell] = NOUGHTS_EMPTY;
  position->n_empty++;
}

int
noughts_position_find_line (const NoughtsPosition *position, const NoughtsBoard *board)
{
  for (int line = 0; line < board->n_lines; line++)
    if (MAX (position->marks[line][NOUGHTS_NOUGHT], position->marks[line][NOUGHTS_CROSS]) == board->length)
      return line;
  return NOUGHTS_NO_LINE;
}
