/* One document's editor: the palette, the canvas, the panels and the status bar.
 *
 * It emits "watch" with a replay that the person wants to see. */
#pragma once

#include "editor/canvas/canvas.h"
#include "editor/toolkit/notice.h"

#define MEIRO_TYPE_EDITOR (meiro_editor_get_type ())
G_DECLARE_FINAL_TYPE (MeiroEditor, meiro_editor, MEIRO, EDITOR, AdwBin)

typedef struct
{
  GtkWidget *view;  /* In the canvas's place. */
  GtkWidget *bar;   /* Under that. It may be NULL, as may the next. */
  GtkWidget *panel; /* In the Lab panel's place. */
} MeiroEmbeddedView;

MeiroEditor *meiro_editor_new (MeiroDocument *document);

MeiroToolState *meiro_editor_get_tool_state (MeiroEditor *self);
MeiroChecker *meiro_editor_get_checker (MeiroEditor *self);
MeiroCanvas *meiro_editor_get_canvas (MeiroEditor *self);

/* For the window to offer as "editor". */
GActionGroup *meiro_editor_get_actions (MeiroEditor *self);

/* A notice over the canvas for the editor's owner to use. */
MeiroNotice *meiro_editor_get_notice (MeiroEditor *self);

/* Holds all editing until NULL takes the guest away. */
void meiro_editor_set_embedded (MeiroEditor *self, const MeiroEmbeddedView *embedded);
GtkWidget *meiro_editor_get_embedded (MeiroEditor *self);

/* With an exhibit the canvas comes back, and can be painted on. NULL brings the guest's view to the front
 * again. The hint is for the status bar. */
void meiro_editor_show_canvas (MeiroEditor *self, const MeiroGameOverlay *game_overlay, const char *hint);
gboolean meiro_editor_is_editable (MeiroEditor *self);

/* Takes a trail, and shows it until the level is next changed. */
void meiro_editor_show_trail (MeiroEditor *self, GArray *trail);

/* Whether a guest that is showing has the whole editor to itself. */
void meiro_editor_set_bare (MeiroEditor *self, gboolean bare);

/* When the level cannot be played, it says why and offers the fixes until it can. */
gboolean meiro_editor_confirm_playable (MeiroEditor *self);
void meiro_editor_dismiss_refusal (MeiroEditor *self);

void meiro_editor_toggle_panel (MeiroEditor *self);
/* Whether its level's game has a panel for scripts. */
gboolean meiro_editor_has_scripts (MeiroEditor *self);
void meiro_editor_toggle_scripts (MeiroEditor *self);
