/* Solves a position exactly, within a limit on work that the caller sets. */
#pragma once

#include "core/games/noughts/rules/state.h"

#define NOUGHTS_ANY_LENGTH NOUGHTS_MAX_CELLS

typedef struct NoughtsSearch NoughtsSearch;

/* The transposition table holds 2^table_bits positions. */
NoughtsSearch *noughts_search_new (const NoughtsBoard *board, const NoughtsState *state, int table_bits);
void noughts_search_free (NoughtsSearch *search);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NoughtsSearch, noughts_search_free)

/* Sets the work left. A unit is about one line or cell examined, so it is the same on every machine. */
void noughts_search_allow (NoughtsSearch *search, gint64 work);

/* Removes the limit on work. The search polls `should_stop` every few milliseconds instead. */
void noughts_search_extend (NoughtsSearch *search, gboolean (*should_stop) (gpointer data), gpointer data);

/* Marks the cell for the side to move. */
void noughts_search_play (NoughtsSearch *search, int cell);

/* The result of a move with perfect play, or MEIRO_RESULT_UNDECIDED if the work ran out. A second call with
 * more work reuses the table. */
MeiroResult noughts_search_solve_move (NoughtsSearch *search, int cell);

/* The first move of the quickest forced win found within `most_moves`, or NOUGHTS_NO_MOVE. */
int noughts_search_find_win (NoughtsSearch *search, int most_moves);

/* Whether, after this move, the opponent is found to force a win within `n_moves` of its own. */
gboolean noughts_search_loses (NoughtsSearch *search, int cell, int n_moves);

gboolean noughts_search_is_spent (const NoughtsSearch *search);

/* How much a mark in each cell would help `side` and hinder the opponent. An occupied cell gets 0. */
void noughts_weigh_cells (const NoughtsPosition *position, const NoughtsBoard *board, NoughtsCell side,
                          int n_moves, gint64 weights[NOUGHTS_MAX_CELLS]);
