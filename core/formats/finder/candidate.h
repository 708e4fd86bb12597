/* Rows of cells that were found in a text, and may be a level. */
#pragma once

#include "core/formats/finder/row-splitting.h"
#include "core/formats/legend/source-grid.h"

typedef struct
{
  guint first; /* Its first cell's index. */
  int length;
  guint line; /* From 0. */
} MeiroCandidateRow;

typedef struct
{
  MeiroTextForm form;
  MeiroQuoting quoting;
  guint list;             /* Stands for the list in code that it is an element of, or is 0. */
  gboolean is_even_array; /* Lists or strings in code, all of one length. */
  gboolean is_doubtful;   /* Too small or too mixed to tell, so it is a level only beside one in its keys. */
  char *title;            /* May be NULL. */
  char *fault;            /* What is wrong with it, if it is a level. */
  guint fault_line;
  guint first_line, last_line;

  /* Past a limit, only the size is kept. */
  int width, height;
  GArray *rows;
  GArray *cells;     /* A guint16 for each, which indexes `names`. */
  GPtrArray *names;  /* The first is for an empty cell. */
  GHashTable *index; /* Maps a name to its place in `names`. */
} MeiroCandidate;

MeiroCandidate *meiro_candidate_new (MeiroTextForm form);
void meiro_candidate_free (MeiroCandidate *candidate);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroCandidate, meiro_candidate_free)

void meiro_candidate_add_row (MeiroCandidate *candidate, const MeiroSpan *cells, guint n_cells, guint line);

/* Only the first fault is kept. */
void meiro_candidate_fail (MeiroCandidate *candidate, guint line, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Adds it to `found` if it is like a level, or is all that the text holds, or as doubtful. Otherwise frees
 * it. */
void meiro_candidate_offer (MeiroCandidate *candidate, gboolean is_whole_text, GPtrArray *found);

/* The share of its cells whose key is also in `other`. */
double meiro_candidate_share_in (const MeiroCandidate *candidate, const MeiroCandidate *other);

/* Adds its size, keys and cells to the grid. No key has a cell yet. */
gboolean meiro_candidate_fill (const MeiroCandidate *candidate, MeiroSourceGrid *grid, GError **error);
