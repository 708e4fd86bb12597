/* Part of a level as text for the clipboard, and back. */
#pragma once

#include "core/level/level.h"

/* Its rows, and for any game but the maze, the game's name and what the rows carry. */
char *meiro_clipboard_text_write (const MeiroLevel *level, MeiroRect area);

/* A piece or a whole level. One of another game than the level's is refused. */
MeiroLevel *meiro_clipboard_text_read (const MeiroLevel *level, const char *text, GError **error);

/* Whether it has a title or rules of its own, as a whole level does. */
gboolean meiro_clipboard_text_has_settings (const MeiroLevel *piece);
