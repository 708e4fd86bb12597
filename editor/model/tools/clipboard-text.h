/* Converts part of a level to and from clipboard text. */
#pragma once

#include "core/level/level.h"

/* The area's rows. Where they alone would be misread, also the game's name and the area's layer and shapes.
 */
char *meiro_clipboard_text_write (const MeiroLevel *level, MeiroRect area);

/* Reads a piece or a whole level. Fails if it is for a different game from `level`, and with
 * MEIRO_ERROR_FOREIGN if it needs a legend, holds several levels or is in another format. */
MeiroLevel *meiro_clipboard_text_read (const MeiroLevel *level, const char *text, GError **error);

/* Whether the piece has its own title or rules, as a whole level does. */
gboolean meiro_clipboard_text_has_settings (const MeiroLevel *piece);
