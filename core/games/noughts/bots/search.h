/* Exact answers about a position, for as long as its caller will wait. */
#pragma once

#include "core/games/noughts/rules/state.h"

#define NOUGHTS_ANY_LENGTH NOUGHTS_MAX_CELLS

typedef struct NoughtsSearch NoughtsSearch;

/* It remembers 2^table_bits positions. */
NoughtsSearch *noughts_search_new (const NoughtsBoard *board, const NoughtsState *state, int table_bits);
void noughts_search_free (NoughtsSearch *search);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NoughtsSearch, noughts_search_free)

/* How much more it may do. A unit is about one line or cell looked at, so it is the same on every machine. */
void noughts_search_allow (NoughtsSearch *search, gint64 work);

/* Lets it work without a limit, until this says to stop. It asks every few milliseconds. */
void noughts_search_extend (NoughtsSearch *search, gboolean (*should_stop) (gpointer data), gpointer data);

/* Moves on to the position after the side to move has marked the cell. */
void noughts_search_play (NoughtsSearch *search, int cell);

/* The result with perfect play after a move, or MEIRO_RESULT_UNDECIDED when the work ran out first. Asked
 * again with more, it goes on from what it remembers. */
MeiroResult noughts_search_foresee (NoughtsSearch *search, int cell);

/* The first move of the quickest forced win that it finds within this many moves, or NOUGHTS_NO_MOVE. */
int noughts_search_find_win (NoughtsSearch *search, int most_moves);

/* Whether the other side is seen to force a win after a move, within this many moves of its own. */
gboolean noughts_search_loses (NoughtsSearch *search, int cell, int n_moves);

gboolean noughts_search_is_spent (const NoughtsSearch *search);

/* How much a mark in each cell would do for the side and against the other. It is 0 where there is no room.
 */
void noughts_weigh_cells (const NoughtsPosition *position, const NoughtsBoard *board, NoughtsCell side,
                          int n_moves, gint64 weights[NOUGHTS_MAX_CELLS]);
