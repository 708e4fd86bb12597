/* Keyboard shortcuts for the editor's commands, for a widget that has the "editor" action group. */
#pragma once

#include <gtk/gtk.h>

/* All the shortcuts. A text field gets its keys first. */
GtkEventController *meiro_editor_shortcuts_new (void);

/* Only undo and redo, which take priority over the widget's own keys. */
GtkEventController *meiro_editor_history_shortcuts_new (void);
