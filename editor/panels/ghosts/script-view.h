/* Shows a script, with each line explained beside it. The buttons in the left margin move the cursor to their
 * line, and activate "script.write" or "script.delete". */
#pragma once

#include "editor/panels/ghosts/script-buffer.h"

#define MEIRO_TYPE_SCRIPT_VIEW (meiro_script_view_get_type ())
G_DECLARE_FINAL_TYPE (MeiroScriptView, meiro_script_view, MEIRO, SCRIPT_VIEW, GtkSourceView)

GtkWidget *meiro_script_view_new (MeiroScriptBuffer *buffer);
