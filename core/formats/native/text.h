/* Our text format: a grid of characters, and then the settings. */
#pragma once

#include "core/formats/io/lines.h"

MeiroLevel *meiro_text_read (const MeiroSource *source, GError **error);

/* For text that may be another program's. It has the cells of later formats only if it says that it is ours.
 */
MeiroLevel *meiro_text_read_any (const MeiroSource *source, GError **error);

/* For a file of several levels. It blanks out the code fences in the lines. `assumed_type` is as in
 * MeiroSource. */
MeiroLevel *meiro_text_read_lines (const MeiroLines *lines, const MeiroLevelType *assumed_type,
                                   GError **error);

/* For the clipboard: a piece of a level, which may be smaller than any whole one. */
MeiroLevel *meiro_text_read_piece (const MeiroSource *source, GError **error);

/* Blanks out the code fences of a chat message. */
void meiro_text_remove_fences (const MeiroLines *lines);

GBytes *meiro_text_write (const MeiroLevel *level);

/* The rows alone. */
GString *meiro_text_write_grid (const MeiroLevel *level);
