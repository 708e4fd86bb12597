/* Each edit has one function for a grid, used for both the cells and the layer, one for a shape, and one for
 * a single cell. */
#include "editor/model/tools/reshape.h"

#include "core/formats/legend/imported-legend.h"
#include "core/level/layer.h"
#include "core/level/settings.h"
#include "core/level/shape-settings.h"
#include "editor/model/tools/family.h"

typedef struct Edit Edit;

struct Edit
{
  MeiroLevel *(*edit_grid) (const MeiroLevel *grid, const Edit *edit);
  /* Returns FALSE to drop the shape. */
  gboolean (*move_shape) (MeiroShape *shape, const MeiroLevel *before, const Edit *edit);

  MeiroMoveFunc move_cell; /* Its data is the edit. */
  const MeiroLevel *before;

  MeiroRect frame;
  MeiroFlip flip;
  gboolean is_row;
  int line, change; /* `change` is 1 to insert at `line`, or -1 to delete it. */
};

static MeiroLevel *
blank_like (const MeiroLevel *grid, int width, int height)
{
  return meiro_level_new (grid->type, width, height);
}

/* An imported layer is taken out of the result first, since it may not fit the new size. */
static void
carry_imported_layer (MeiroLevel *result, const MeiroLevel *level, const MeiroLayer *layer, const Edit *edit)
{
  if (layer == NULL || !g_key_file_has_group (level->settings, layer->group))
    return;

  g_autoptr (MeiroLevel) imported = meiro_layer_read_other (level, layer);
  g_autoptr (MeiroLevel) edited = edit->edit_grid (imported, edit);
  g_autoptr (MeiroLevel) none = blank_like (imported, level->width, level->height);
  g_autoptr (MeiroLevel) holder = meiro_level_copy (level);

  meiro_settings_share (holder, result->settings, result->comments);
  meiro_layer_store_other (holder, layer, none);
  meiro_settings_share (result, holder->settings, holder->comments);
  meiro_layer_store_other (result, layer, edited);
}

static MeiroLevel *
apply (const MeiroLevel *level, Edit edit)
{
  MeiroLevel *result = edit.edit_grid (level, &edit);
  g_autoptr (MeiroLevel) layer = meiro_layer_read (level);
  g_autoptr (GPtrArray) shapes = meiro_shapes_read (level);
  g_autoptr (MeiroLevel) bare = meiro_level_copy (level);
  MeiroPoint field = meiro_shape_field_size (result);

  /* A layer or shape that does not fit the new size would count as damaged, and so would not be rewritten. */
  if (result->width < level->width || result->height < level->height)
    meiro_reshape_clear (bare, meiro_level_bounds (bare));
  meiro_settings_share (result, bare->settings, bare->comments);
  if (layer != NULL)
    {
      g_autoptr (MeiroLevel) edited = edit.edit_grid (layer, &edit);

      meiro_layer_store (result, edited);
    }
  carry_imported_layer (result, level, level->type->imported_layer, &edit);
  carry_imported_layer (result, level, meiro_imported_keys_layer (), &edit);
  for (guint i = shapes->len; i-- > 0;)
    {
      MeiroShape *shape = shapes->pdata[i];

      if (edit.move_shape (shape, level, &edit))
        shape->centre =
            (MeiroPoint){ CLAMP (shape->centre.x, 0, field.x), CLAMP (shape->centre.y, 0, field.y) };
      else
        g_ptr_array_remove_index (shapes, i);
    }
  meiro_shapes_store (result, shapes);
  edit.before = level;
  meiro_level_follow_edit (result, level, edit.move_cell, &edit);
  return result;
}

static void
stamp_grid (MeiroLevel *grid, const MeiroLevel *piece, MeiroPoint at)
{
  for (int y = 0; y < piece->height; y++)
    for (int x = 0; x < piece->width; x++)
      meiro_level_set (grid, (MeiroPoint){ at.x + x, at.y + y },
                       meiro_level_get (piece, (MeiroPoint){ x, y }));
}

static MeiroLevel *
reframe_grid (const MeiroLevel *grid, const Edit *edit)
{
  MeiroLevel *result = blank_like (grid, edit->frame.width, edit->frame.height);

  meiro_level_fill (result, meiro_level_bounds (result), grid->type->solid);
  stamp_grid (result, grid, (MeiroPoint){ -edit->frame.x, -edit->frame.y });
  return result;
}

static gboolean
reframe_cell (MeiroPoint *cell, gconstpointer data)
{
  const Edit *edit = data;

  *cell = (MeiroPoint){ cell->x - edit->frame.x, cell->y - edit->frame.y };
  return TRUE;
}

