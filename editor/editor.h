/* One document's editor: the palette, the canvas, the panels and the status bar.
 *
 * It emits "watch" with a replay that the user wants to see, and the tick to start from. It emits
 * "author-edited" when the user has typed in that field, and "paste-whole" when the clipboard holds what only
 * Open can read. */
#pragma once

#include "editor/canvas/canvas.h"
#include "editor/panels/underlay-bar.h"
#include "editor/toolkit/notice.h"

#define MEIRO_TYPE_EDITOR (meiro_editor_get_type ())
G_DECLARE_FINAL_TYPE (MeiroEditor, meiro_editor, MEIRO, EDITOR, AdwBin)

typedef struct
{
  GtkWidget *view;  /* Replaces the canvas. */
  GtkWidget *bar;   /* Goes under the view. May be NULL. */
  GtkWidget *panel; /* Replaces the Lab panel. May be NULL. */
} MeiroEmbeddedView;

MeiroEditor *meiro_editor_new (MeiroDocument *document);

MeiroToolState *meiro_editor_get_tool_state (MeiroEditor *self);
MeiroChecker *meiro_editor_get_checker (MeiroEditor *self);
MeiroCanvas *meiro_editor_get_canvas (MeiroEditor *self);

/* The window inserts this group as "editor". */
GActionGroup *meiro_editor_get_actions (MeiroEditor *self);

/* A notice over the canvas, for use by the editor's owner. */
MeiroNotice *meiro_editor_get_notice (MeiroEditor *self);

MeiroUnderlayBar *meiro_editor_get_underlay (MeiroEditor *self);

/* Embeds a view and blocks all editing. NULL removes it. */
void meiro_editor_set_embedded (MeiroEditor *self, const MeiroEmbeddedView *embedded);
GtkWidget *meiro_editor_get_embedded (MeiroEditor *self);

/* With a game overlay, shows the canvas and allows painting. With NULL, shows the embedded view again. The
 * hint goes in the status bar. */
void meiro_editor_show_canvas (MeiroEditor *self, const MeiroGameOverlay *game_overlay, const char *hint);
gboolean meiro_editor_is_editable (MeiroEditor *self);

/* Takes ownership of the trail, and shows it until the level next changes. */
void meiro_editor_show_trail (MeiroEditor *self, GArray *trail);

/* Sets whether a visible embedded view fills the whole editor. */
void meiro_editor_set_bare (MeiroEditor *self, gboolean bare);

/* If the level is unplayable, returns FALSE and shows the reason and a fix until it is playable. */
gboolean meiro_editor_confirm_playable (MeiroEditor *self);
void meiro_editor_dismiss_refusal (MeiroEditor *self);

void meiro_editor_toggle_panel (MeiroEditor *self);
/* Whether the level's game has a script panel. */
gboolean meiro_editor_has_scripts (MeiroEditor *self);
void meiro_editor_toggle_scripts (MeiroEditor *self);
void meiro_editor_edit_script (MeiroEditor *self, int actor);

void meiro_editor_show_stamps (MeiroEditor *self);

/* Those of Easier and Harder. */
void meiro_editor_dismiss_suggestions (MeiroEditor *self);
