/* Takes off what stands beside rows and is no cell: line numbers, keywords, comment marks and notes. */
#pragma once

#include <glib.h>

/* A copy with as many lines. One that only frames or parts the rows becomes empty. */
GStrv meiro_margins_strip (char *const *text, guint n_lines);
