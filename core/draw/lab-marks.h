/* What the lab draws over a level. Cairo's unit is a cell's height. */
#pragma once

#include "core/draw/draw.h"
#include "core/lab/balance.h"
#include "core/lab/journal.h"

/* Any may be empty. */
typedef struct
{
  MeiroHeatMap heat;
  const GArray *route; /* A trail to follow, drawn with numbers. */
  const GArray *trail; /* One that was played, with its deaths. */
  MeiroSuggestions suggestions;
} MeiroLabMarks;

gboolean meiro_lab_marks_equal (const MeiroLabMarks *a, const MeiroLabMarks *b);

void meiro_lab_marks_paint (cairo_t *cr, const MeiroLevel *level, const MeiroLabMarks *marks);

/* A cell's count, just above it. `scale` is in pixels to a cell. */
void meiro_lab_marks_paint_count (cairo_t *cr, const MeiroLevel *level, const MeiroHeatMap *heat,
                                  MeiroPoint cell, double scale);

/* From cold at 0 to hot at 1. */
guint32 meiro_lab_marks_heat_colour (double share);
