/* Where a level's columns and rows are after an edit that may have inserted or deleted some. */
#pragma once

#include "core/level/level.h"

typedef struct
{
  int length;
  gint16 places[MEIRO_MAX_SIDE]; /* The new index of each old line. A deleted one gets the next's. */
  guint8 is_gone[MEIRO_MAX_SIDE];
} MeiroLineMoves;

typedef struct
{
  MeiroLineMoves columns, rows;
  gboolean is_reshaped; /* Whether any line was inserted or deleted. */
} MeiroAlignment;

/* Compares only the cells, so it also works after Undo or a reload. */
MeiroAlignment meiro_align (const MeiroLevel *old, const MeiroLevel *new);

/* A cell outside the old level moves with the nearest edge cell. The result may also be outside. */
MeiroPoint meiro_alignment_follow (const MeiroAlignment *alignment, MeiroPoint old_cell);

/* Whether a cell of the old level is still there. */
static inline gboolean
meiro_alignment_keeps (const MeiroAlignment *alignment, MeiroPoint old_cell)
{
  return !alignment->columns.is_gone[old_cell.x] && !alignment->rows.is_gone[old_cell.y];
}
