/* Finds the width of a grid that is written as one list. */
#pragma once

#include "core/formats/finder/row-splitting.h"

/* `is_named` says which numbers, up to the limit of a side, the text has outside its long lists. Returns 0 if
 * no width makes the list look like a level. */
guint meiro_flat_list_find_width (const MeiroSpan *cells, guint n_cells, const gboolean *is_named);
