/* One document's editor: the palette, the canvas, the panels and the status bar. */
#pragma once

#include "editor/view/canvas.h"
#include "editor/view/notice.h"

#define MEIRO_TYPE_EDITOR (meiro_editor_get_type ())
G_DECLARE_FINAL_TYPE (MeiroEditor, meiro_editor, MEIRO, EDITOR, AdwBin)

MeiroEditor *meiro_editor_new (MeiroDocument *document);

MeiroWorkbench *meiro_editor_get_workbench (MeiroEditor *self);
MeiroChecker *meiro_editor_get_checker (MeiroEditor *self);
MeiroCanvas *meiro_editor_get_canvas (MeiroEditor *self);

/* For the window to offer as "editor". */
GActionGroup *meiro_editor_get_actions (MeiroEditor *self);

/* A notice over the canvas for the editor's owner to use. */
MeiroNotice *meiro_editor_get_notice (MeiroEditor *self);

/* Puts a widget in the canvas's place, and holds all editing until NULL takes it away. */
void meiro_editor_set_guest (MeiroEditor *self, GtkWidget *guest, const char *hint);
GtkWidget *meiro_editor_get_guest (MeiroEditor *self);

/* Whether the canvas or its guest has the whole editor to itself. */
void meiro_editor_set_bare (MeiroEditor *self, gboolean bare);

/* When the level cannot be played, it says why and offers the fixes until it can. */
gboolean meiro_editor_confirm_playable (MeiroEditor *self);
void meiro_editor_dismiss_refusal (MeiroEditor *self);

void meiro_editor_toggle_panel (MeiroEditor *self);
