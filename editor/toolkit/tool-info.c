#include "editor/toolkit/tool-info.h"

#include <glib/gi18n.h>

const MeiroToolInfo meiro_tool_info[] = {
  [MEIRO_TOOL_BRUSH] = { "meiro-brush-symbolic", N_ ("Brush"), N_ ("Drag to paint. The right button erases"),
                         "B" },
  [MEIRO_TOOL_CORRIDOR] = { "meiro-corridor-symbolic", N_ ("Corridor"),
                            N_ ("Drag to carve a dotted path. Run it off the edge for a tunnel"), "C" },
  [MEIRO_TOOL_LINE] = { "meiro-line-symbolic", N_ ("Line"), N_ ("Drag from one end to the other"), "L" },
  [MEIRO_TOOL_RECTANGLE] = { "meiro-rectangle-symbolic", N_ ("Rectangle"), N_ ("Drag out a solid block"),
                             "R" },
  [MEIRO_TOOL_OUTLINE] = { "meiro-outline-symbolic", N_ ("Outline"), N_ ("Drag out a hollow box"), "O" },
  [MEIRO_TOOL_FILL] = { "meiro-fill-symbolic", N_ ("Fill"),
                        N_ ("Click to paint all that is joined and alike"), "F" },
  [MEIRO_TOOL_HOME] = { "meiro-home-symbolic", N_ ("Whole Home"),
                        N_ ("Drag out a home with its walls and door"), "H" },
  [MEIRO_TOOL_ERASE] = { "meiro-erase-symbolic", N_ ("Erase"), N_ ("Drag to clear cells"), "E" },
  [MEIRO_TOOL_SELECT] = { "meiro-select-symbolic", N_ ("Select"),
                          N_ ("Drag to select, then drag to move. X and Y flip, and T turns"), "S" },
  [MEIRO_TOOL_PICK] = { "meiro-pick-symbolic", N_ ("Pick"), N_ ("Click a cell to paint with its kind"), "I" },
  [MEIRO_TOOL_SHAPE] = { "meiro-shape-symbolic", N_ ("Shape"), N_ ("Drag a shape to move it"), "A" },
};

const MeiroToolInfo meiro_mirror_info[] = {
  [MEIRO_MIRROR_OFF] = { "meiro-mirror-off-symbolic", N_ ("No Mirror"), NULL, "M" },
  [MEIRO_MIRROR_LEFT_RIGHT] = { "meiro-mirror-left-right-symbolic", N_ ("Mirror Left and Right"), NULL, "M" },
  [MEIRO_MIRROR_TOP_BOTTOM] = { "meiro-mirror-top-bottom-symbolic", N_ ("Mirror Top and Bottom"), NULL, "M" },
  [MEIRO_MIRROR_BOTH] = { "meiro-mirror-both-symbolic", N_ ("Mirror Both Ways"), NULL, "M" },
  [MEIRO_MIRROR_HALF_TURN] = { "meiro-mirror-turn-symbolic", N_ ("Mirror by a Half Turn"), NULL, "M" },
};

static char *
describe_family_pen (MeiroPen pen, const MeiroLevel *level)
{
  const MeiroCellKind *kind = &level->type->cells[pen.cell];
  int count = kind->family->form == MEIRO_FAMILY_TWINS ? meiro_level_count (level, pen.cell) : 0;

  if (count > 0)
    return g_strdup (count == 1 ? _ ("Now click for the other end")
                                : _ ("Every number is in use. Erase a pair to paint another"));
  return g_strjoin (" · ", _ (kind->label),
                    _ (kind->family->form == MEIRO_FAMILY_PLAIN ? kind->purpose : kind->family->purpose),
                    NULL);
}

char *
meiro_tools_describe (MeiroToolState *tools)
{
  const MeiroLevel *level = meiro_document_get_committed (meiro_tool_state_get_document (tools));
  MeiroPen pen = meiro_tool_state_get_pen (tools);
  const MeiroCellKind *kind = meiro_paint_kind (level->type, pen.cell);

  if (meiro_tool_state_get_selection (tools)->is_carried)
    return g_strdup (_ ("Click to put it down. X and Y flip, T turns, and Esc cancels"));
  if (meiro_tool_uses_cell (pen.tool) && kind->family != NULL)
    return describe_family_pen (pen, level);
  if (meiro_tool_uses_cell (pen.tool) && meiro_paint_is_in_layer (level->type, pen.cell))
    /* Translators: a kind of bonus. */
    return g_strdup_printf (_ ("%s goes under what is already drawn"), _ (kind->label));
  return g_strdup (_ (meiro_tool_info[pen.tool].purpose));
}
