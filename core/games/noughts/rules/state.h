/* The setup and the state of a game of Noughts. */
#pragma once

#include "core/engine/game-rules.h"
#include "core/games/noughts/rules/board.h"

#define NOUGHTS_NO_MOVE (-1)

typedef enum
{
  NOUGHTS_EVENT_MARK,
  NOUGHTS_EVENT_REFUSED,
  NOUGHTS_EVENT_LINE,
  NOUGHTS_EVENT_DRAW,
  NOUGHTS_N_EVENTS
} NoughtsEvent;

typedef struct
{
  NoughtsBoard *board;
  MeiroLevel *level;
  int bots[2]; /* For each side, its bot's MeiroGrade, or MEIRO_NOBODY for a person. */
  int start_score;
} NoughtsSetup;

typedef struct
{
  gint32 tick;
  gint32 score;
  gint16 last_move; /* A cell, or NOUGHTS_NO_MOVE. */
  gint16 line;      /* The winning line, or NOUGHTS_NO_LINE. */
  guint8 n_empty;
  guint8 side; /* To move. */
  guint8 result;
  MeiroCell cells[NOUGHTS_MAX_CELLS];
} NoughtsState;

static inline MeiroResult
noughts_win_of (NoughtsCell side)
{
  return side == NOUGHTS_NOUGHT ? MEIRO_RESULT_FIRST : MEIRO_RESULT_SECOND;
}