static gboolean
reframe_shape (MeiroShape *shape, const MeiroLevel *before, const Edit *edit)
{
  MeiroPoint cell = meiro_shape_cell_size (before->type);
  gboolean is_framed = meiro_rect_contains (edit->frame, meiro_shape_cell (shape, before));

  shape->centre.x -= edit->frame.x * cell.x;
  shape->centre.y -= edit->frame.y * cell.y;
  return is_framed;
}

void
meiro_reshape_clear (MeiroLevel *level, MeiroRect area)
{
  g_autoptr (MeiroLevel) layer = meiro_layer_read (level);
  g_autoptr (GPtrArray) shapes = meiro_shapes_read (level);

  meiro_level_fill (level, area, level->type->blank);
  if (layer != NULL)
    {
      meiro_level_fill (layer, area, layer->type->blank);
      meiro_layer_store (level, layer);
    }
  for (guint i = shapes->len; i-- > 0;)
    if (meiro_rect_contains (area, meiro_shape_cell (shapes->pdata[i], level)))
      g_ptr_array_remove_index (shapes, i);
  meiro_shapes_store (level, shapes);
}

void
meiro_reshape_stamp (MeiroLevel *level, const MeiroLevel *piece, MeiroPoint at)
{
  g_autoptr (MeiroLevel) layer = meiro_layer_read (level);
  g_autoptr (MeiroLevel) piece_layer = meiro_layer_read (piece);
  g_autoptr (GPtrArray) shapes = meiro_shapes_read (level);
  g_autoptr (GPtrArray) piece_shapes = meiro_shapes_read (piece);
  Edit seen_from_piece = { .frame = { -at.x, -at.y, level->width, level->height } };

  stamp_grid (level, piece, at);
  if (layer != NULL)
    {
      stamp_grid (layer, piece_layer, at);
      meiro_layer_store (level, layer);
    }
  for (guint i = 0; i < piece_shapes->len; i++)
    if (reframe_shape (piece_shapes->pdata[i], piece, &seen_from_piece))
      g_ptr_array_add (shapes, meiro_shape_copy (piece_shapes->pdata[i]));
  meiro_shapes_store (level, shapes);
}

MeiroLevel *
meiro_reshape_crop (const MeiroLevel *level, MeiroRect area)
{
  return apply (level, (Edit){ reframe_grid, reframe_shape, reframe_cell, .frame = area });
}

MeiroLevel *
meiro_reshape_cut_out (const MeiroLevel *level, MeiroRect area)
{
  MeiroLevel *piece = meiro_level_new (level->type, area.width, area.height);

  meiro_reshape_stamp (piece, level, (MeiroPoint){ -area.x, -area.y });
  return piece;
}

MeiroLevel *
meiro_reshape_resize (const MeiroLevel *level, MeiroPoint size, MeiroPoint anchor)
{
  return meiro_reshape_crop (level, (MeiroRect){ (level->width - size.x) * anchor.x / 2,
                                                 (level->height - size.y) * anchor.y / 2, size.x, size.y });
}

static MeiroLevel *
flip_grid (const MeiroLevel *grid, const Edit *edit)
{
  MeiroLevel *result = blank_like (grid, grid->width, grid->height);

  for (gsize i = 0; i < meiro_level_area (grid); i++)
    meiro_level_set (result, meiro_flip_point (edit->flip, grid, meiro_level_point (grid, i)),
                     meiro_cell_flip (grid->type, grid->cells[i], edit->flip));
  return result;
}

static gboolean
flip_cell (MeiroPoint *cell, gconstpointer data)
{
  const Edit *edit = data;

  *cell = meiro_flip_point (edit->flip, edit->before, *cell);
  return TRUE;
}

static gboolean
flip_shape (MeiroShape *shape, const MeiroLevel *before, const Edit *edit)
{
  meiro_flip_shape (edit->flip, before, shape);
  return TRUE;
}

MeiroLevel *
meiro_reshape_flip (const MeiroLevel *level, MeiroFlip flip)
{
  return apply (level, (Edit){ flip_grid, flip_shape, flip_cell, .flip = flip });
}

static MeiroLevel *
turn_grid (const MeiroLevel *grid, const Edit *edit)
{
  MeiroLevel *result = blank_like (grid, grid->height, grid->width);

  for (int y = 0; y < grid->height; y++)
    for (int x = 0; x < grid->width; x++)
      meiro_level_set (result, (MeiroPoint){ grid->height - 1 - y, x },
                       meiro_cell_turn_clockwise (grid->type, meiro_level_get (grid, (MeiroPoint){ x, y })));
  return result;
}

