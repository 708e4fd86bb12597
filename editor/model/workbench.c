#include "editor/model/workbench.h"

typedef enum
{
  IDLE,
  PAINTING,
  SELECTING,
  MOVING
} Gesture;

struct _MeiroWorkbench
{
  GObject parent_instance;

  MeiroDocument *document;
  MeiroSelection selection;
  MeiroPen pen;
  MeiroTool last_painting_tool;
  MeiroPoint cursor;

  Gesture gesture;
  MeiroPoint anchor; /* Where it began. */
  guint revision;    /* Of the document when it began. */
  MeiroStroke *stroke;
};

G_DEFINE_FINAL_TYPE (MeiroWorkbench, meiro_workbench, G_TYPE_OBJECT)

static guint changed_signal;

static void
meiro_workbench_finalize (GObject *object)
{
  MeiroWorkbench *self = MEIRO_WORKBENCH (object);

  meiro_selection_set (&self->selection, (MeiroRect){ 0 });
  g_clear_pointer (&self->stroke, meiro_stroke_free);
  g_object_unref (self->document);
  G_OBJECT_CLASS (meiro_workbench_parent_class)->finalize (object);
}

static void
meiro_workbench_class_init (MeiroWorkbenchClass *class)
{
  G_OBJECT_CLASS (class)->finalize = meiro_workbench_finalize;
  changed_signal =
      g_signal_new ("changed", MEIRO_TYPE_WORKBENCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
meiro_workbench_init (MeiroWorkbench *self)
{
}

static void
emit_changed (MeiroWorkbench *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static const MeiroLevel *
level_of (MeiroWorkbench *self)
{
  return meiro_document_get_settled (self->document);
}

static MeiroPoint
nearest_inside (MeiroWorkbench *self, MeiroPoint cell)
{
  return (MeiroPoint){ CLAMP (cell.x, 0, level_of (self)->width - 1),
                       CLAMP (cell.y, 0, level_of (self)->height - 1) };
}

static void
forget_gesture (MeiroWorkbench *self)
{
  self->gesture = IDLE;
  g_clear_pointer (&self->stroke, meiro_stroke_free);
}

static void
on_document_changed (MeiroWorkbench *self)
{
  if (self->revision != meiro_document_get_revision (self->document))
    forget_gesture (self);
  meiro_selection_follow_document (&self->selection);
  self->cursor = nearest_inside (self, self->cursor);
  emit_changed (self);
}

MeiroWorkbench *
meiro_workbench_new (MeiroDocument *document)
{
  MeiroWorkbench *self = g_object_new (MEIRO_TYPE_WORKBENCH, NULL);

  self->document = self->selection.document = g_object_ref (document);
  self->pen.cell = level_of (self)->type->solid;
  self->cursor = (MeiroPoint){ 1, 1 };
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self, G_CONNECT_SWAPPED);
  return self;
}

MeiroDocument *
meiro_workbench_get_document (MeiroWorkbench *self)
{
  return self->document;
}

MeiroPen
meiro_workbench_get_pen (MeiroWorkbench *self)
{
  return self->pen;
}

void
meiro_workbench_choose_tool (MeiroWorkbench *self, MeiroTool tool)
{
  meiro_workbench_release (self);
  self->pen.tool = tool;
  if (meiro_tool_uses_cell (tool))
    self->last_painting_tool = tool;
  if (tool != MEIRO_TOOL_SELECT)
    meiro_selection_set (&self->selection, (MeiroRect){ 0 });
  emit_changed (self);
}

void
meiro_workbench_choose_cell (MeiroWorkbench *self, MeiroCell cell)
{
  if (cell >= level_of (self)->type->n_cells)
    return;
  self->pen.cell = cell;
  meiro_workbench_choose_tool (self, self->last_painting_tool);
}

void
meiro_workbench_choose_mirror (MeiroWorkbench *self, MeiroMirror mirror)
{
  self->pen.mirror = mirror;
  emit_changed (self);
}

MeiroPoint
meiro_workbench_get_cursor (MeiroWorkbench *self)
{
  return self->cursor;
}

static MeiroPoint
dragged_offset (MeiroWorkbench *self)
{
  return (MeiroPoint){ self->cursor.x - self->anchor.x, self->cursor.y - self->anchor.y };
}

void
meiro_workbench_move_to (MeiroWorkbench *self, MeiroPoint cell, gboolean exact)
{
  cell = nearest_inside (self, cell);
  if (meiro_point_equal (cell, self->cursor))
    return;
  self->cursor = cell;

  if (self->gesture == PAINTING)
    {
      meiro_stroke_move (self->stroke, cell, exact);
      meiro_document_preview (self->document, meiro_stroke_paint (self->stroke, level_of (self)));
    }
  else if (self->gesture == MOVING)
    meiro_selection_preview_move (&self->selection, dragged_offset (self), self->pen.mirror);
  else if (self->gesture == SELECTING)
    meiro_workbench_select (self, meiro_rect_between (self->anchor, cell));
  else
    emit_changed (self);
}

static MeiroPen
erasing_pen (MeiroWorkbench *self)
{
  return (MeiroPen){ meiro_tool_uses_cell (self->pen.tool) ? self->pen.tool : MEIRO_TOOL_ERASE,
                     level_of (self)->type->blank, self->pen.mirror };
}

void
meiro_workbench_press (MeiroWorkbench *self, MeiroPress press)
{
  MeiroPen pen = press == MEIRO_PRESS_ERASE ? erasing_pen (self) : self->pen;

  meiro_workbench_release (self);
  self->anchor = self->cursor;
  self->revision = meiro_document_get_revision (self->document);

  if (press == MEIRO_PRESS_PICK || pen.tool == MEIRO_TOOL_PICK)
    meiro_workbench_choose_cell (self, meiro_level_get (level_of (self), self->cursor));
  else if (pen.tool != MEIRO_TOOL_SELECT)
    {
      self->gesture = PAINTING;
      self->stroke = meiro_stroke_new (pen, self->cursor);
      meiro_document_preview (self->document, meiro_stroke_paint (self->stroke, level_of (self)));
    }
  else if (meiro_rect_contains (self->selection.area, self->cursor))
    self->gesture = MOVING;
  else
    {
      self->gesture = SELECTING;
      meiro_workbench_select (self, meiro_rect_between (self->cursor, self->cursor));
    }
}

void
meiro_workbench_release (MeiroWorkbench *self)
{
  Gesture gesture = self->gesture;

  forget_gesture (self);
  if (gesture == PAINTING)
    meiro_document_apply (self->document, meiro_level_copy (meiro_document_get_level (self->document)));
  else if (gesture == MOVING)
    meiro_selection_move (&self->selection, dragged_offset (self), self->pen.mirror);
  if (gesture != IDLE)
    emit_changed (self);
}

gboolean
meiro_workbench_is_pressed (MeiroWorkbench *self)
{
  return self->gesture != IDLE;
}

void
meiro_workbench_cancel (MeiroWorkbench *self)
{
  gboolean was_editing = self->gesture == PAINTING || self->gesture == MOVING;

  forget_gesture (self);
  if (was_editing)
    meiro_document_preview (self->document, NULL);
  else
    meiro_workbench_select (self, (MeiroRect){ 0 });
}

MeiroRect
meiro_workbench_get_selected (MeiroWorkbench *self)
{
  MeiroRect area = self->selection.area;

  if (self->gesture == MOVING)
    {
      area.x += dragged_offset (self).x;
      area.y += dragged_offset (self).y;
    }
  return area;
}

void
meiro_workbench_select (MeiroWorkbench *self, MeiroRect area)
{
  meiro_selection_set (&self->selection, area);
  if (!meiro_rect_is_empty (area))
    self->pen.tool = MEIRO_TOOL_SELECT;
  emit_changed (self);
}

MeiroSelection *
meiro_workbench_get_selection (MeiroWorkbench *self)
{
  return &self->selection;
}

gboolean
meiro_workbench_paste (MeiroWorkbench *self, const char *text, GError **error)
{
  meiro_workbench_release (self);
  if (!meiro_selection_paste (&self->selection, text, self->cursor, self->pen.mirror, error))
    return FALSE;
  /* Ready to be dragged into place. */
  if (!meiro_rect_is_empty (self->selection.area))
    meiro_workbench_choose_tool (self, MEIRO_TOOL_SELECT);
  return TRUE;
}
