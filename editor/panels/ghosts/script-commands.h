/* The commands that change a script's text, as the action group "script". */
#pragma once

#include "editor/model/document.h"
#include "editor/panels/ghosts/script-buffer.h"

/* Each command is an undo step of its own in the document, and gives the view the focus. */
GSimpleActionGroup *meiro_script_commands_new (GtkTextView *view, MeiroDocument *document);
