/* What the lab draws over a level. Cairo's unit is a cell's height. */
#pragma once

#include "core/draw/draw.h"
#include "core/lab/journal.h"

/* Any may be NULL. */
typedef struct
{
  const guint64 *heat; /* A count for each cell. */
  const GArray *route; /* A trail to follow, drawn with numbers. */
  const GArray *trail; /* One that was played, with its deaths. */
} MeiroLabMarks;

void meiro_lab_marks_paint (cairo_t *cr, const MeiroLevel *level, const MeiroLabMarks *marks);

/* From cold at 0 to hot at 1. */
guint32 meiro_lab_marks_heat_colour (double share);
