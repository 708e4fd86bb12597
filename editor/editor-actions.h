/* The editor's commands as actions, so that a menu, a key and a test all reach the same code. */
#pragma once

#include "editor/editor.h"

GActionGroup *meiro_editor_actions_new (MeiroEditor *editor);

/* Updates each action's state, and whether it is enabled. */
void meiro_editor_actions_update (GActionGroup *actions, MeiroEditor *editor);
