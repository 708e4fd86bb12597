/* The lines that can be made on a board, and each side's progress on them. Cells are given by index. */
#pragma once

#include "core/games/noughts/cells.h"

#define NOUGHTS_N_AXES 4
#define NOUGHTS_MAX_LINES (NOUGHTS_N_AXES * NOUGHTS_MAX_CELLS)
#define NOUGHTS_NO_LINE (-1)

typedef struct
{
  gint16 first, stride;
} NoughtsLine;

typedef struct
{
  int n_cells;
  int length; /* Of a line. */
  int n_lines;
  NoughtsLine lines[NOUGHTS_MAX_LINES]; /* None crosses a stone. */
  struct
  {
    int n_lines;
    gint16 lines[NOUGHTS_N_AXES * NOUGHTS_MAX_SIDE];
  } through[NOUGHTS_MAX_CELLS];
} NoughtsBoard;

typedef struct
{
  MeiroCell cells[NOUGHTS_MAX_CELLS];
  guint8 marks[NOUGHTS_MAX_LINES][2]; /* How many marks each side has on each line. */
  int n_empty;
} NoughtsPosition;

/* Free it with g_free(). */
NoughtsBoard *noughts_board_new (const MeiroLevel *level);

void noughts_position_init (NoughtsPosition *position, const NoughtsBoard *board, const MeiroCell *cells);
void noughts_position_mark (NoughtsPosition *position, const NoughtsBoard *board, int cell, NoughtsCell side);
void noughts_position_unmark (NoughtsPosition *position, const NoughtsBoard *board, int cell);

/* A completed line, or NOUGHTS_NO_LINE. */
int noughts_position_find_line (const NoughtsPosition *position, const NoughtsBoard *board);

static inline NoughtsCell
noughts_other (NoughtsCell side)
{
  return side ^ 1;
}

static inline int
noughts_line_cell (NoughtsLine line, int index)
{
  return line.first + index * line.stride;
}

/* How many more marks the side needs on the line. G_MAXINT if the other side has blocked it. */
static inline int
noughts_position_need (const NoughtsPosition *position, const NoughtsBoard *board, int line, NoughtsCell side)
{
  return position->marks[line][noughts_other (side)] > 0 ? G_MAXINT
                                                         : board->length - position->marks[line][side];
}
