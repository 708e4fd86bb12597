#include "editor/model/tools/tool-state.h"

#include "core/level/layer.h"
#include "editor/model/tools/clipboard-text.h"
#include "editor/model/tools/family.h"

#include <math.h>

typedef enum
{
  IDLE,
  PAINTING,
  SELECTING,
  MOVING,
  MOVING_SHAPE,
  CARRYING,
  GRABBING,
} Gesture;

struct _MeiroToolState
{
  GObject parent_instance;

  MeiroDocument *document;
  MeiroSelection selection;
  MeiroShapeSelection shape_selection;
  const MeiroLevelType *type; /* The type that the pen is for. A reload may change it. */
  MeiroPen pen;
  gboolean pen_moves_on; /* To the next kind of its family, after each edit. */
  MeiroTool last_painting_tool;
  MeiroPoint cursor;
  MeiroPoint place; /* The cursor, in shape units. */

  Gesture gesture;
  MeiroPoint anchor; /* Where the gesture began. */
  MeiroPoint anchor_place;
  guint revision; /* The document's revision at that time. */
  MeiroStroke *stroke;
  MeiroDragFunc drag;
  gpointer drag_data;
};

G_DEFINE_FINAL_TYPE (MeiroToolState, meiro_tool_state, G_TYPE_OBJECT)

static guint changed_signal;

static void
meiro_tool_state_finalize (GObject *object)
{
  MeiroToolState *self = MEIRO_TOOL_STATE (object);

  meiro_selection_set (&self->selection, (MeiroRect){ 0 });
  g_clear_pointer (&self->stroke, meiro_stroke_free);
  g_object_unref (self->document);
  G_OBJECT_CLASS (meiro_tool_state_parent_class)->finalize (object);
}

