/* One gesture of a drawing tool: the cells that it went through, and what that paints. */
#pragma once

#include "editor/model/tools/mirror.h"
#include "editor/model/tools/paint.h"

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

/* What is in the hand. */
typedef struct
{
  MeiroTool tool;
  MeiroCell cell; /* A paint. */
  MeiroMirror mirror;
} MeiroPen;

typedef struct
{
  MeiroPen pen;
  GArray *points; /* The first is where it began, and the last where it is now. */
} MeiroStroke;

MeiroStroke *meiro_stroke_new (MeiroPen pen, MeiroPoint start);
void meiro_stroke_free (MeiroStroke *stroke);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroStroke, meiro_stroke_free)

/* An exact move is one from the keyboard, which has no wobble to forgive. */
void meiro_stroke_move (MeiroStroke *stroke, MeiroPoint cell, gboolean exact);

/* A copy of the level with the stroke on it. */
MeiroLevel *meiro_stroke_paint (const MeiroStroke *stroke, const MeiroLevel *level);

/* Whether a gesture of the tool runs from one place to another, and means little as a click. */
static inline gboolean
meiro_tool_spans (MeiroTool tool)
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
meiro_tool_suits (MeiroTool tool, const MeiroLevelType *type)
{
  if (tool == MEIRO_TOOL_CORRIDOR || tool == MEIRO_TOOL_HOME)
    return type->edit_tools != NULL;
  return tool != MEIRO_TOOL_SHAPE || type->has_shapes;
}