static gboolean
turn_cell (MeiroPoint *cell, gconstpointer data)
{
  const Edit *edit = data;

  *cell = (MeiroPoint){ edit->before->height - 1 - cell->y, cell->x };
  return TRUE;
}

/* The shape keeps its position in cells. Cells need not be square, and their proportions do not rotate. */
static gboolean
turn_shape (MeiroShape *shape, const MeiroLevel *before, const Edit *edit)
{
  int cell_width = before->type->cell_width;

  shape->centre = (MeiroPoint){ (meiro_shape_field_size (before).y - shape->centre.y) * cell_width,
                                shape->centre.x / cell_width };
  shape->angle = meiro_shape_wrap_angle (shape->angle + 90);
  return TRUE;
}

MeiroLevel *
meiro_reshape_turn_clockwise (const MeiroLevel *level)
{
  return apply (level, (Edit){ turn_grid, turn_shape, turn_cell });
}

static MeiroCell
cell_of_line (const MeiroLevel *grid, const Edit *edit, MeiroPoint cell, int line)
{
  return meiro_level_get (grid, meiro_level_clamp (grid, edit->is_row ? (MeiroPoint){ cell.x, line }
                                                                      : (MeiroPoint){ line, cell.y }));
}

static MeiroLevel *
change_grid_lines (const MeiroLevel *grid, const Edit *edit)
{
  MeiroLevel *result = edit->is_row ? blank_like (grid, grid->width, grid->height + edit->change)
                                    : blank_like (grid, grid->width + edit->change, grid->height);

  for (gsize i = 0; i < meiro_level_area (result); i++)
    {
      MeiroPoint cell = meiro_level_point (result, i);
      int line = edit->is_row ? cell.y : cell.x;

      if (line != edit->line || edit->change < 0)
        result->cells[i] = cell_of_line (grid, edit, cell, line < edit->line ? line : line - edit->change);
      else if (grid->type->edit_tools != NULL)
        result->cells[i] = grid->type->edit_tools->between (cell_of_line (grid, edit, cell, line - 1),
                                                            cell_of_line (grid, edit, cell, line));
    }
  return result;
}

static gboolean
shift_cell (MeiroPoint *cell, gconstpointer data)
{
  const Edit *edit = data;
  int *line = edit->is_row ? &cell->y : &cell->x;
  gboolean is_deleted = edit->change < 0 && *line == edit->line;

  *line += *line >= edit->line && !is_deleted ? edit->change : 0;
  return !is_deleted;
}

/* A shape on a deleted line stays where it is. */
static gboolean
shift_shape (MeiroShape *shape, const MeiroLevel *before, const Edit *edit)
{
  MeiroPoint cell = meiro_shape_cell_size (before->type);
  int *place = edit->is_row ? &shape->centre.y : &shape->centre.x;
  int side = edit->is_row ? cell.y : cell.x;

  if (*place / side >= edit->line + (edit->change < 0))
    *place += edit->change * side;
  return TRUE;
}

/* Edits row or column `line`, and with a mirror also `last - line`, the higher index first. */
static MeiroLevel *
change_lines (const MeiroLevel *level, gboolean is_row, int line, int last, MeiroMirror mirror, int change)
{
  gboolean is_mirrored =
      mirror == MEIRO_MIRROR_HALF_TURN || meiro_mirror_has (mirror, is_row ? MEIRO_FLIP_Y : MEIRO_FLIP_X);
  int image = is_mirrored ? last - line : line;
  Edit edit = { change_grid_lines,         shift_shape,     shift_cell, .is_row = is_row,
                .line = MAX (line, image), .change = change };
  g_autoptr (MeiroLevel) once = apply (level, edit);

  edit.line = MIN (line, image);
  return image != line ? apply (once, edit) : g_steal_pointer (&once);
}

MeiroLevel *
meiro_reshape_insert (const MeiroLevel *level, MeiroPoint cell, MeiroDirection side, MeiroMirror mirror)
{
  if (meiro_direction_is_vertical (side))
    return change_lines (level, TRUE, cell.y + (side == MEIRO_DOWN), level->height, mirror, 1);
  return change_lines (level, FALSE, cell.x + (side == MEIRO_RIGHT), level->width, mirror, 1);
}

MeiroLevel *
meiro_reshape_delete (const MeiroLevel *level, MeiroPoint cell, gboolean row, MeiroMirror mirror)
{
  return change_lines (level, row, row ? cell.y : cell.x, (row ? level->height : level->width) - 1, mirror,
                       -1);
}