static void
meiro_tool_state_class_init (MeiroToolStateClass *class)
{
  G_OBJECT_CLASS (class)->finalize = meiro_tool_state_finalize;
  changed_signal =
      g_signal_new ("changed", MEIRO_TYPE_TOOL_STATE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
meiro_tool_state_init (MeiroToolState *self)
{
}

static void
emit_changed (MeiroToolState *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static const MeiroLevel *
level_of (MeiroToolState *self)
{
  return meiro_document_get_committed (self->document);
}

static void
clear_gesture (MeiroToolState *self)
{
  self->gesture = IDLE;
  g_clear_pointer (&self->stroke, meiro_stroke_free);
}

static void
update_level_type (MeiroToolState *self)
{
  const MeiroLevelType *type = level_of (self)->type;

  self->pen_moves_on &= type == self->type;
  if (type != self->type)
    self->pen =
        (MeiroPen){ MEIRO_TOOL_BRUSH, type->solid != type->blank ? type->solid : 0, self->pen.mirror };
  self->type = type;
}

static MeiroPoint
middle_of (MeiroToolState *self, MeiroPoint cell)
{
  MeiroPoint size = meiro_shape_cell_size (self->type);

  return (MeiroPoint){ cell.x * size.x + size.x / 2, cell.y * size.y + size.y / 2 };
}

static void
on_document_changed (MeiroToolState *self)
{
  if (self->revision != meiro_document_get_revision (self->document))
    clear_gesture (self);
  update_level_type (self);
  if (self->gesture == IDLE
      && (self->pen_moves_on || meiro_cell_has_form (self->type, self->pen.cell, MEIRO_FAMILY_TWINS)))
    self->pen.cell = meiro_family_find_next (level_of (self), self->pen.cell);
  meiro_shape_selection_follow_document (&self->shape_selection);
  meiro_selection_follow_document (&self->selection);
  self->cursor = meiro_level_clamp (level_of (self), self->cursor);
  emit_changed (self);
}

MeiroToolState *
meiro_tool_state_new (MeiroDocument *document)
{
  MeiroToolState *self = g_object_new (MEIRO_TYPE_TOOL_STATE, NULL);

  self->document = self->selection.document = g_object_ref (document);
  self->shape_selection = (MeiroShapeSelection){ document, MEIRO_NO_SHAPE };
  update_level_type (self);
  self->cursor = (MeiroPoint){ 1, 1 };
  self->place = middle_of (self, self->cursor);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self, G_CONNECT_SWAPPED);
  return self;
}

MeiroDocument *
meiro_tool_state_get_document (MeiroToolState *self)
{
  return self->document;
}

MeiroPen
meiro_tool_state_get_pen (MeiroToolState *self)
{
  return self->pen;
}

void
meiro_tool_state_choose_tool (MeiroToolState *self, MeiroTool tool)
{
  if (!meiro_tool_is_available (tool, self->type))
    return;
  meiro_tool_state_release (self);
  self->pen.tool = tool;
  if (tool != MEIRO_TOOL_SHAPE)
    self->shape_selection.chosen = MEIRO_NO_SHAPE;
  if (meiro_tool_uses_cell (tool))
    self->last_painting_tool = tool;
  if (tool != MEIRO_TOOL_SELECT)
    meiro_selection_set (&self->selection, (MeiroRect){ 0 });
  emit_changed (self);
}

void
meiro_tool_state_choose_cell (MeiroToolState *self, MeiroCell cell)
{
  if (cell >= meiro_paint_count (self->type))
    return;
  meiro_tool_state_release (self);
  self->pen.cell = cell;
  self->pen_moves_on = FALSE;
  meiro_tool_state_choose_tool (self, self->last_painting_tool);
}

void
meiro_tool_state_choose_family (MeiroToolState *self, MeiroCell kind)
{
  const MeiroCellFamily *family = kind < self->type->n_cells ? self->type->cells[kind].family : NULL;

  if (family == NULL)
    return;
  meiro_tool_state_release (self);

  gboolean is_chosen = meiro_paint_kind (self->type, self->pen.cell)->family == family
                       && meiro_tool_uses_cell (self->pen.tool);

  self->pen_moves_on = family->form == MEIRO_FAMILY_TWINS || family->form == MEIRO_FAMILY_PAIRS;
  self->pen.cell = is_chosen && !self->pen_moves_on
                       ? family->first + (self->pen.cell - family->first + 1) % family->n_kinds
                       : meiro_family_find_next (level_of (self), family->first);

  /* Another tool would fill a whole corridor with keys. */
  meiro_tool_state_choose_tool (self, self->pen_moves_on ? MEIRO_TOOL_BRUSH : self->last_painting_tool);
}

void
meiro_tool_state_choose_mirror (MeiroToolState *self, MeiroMirror mirror)
{
  self->pen.mirror = mirror;
  emit_changed (self);
}

MeiroPoint
meiro_tool_state_get_cursor (MeiroToolState *self)
{
  return self->cursor;
}

static MeiroPoint
dragged_offset (MeiroToolState *self)
{
  return (MeiroPoint){ self->cursor.x - self->anchor.x, self->cursor.y - self->anchor.y };
}

/* The cell under a place, even outside the level. */
static MeiroPoint
cell_at (MeiroToolState *self, MeiroPoint place)
{
  MeiroPoint size = meiro_shape_cell_size (self->type);

  return (MeiroPoint){ (int) floor ((double) place.x / size.x), (int) floor ((double) place.y / size.y) };
}

static void
move_cursor (MeiroToolState *self, MeiroPoint cell, MeiroPoint place, gboolean exact)
{
  gboolean stays = self->gesture == GRABBING
                       ? meiro_point_equal (cell_at (self, place), cell_at (self, self->place))
                       : meiro_point_equal (cell, self->cursor);

  self->cursor = cell;
  self->place = place;
  if (stays && self->gesture != MOVING_SHAPE)
    return;

  if (self->gesture == MOVING_SHAPE)
    meiro_document_preview (self->document,
                            meiro_shape_selection_move (&self->shape_selection,
                                                        (MeiroPoint){ place.x - self->anchor_place.x,
                                                                      place.y - self->anchor_place.y },
                                                        self->pen.mirror));
  else if (self->gesture == PAINTING)
    {
      meiro_stroke_move (self->stroke, cell, exact);
      meiro_document_preview (self->document, meiro_stroke_paint (self->stroke, level_of (self)));
    }
  else if (self->gesture == MOVING)
    meiro_selection_preview_move (&self->selection, dragged_offset (self), self->pen.mirror);
  else if (self->gesture == CARRYING)
    meiro_selection_carry_to (&self->selection, cell, self->pen.mirror);
  else if (self->gesture == GRABBING)
    meiro_document_preview (self->document,
                            self->drag (level_of (self), cell_at (self, place), self->drag_data));
  else if (self->gesture == SELECTING)
    meiro_tool_state_select (self, meiro_rect_between (self->anchor, cell));
  else
    emit_changed (self);
}

void
meiro_tool_state_move_to (MeiroToolState *self, MeiroPoint cell, gboolean exact)
{
  cell = meiro_level_clamp (level_of (self), cell);
  move_cursor (self, cell, middle_of (self, cell), exact);
}

void
meiro_tool_state_point_at (MeiroToolState *self, MeiroPoint place)
{
  move_cursor (self, meiro_shape_cell (&(MeiroShape){ place }, level_of (self)), place, FALSE);
}

static MeiroPen
erasing_pen (MeiroToolState *self)
{
  return (MeiroPen){ meiro_tool_uses_cell (self->pen.tool) ? self->pen.tool : MEIRO_TOOL_ERASE,
                     meiro_paint_eraser (self->type, self->pen.cell), self->pen.mirror };
}

/* If the pen holds a layer paint, the layer is picked in preference to the cell. */
static MeiroCell
paint_at_cursor (MeiroToolState *self)
{
  g_autoptr (MeiroLevel) layer =
      meiro_paint_is_in_layer (self->type, self->pen.cell) ? meiro_layer_read (level_of (self)) : NULL;

  return layer != NULL && !meiro_level_has (layer, self->cursor, layer->type->blank)
             ? self->type->n_cells + meiro_level_get (layer, self->cursor)
             : meiro_level_get (level_of (self), self->cursor);
}

static void
press_on_shape (MeiroToolState *self, gboolean erases)
{
  meiro_shape_selection_choose_at (&self->shape_selection, self->place);
  self->anchor_place = self->place;
  if (self->shape_selection.chosen != MEIRO_NO_SHAPE && erases)
    meiro_shape_selection_remove (&self->shape_selection, self->pen.mirror);
  else if (self->shape_selection.chosen != MEIRO_NO_SHAPE)
    self->gesture = MOVING_SHAPE;
  emit_changed (self);
}

void
meiro_tool_state_press (MeiroToolState *self, MeiroPress press)
{
  MeiroPen pen = press == MEIRO_PRESS_ERASE ? erasing_pen (self) : self->pen;

  if (self->gesture == CARRYING)
    {
      (press == MEIRO_PRESS_ERASE ? meiro_tool_state_cancel : meiro_tool_state_release) (self);
      return;
    }
  meiro_tool_state_release (self);
  self->anchor = self->cursor;
  self->revision = meiro_document_get_revision (self->document);

  if (press == MEIRO_PRESS_PICK || pen.tool == MEIRO_TOOL_PICK)
    meiro_tool_state_choose_cell (self, paint_at_cursor (self));
  else if (self->pen.tool == MEIRO_TOOL_SHAPE)
    press_on_shape (self, press == MEIRO_PRESS_ERASE);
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
      meiro_tool_state_select (self, meiro_rect_between (self->cursor, self->cursor));
    }
}

void
meiro_tool_state_release (MeiroToolState *self)
{
  Gesture gesture = self->gesture;

  clear_gesture (self);
  if (gesture == PAINTING || gesture == MOVING_SHAPE || gesture == GRABBING)
    meiro_document_apply (self->document, meiro_level_copy (meiro_document_get_level (self->document)));
  else if (gesture == MOVING)
    meiro_selection_move (&self->selection, dragged_offset (self), self->pen.mirror);
  else if (gesture == CARRYING)
    meiro_selection_drop (&self->selection, self->pen.mirror);
  if (gesture != IDLE)
    emit_changed (self);
}

gboolean
meiro_tool_state_is_pressed (MeiroToolState *self)
{
  return self->gesture != IDLE;
}

void
meiro_tool_state_cancel (MeiroToolState *self)
{
  gboolean was_editing = self->gesture != IDLE && self->gesture != SELECTING;

  if (self->gesture == CARRYING)
    meiro_selection_set (&self->selection, (MeiroRect){ 0 });
  clear_gesture (self);
  if (was_editing)
    meiro_document_preview (self->document, NULL);
  else
    meiro_tool_state_select (self, (MeiroRect){ 0 });
}

MeiroRect
meiro_tool_state_get_selected (MeiroToolState *self)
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
meiro_tool_state_select (MeiroToolState *self, MeiroRect area)
{
  meiro_selection_set (&self->selection, area);
  self->shape_selection.chosen = MEIRO_NO_SHAPE;
  if (!meiro_rect_is_empty (area))
    self->pen.tool = MEIRO_TOOL_SELECT;
  emit_changed (self);
}

MeiroSelection *
meiro_tool_state_get_selection (MeiroToolState *self)
{
  return &self->selection;
}

gboolean
meiro_tool_state_carry (MeiroToolState *self, const MeiroLevel *piece, GError **error)
{
  meiro_tool_state_release (self);
  if (!meiro_selection_carry (&self->selection, piece, error))
    return FALSE;

  /* Once it is down, it can still be dragged. */
  meiro_tool_state_choose_tool (self, MEIRO_TOOL_SELECT);
  self->gesture = CARRYING;
  self->revision = meiro_document_get_revision (self->document);
  meiro_selection_carry_to (&self->selection, self->cursor, self->pen.mirror);
  return TRUE;
}

gboolean
meiro_tool_state_paste (MeiroToolState *self, const char *text, GError **error)
{
  g_autoptr (MeiroLevel) piece = meiro_clipboard_text_read (level_of (self), text, error);

  meiro_tool_state_release (self);
  return piece != NULL
         && (meiro_selection_paste_whole (&self->selection, piece)
             || meiro_tool_state_carry (self, piece, error));
}

void
meiro_tool_state_grab (MeiroToolState *self, MeiroDragFunc drag, gpointer data)
{
  meiro_tool_state_release (self);
  self->gesture = GRABBING;
  self->revision = meiro_document_get_revision (self->document);
  self->drag = drag;
  self->drag_data = data;
  emit_changed (self);
}

MeiroShapeSelection *
meiro_tool_state_get_shape_selection (MeiroToolState *self)
{
  return &self->shape_selection;
}

gboolean
meiro_tool_state_add_shape (MeiroToolState *self, const MeiroShape *shape, GError **error)
{
  meiro_tool_state_choose_tool (self, MEIRO_TOOL_SHAPE);
  return meiro_shape_selection_add (&self->shape_selection, shape, self->pen.mirror, error);
}

void
meiro_tool_state_choose_next_shape (MeiroToolState *self)
{
  meiro_tool_state_release (self);
  meiro_shape_selection_choose_next (&self->shape_selection);
  meiro_tool_state_choose_tool (self, MEIRO_TOOL_SHAPE);
}
