/* The edits that Easier and Harder suggest, drawn over a level. Cairo's unit is a cell's height. */
#pragma once

#include "core/draw/draw.h"
#include "core/lab/balance.h"

void meiro_suggestion_marks_paint (cairo_t *cr, const MeiroLevel *level, const MeiroSuggestions *suggestions);

/* The one whose cells or label lie at that place, or -1. */
int meiro_suggestion_marks_find (const MeiroLevel *level, const MeiroSuggestions *suggestions,
                                 MeiroVector place);

/* Its change in the rating, such as "−0.4". */
char *meiro_suggestion_format_effect (const MeiroSuggestions *suggestions, int index);
