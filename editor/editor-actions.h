/* The editor's commands, so that a menu, a key and a test all reach the same code. */
#pragma once

#include "editor/editor.h"

GActionGroup *meiro_editor_actions_new (MeiroEditor *editor);

/* Brings their states, and whether each can run, into line with the editor. */
void meiro_editor_actions_update (GActionGroup *actions, MeiroEditor *editor);
