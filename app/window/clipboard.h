/* Passes whole levels to and from other programs through the clipboard. */
#pragma once

#include "app/window/page.h"

/* Opens the clipboard's files, text or image in a new tab. */
void meiro_clipboard_open (MeiroPage *page);

/* Copies the selection, or else the level, as an array in the keys of its last export or of its import. */
void meiro_clipboard_copy_array (MeiroPage *page);
