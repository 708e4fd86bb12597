/* The editor's commands, so that a menu, a key and a test all reach the same code. */
#pragma once

#include "editor/view/editor.h"

GActionGroup *meiro_editor_actions_new (MeiroEditor *editor);

/* Brings their states, and whether each can run, into line with the editor. */
void meiro_editor_actions_update (GActionGroup *actions, MeiroEditor *editor);

/* Their keys, for a widget that has the group as "editor". A text field gets its keys first. */
GtkEventController *meiro_editor_shortcuts_new (void);
