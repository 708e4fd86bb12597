/* Shows a script with its reading beside each line. The buttons in its left margin activate "script.write"
 * and "script.delete", with the cursor on their line. */
#pragma once

#include "editor/panels/scripts/script-buffer.h"

#define MEIRO_TYPE_SCRIPT_VIEW (meiro_script_view_get_type ())
G_DECLARE_FINAL_TYPE (MeiroScriptView, meiro_script_view, MEIRO, SCRIPT_VIEW, GtkSourceView)

GtkWidget *meiro_script_view_new (MeiroScriptBuffer *buffer);
