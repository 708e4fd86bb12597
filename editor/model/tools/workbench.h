/* A document with a pen, a cursor and a selection. The pointer and the keyboard both work it, in cells.
 *
 * It emits "changed" when any of those, or the document, has changed. */
#pragma once

#include "editor/model/tools/grip.h"
#include "editor/model/tools/selection.h"
#include "editor/model/tools/stroke.h"

#define MEIRO_TYPE_WORKBENCH (meiro_workbench_get_type ())
G_DECLARE_FINAL_TYPE (MeiroWorkbench, meiro_workbench, MEIRO, WORKBENCH, GObject)

typedef enum
{
  MEIRO_PRESS_TOOL,
  MEIRO_PRESS_ERASE, /* The tool's shape, painting blank. */
  MEIRO_PRESS_PICK,
} MeiroPress;

MeiroWorkbench *meiro_workbench_new (MeiroDocument *document);

MeiroDocument *meiro_workbench_get_document (MeiroWorkbench *self);

MeiroPen meiro_workbench_get_pen (MeiroWorkbench *self);
void meiro_workbench_choose_tool (MeiroWorkbench *self, MeiroTool tool);
/* Also goes back to the last tool that paints with a cell. */
void meiro_workbench_choose_cell (MeiroWorkbench *self, MeiroCell cell);
void meiro_workbench_choose_mirror (MeiroWorkbench *self, MeiroMirror mirror);

/* Always inside the level. */
MeiroPoint meiro_workbench_get_cursor (MeiroWorkbench *self);

/* Moves the cursor, and drags the gesture if there is one. An exact move is one from the keyboard. */
void meiro_workbench_move_to (MeiroWorkbench *self, MeiroPoint cell, gboolean exact);

/* The same from the pointer, which shapes follow more finely than by cells. The place is in their units. */
void meiro_workbench_point_at (MeiroWorkbench *self, MeiroPoint place);

/* A gesture begins at the cursor, and is one undo step. */
void meiro_workbench_press (MeiroWorkbench *self, MeiroPress press);
void meiro_workbench_release (MeiroWorkbench *self);
gboolean meiro_workbench_is_pressed (MeiroWorkbench *self);

/* Takes back the gesture, or else selects nothing. */
void meiro_workbench_cancel (MeiroWorkbench *self);

/* Where the selection shows, which differs while it is dragged. Empty when there is none. */
MeiroRect meiro_workbench_get_selected (MeiroWorkbench *self);
void meiro_workbench_select (MeiroWorkbench *self, MeiroRect area);
MeiroSelection *meiro_workbench_get_selection (MeiroWorkbench *self);

gboolean meiro_workbench_paste (MeiroWorkbench *self, const char *text, GError **error);

/* It holds a shape only while the shape tool is chosen. */
MeiroGrip *meiro_workbench_get_grip (MeiroWorkbench *self);

/* Both take up the shape tool. */
gboolean meiro_workbench_add_shape (MeiroWorkbench *self, const MeiroShape *shape, GError **error);
void meiro_workbench_choose_next_shape (MeiroWorkbench *self);
