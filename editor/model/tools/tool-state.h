/* A document with a pen, a cursor and a selection. The pointer and the keyboard both drive it, in cells.
 *
 * It emits "changed" when any of those, or the document, has changed. */
#pragma once

#include "editor/model/tools/selection.h"
#include "editor/model/tools/shape-selection.h"
#include "editor/model/tools/stroke.h"

#define MEIRO_TYPE_TOOL_STATE (meiro_tool_state_get_type ())
G_DECLARE_FINAL_TYPE (MeiroToolState, meiro_tool_state, MEIRO, TOOL_STATE, GObject)

typedef enum
{
  MEIRO_PRESS_TOOL,
  MEIRO_PRESS_ERASE, /* Uses the current tool to paint blank cells. */
  MEIRO_PRESS_PICK,
} MeiroPress;

MeiroToolState *meiro_tool_state_new (MeiroDocument *document);

MeiroDocument *meiro_tool_state_get_document (MeiroToolState *self);

MeiroPen meiro_tool_state_get_pen (MeiroToolState *self);
void meiro_tool_state_choose_tool (MeiroToolState *self, MeiroTool tool);
/* Also goes back to the last tool that paints with a cell. */
void meiro_tool_state_choose_cell (MeiroToolState *self, MeiroCell cell);
/* Chooses the family of a kind. The pen then moves on by itself from one cell of a pair to the next. Choosing
 * arrows or a plain family again steps through its kinds. */
void meiro_tool_state_choose_family (MeiroToolState *self, MeiroCell kind);

void meiro_tool_state_choose_mirror (MeiroToolState *self, MeiroMirror mirror);

/* Always inside the level. */
MeiroPoint meiro_tool_state_get_cursor (MeiroToolState *self);

/* Moves the cursor, and drags the gesture if there is one. `exact` is for keyboard moves. */
void meiro_tool_state_move_to (MeiroToolState *self, MeiroPoint cell, gboolean exact);

/* The same for the pointer. `place` is in shape units, since shapes move in finer steps than cells. */
void meiro_tool_state_point_at (MeiroToolState *self, MeiroPoint place);

/* A gesture begins at the cursor, and is one undo step. */
void meiro_tool_state_press (MeiroToolState *self, MeiroPress press);
void meiro_tool_state_release (MeiroToolState *self);
gboolean meiro_tool_state_is_pressed (MeiroToolState *self);

/* Cancels the gesture, or else clears the selection. */
void meiro_tool_state_cancel (MeiroToolState *self);

/* The selected area as displayed, including any drag in progress. Empty when there is none. */
MeiroRect meiro_tool_state_get_selected (MeiroToolState *self);
void meiro_tool_state_select (MeiroToolState *self, MeiroRect area);
MeiroSelection *meiro_tool_state_get_selection (MeiroToolState *self);

/* Both begin a gesture in which the piece follows the cursor, until the next press or release puts it down. A
 * whole level is pasted at once. */
gboolean meiro_tool_state_paste (MeiroToolState *self, const char *text, GError **error);
gboolean meiro_tool_state_carry (MeiroToolState *self, const MeiroLevel *piece, GError **error);

/* Returns a copy of the level in which something has been dragged to a cell, which may be outside. */
typedef MeiroLevel *(*MeiroDragFunc) (const MeiroLevel *level, MeiroPoint cell, gpointer data);

/* Begins a gesture that drags something other than cells. */
void meiro_tool_state_grab (MeiroToolState *self, MeiroDragFunc drag, gpointer data);

/* A shape is selected only while the shape tool is active. */
MeiroShapeSelection *meiro_tool_state_get_shape_selection (MeiroToolState *self);

/* Both switch to the shape tool. */
gboolean meiro_tool_state_add_shape (MeiroToolState *self, const MeiroShape *shape, GError **error);
void meiro_tool_state_choose_next_shape (MeiroToolState *self);
