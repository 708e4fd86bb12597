/* A document with a pen, a cursor and a selection. The pointer and the keyboard both work it, in cells.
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
  MEIRO_PRESS_ERASE, /* The tool's shape, painting blank. */
  MEIRO_PRESS_PICK,
} MeiroPress;

MeiroToolState *meiro_tool_state_new (MeiroDocument *document);

MeiroDocument *meiro_tool_state_get_document (MeiroToolState *self);

MeiroPen meiro_tool_state_get_pen (MeiroToolState *self);
void meiro_tool_state_choose_tool (MeiroToolState *self, MeiroTool tool);
/* Also goes back to the last tool that paints with a cell. */
void meiro_tool_state_choose_cell (MeiroToolState *self, MeiroCell cell);
void meiro_tool_state_choose_mirror (MeiroToolState *self, MeiroMirror mirror);

/* Always inside the level. */
MeiroPoint meiro_tool_state_get_cursor (MeiroToolState *self);

/* Moves the cursor, and drags the gesture if there is one. An exact move is one from the keyboard. */
void meiro_tool_state_move_to (MeiroToolState *self, MeiroPoint cell, gboolean exact);

/* The same from the pointer, which shapes follow more finely than by cells. The place is in their units. */
void meiro_tool_state_point_at (MeiroToolState *self, MeiroPoint place);

/* A gesture begins at the cursor, and is one undo step. */
void meiro_tool_state_press (MeiroToolState *self, MeiroPress press);
void meiro_tool_state_release (MeiroToolState *self);
gboolean meiro_tool_state_is_pressed (MeiroToolState *self);

/* Takes back the gesture, or else selects nothing. */
void meiro_tool_state_cancel (MeiroToolState *self);

/* Where the selection shows, which differs while it is dragged. Empty when there is none. */
MeiroRect meiro_tool_state_get_selected (MeiroToolState *self);
void meiro_tool_state_select (MeiroToolState *self, MeiroRect area);
MeiroSelection *meiro_tool_state_get_selection (MeiroToolState *self);

gboolean meiro_tool_state_paste (MeiroToolState *self, const char *text, GError **error);

/* It holds a shape only while the shape tool is chosen. */
MeiroShapeSelection *meiro_tool_state_get_shape_selection (MeiroToolState *self);

/* Both take up the shape tool. */
gboolean meiro_tool_state_add_shape (MeiroToolState *self, const MeiroShape *shape, GError **error);
void meiro_tool_state_choose_next_shape (MeiroToolState *self);
