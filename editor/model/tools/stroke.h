/* One gesture of a drawing tool: the cells that it went through, and what that paints. */
#pragma once

#include "core/level/paint.h"
#include "editor/model/tools/mirror.h"

typedef enum
{
  MEIRO_TOOL_BRUSH,
  MEIRO_TOOL_CORRIDOR,
  MEIRO_TOOL_LINE,
  MEIRO_TOOL_RECTANGLE,
  MEIRO_TOOL_OUTLINE,
  MEIRO_TOOL_FILL,
  MEIRO_TOOL_HOME,
  MEIRO_TOOL_ERASE,
  MEIRO_TOOL_SELECT,
  MEIRO_TOOL_PICK,
  MEIRO_TOOL_SHAPE,
  MEIRO_N_TOOLS,
} MeiroTool;

/* The current drawing settings. */
typedef struct
{
  MeiroTool tool;
  MeiroCell cell; /* A paint, as in paint.h. */
  MeiroMirror mirror;
} MeiroPen;

typedef struct
{
  MeiroPen pen;
  GArray *points; /* From the start of the gesture to its current cell. */
} MeiroStroke;

MeiroStroke *meiro_stroke_new (MeiroPen pen, MeiroPoint start);
void meiro_stroke_free (MeiroStroke *stroke);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroStroke, meiro_stroke_free)

/* `exact` is for keyboard moves, which need no tolerance for jitter. */
void meiro_stroke_move (MeiroStroke *stroke, MeiroPoint cell, gboolean exact);

/* A copy of the level with the stroke on it. */
MeiroLevel *meiro_stroke_paint (const MeiroStroke *stroke, const MeiroLevel *level);

/* Whether the tool needs a start and an end, so that a click alone does little. */
static inline gboolean
meiro_tool_needs_drag (MeiroTool tool)
{
  return tool != MEIRO_TOOL_BRUSH && tool != MEIRO_TOOL_ERASE && tool != MEIRO_TOOL_FILL
         && tool != MEIRO_TOOL_PICK;
}

/* Whether the tool paints with the chosen cell. */
static inline gboolean
meiro_tool_uses_cell (MeiroTool tool)
{
  return tool <= MEIRO_TOOL_FILL && tool != MEIRO_TOOL_CORRIDOR;
}

static inline gboolean
meiro_tool_is_available (MeiroTool tool, const MeiroLevelType *type)
{
  if (tool == MEIRO_TOOL_CORRIDOR || tool == MEIRO_TOOL_HOME)
    return type->edit_tools != NULL;
  return tool != MEIRO_TOOL_SHAPE || type->has_shapes;
}
