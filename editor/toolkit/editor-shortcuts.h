/* The keys of the editor's commands, for a widget that has them as "editor". */
#pragma once

#include <gtk/gtk.h>

/* All of them. A text field gets its keys first. */
GtkEventController *meiro_editor_shortcuts_new (void);

/* Undo and redo alone, ahead of the widget's own keys. */
GtkEventController *meiro_editor_history_shortcuts_new (void);
