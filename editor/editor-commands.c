#include "editor/editor-commands.h"

#include "core/base/error.h"
#include "core/lab/generator.h"
#include "editor/dialogs/resize-dialog.h"
#include "editor/model/tools/reshape.h"
#include "editor/shape-commands.h"
#include "editor/toolkit/toast.h"

#include <glib/gi18n.h>

#define ZOOM_STEP 1.25

typedef MeiroCommandContext Context;

static const MeiroLevel *
level_of (const Context *context)
{
  return meiro_document_get_committed (context->document);
}

/* The corner of the selection if there is one, and else the cursor. */
static MeiroPoint
target_cell (const Context *context)
{
  MeiroRect area = meiro_rect_intersect (context->selection->area, meiro_level_bounds (level_of (context)));

  return meiro_rect_is_empty (area) ? meiro_tool_state_get_cursor (context->tools)
                                    : (MeiroPoint){ area.x, area.y };
}

static gboolean
has_chosen_shape (const Context *context)
{
  return meiro_tool_state_get_shape_selection (context->tools)->chosen != MEIRO_NO_SHAPE;
}

static void
choose_tool (const Context *context)
{
  meiro_tool_state_choose_tool (context->tools, CLAMP (context->value, 0, MEIRO_N_TOOLS - 1));
}

static void
choose_cell (const Context *context)
{
  meiro_tool_state_choose_cell (context->tools, context->value);
}

static void
choose_family (const Context *context)
{
  meiro_tool_state_choose_family (context->tools, context->value);
}

static void
choose_family_by_key (const Context *context)
{
  const MeiroLevelType *type = level_of (context)->type;

  for (int kind = 0; kind < type->n_cells; kind++)
    if (meiro_kind_begins_family (type, kind) && type->cells[kind].family->key == context->value)
      meiro_tool_state_choose_family (context->tools, kind);
}

static void
step_cell (const Context *context)
{
  int n_cells = meiro_paint_count (level_of (context)->type);

  meiro_tool_state_choose_cell (context->tools, (context->pen.cell + n_cells + context->value) % n_cells);
}

static void
choose_mirror (const Context *context)
{
  meiro_tool_state_choose_mirror (context->tools, CLAMP (context->value, 0, MEIRO_N_MIRRORS - 1));
}

static void
cycle_mirror (const Context *context)
{
  meiro_tool_state_choose_mirror (context->tools, (context->pen.mirror + 1) % MEIRO_N_MIRRORS);
}

static void
undo (const Context *context)
{
  meiro_document_undo (context->document);
}

static void
redo (const Context *context)
{
  meiro_document_redo (context->document);
}

static void
cancel (const Context *context)
{
  meiro_tool_state_cancel (context->tools);
  meiro_editor_dismiss_refusal (context->editor);
  meiro_editor_dismiss_suggestions (context->editor);
  gtk_widget_grab_focus (GTK_WIDGET (context->editor));
}

static void
select_all (const Context *context)
{
  meiro_tool_state_select (context->tools, meiro_level_bounds (level_of (context)));
}

static void
copy (const Context *context)
{
  g_autofree char *text = meiro_selection_copy (context->selection);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (context->editor)), text);
}

static void
erase (const Context *context)
{
  if (has_chosen_shape (context))
    meiro_shape_selection_remove (meiro_tool_state_get_shape_selection (context->tools), context->pen.mirror);
  else if (meiro_rect_is_empty (context->selection->area))
    {
      g_autoptr (MeiroStroke) stroke = meiro_stroke_new (
          (MeiroPen){ MEIRO_TOOL_ERASE, .mirror = context->pen.mirror }, target_cell (context));

      meiro_document_apply (context->document, meiro_stroke_paint (stroke, level_of (context)));
    }
  else
    meiro_selection_erase (context->selection, context->pen.mirror);
}

static void
cut (const Context *context)
{
  copy (context);
  erase (context);
}

static gboolean
offers (GdkClipboard *clipboard, GType type)
{
  return gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), type);
}

/* A spreadsheet offers its cells as an image too, and a browser an image's address as text. */
static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (MeiroEditor) editor = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (text != NULL && meiro_tool_state_paste (meiro_editor_get_tool_state (editor), text, &error))
    return;
  if (offers (GDK_CLIPBOARD (clipboard), GDK_TYPE_TEXTURE)
      || g_error_matches (error, MEIRO_ERROR, MEIRO_ERROR_FOREIGN))
    g_signal_emit_by_name (editor, "paste-whole");
  else
    meiro_widget_toast (editor, error != NULL ? error->message : _ ("The clipboard holds nothing to paste."));
}

static void
paste (const Context *context)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (context->editor));

  if (offers (clipboard, GDK_TYPE_FILE_LIST))
    g_signal_emit_by_name (context->editor, "paste-whole");
  else
    gdk_clipboard_read_text_async (clipboard, NULL, on_clipboard_read, g_object_ref (context->editor));
}

static void
choose_underlay (const Context *context)
{
  meiro_underlay_bar_choose (meiro_editor_get_underlay (context->editor));
}

static void
show_stamps (const Context *context)
{
  meiro_editor_show_stamps (context->editor);
}

static void
flip (const Context *context)
{
  MeiroFlip axes = context->value & (MEIRO_FLIP_X | MEIRO_FLIP_Y);

  if (has_chosen_shape (context))
    meiro_shape_flip_chosen (context->tools, axes);
  else
    meiro_selection_flip (context->selection, axes, context->pen.mirror);
}

static void
turn (const Context *context)
{
  if (has_chosen_shape (context))
    meiro_shape_property_step (context->tools, MEIRO_SHAPE_PROPERTY_ANGLE, 1);
  else
    meiro_selection_turn (context->selection, context->pen.mirror);
}

static void
nudge (const Context *context)
{
  MeiroPoint offset = meiro_point_move ((MeiroPoint){ 0, 0 }, context->value & 3,
                                        has_chosen_shape (context) ? MEIRO_SHAPE_SELECTION_STEP : 1);

  if (has_chosen_shape (context))
    meiro_document_apply (context->document,
                          meiro_shape_selection_move (meiro_tool_state_get_shape_selection (context->tools),
                                                      offset, context->pen.mirror));
  else
    meiro_selection_move (context->selection, offset, context->pen.mirror);
}

static void
add_shape (const Context *context)
{
  meiro_shape_command_ask (context->editor);
}

static void
next_shape (const Context *context)
{
  meiro_tool_state_choose_next_shape (context->tools);
}

static void
duplicate_shape (const Context *context)
{
  meiro_shape_command_duplicate (context->editor);
}

static void
size_shape (const Context *context)
{
  meiro_shape_property_step (context->tools, MEIRO_SHAPE_PROPERTY_SCALE, context->value);
}

static void
spin_shape (const Context *context)
{
  meiro_shape_property_step (context->tools, MEIRO_SHAPE_PROPERTY_SPIN, context->value);
}

static void
mirror_half (const Context *context)
{
  MeiroMirror mirror =
      context->pen.mirror != MEIRO_MIRROR_OFF ? context->pen.mirror : MEIRO_MIRROR_LEFT_RIGHT;
  MeiroLevel *level = meiro_level_copy (level_of (context));

  meiro_mirror_area (mirror, level, meiro_mirror_part (mirror, level, target_cell (context)));
  meiro_level_follow_edit (level, level_of (context), NULL, NULL);
  meiro_document_apply (context->document, level);
}

static void
fill_with_food (const Context *context)
{
  MeiroLevel *level = meiro_level_copy (level_of (context));

  level->type->edit_tools->fill_with_food (level);
  meiro_document_apply (context->document, level);
}

static void
regenerate (const Context *context)
{
  g_autoptr (MeiroLevel) level = meiro_level_copy (level_of (context));
  MeiroRect area =
      meiro_rect_is_empty (context->selection->area) ? meiro_level_bounds (level) : context->selection->area;

  if (!meiro_game_of (level)->generator->regenerate (level, area, &(MeiroRandom){ g_random_int () }))
    {
      meiro_widget_toast (context->editor, _ ("No other corridors fit here. Select a larger area."));
      return;
    }
  meiro_level_follow_edit (level, level_of (context), NULL, NULL);
  meiro_document_apply (context->document, g_steal_pointer (&level));
}

static void
resize (const Context *context)
{
  meiro_ask_to_resize (GTK_WIDGET (context->editor), context->document);
}

static void
apply_if_it_fits (const Context *context, MeiroLevel *taken)
{
  g_autoptr (MeiroLevel) level = taken;
  g_autofree char *message =
      g_strdup_printf (_ ("Each side must be from %d to %d cells."), MEIRO_MIN_SIDE, MEIRO_MAX_SIDE);

  if (meiro_level_check_size (level->width, level->height, NULL))
    meiro_document_apply (context->document, g_steal_pointer (&level));
  else
    meiro_widget_toast (context->editor, message);
}

static void
insert (const Context *context)
{
  apply_if_it_fits (context, meiro_reshape_insert (level_of (context), target_cell (context),
                                                   context->value & 3, context->pen.mirror));
}

static void
delete_row (const Context *context)
{
  apply_if_it_fits (
      context, meiro_reshape_delete (level_of (context), target_cell (context), TRUE, context->pen.mirror));
}

static void
delete_column (const Context *context)
{
  apply_if_it_fits (
      context, meiro_reshape_delete (level_of (context), target_cell (context), FALSE, context->pen.mirror));
}

static void
fix (const Context *context)
{
  meiro_checker_fix (meiro_editor_get_checker (context->editor), context->value);
}

static void
zoom (const Context *context)
{
  meiro_canvas_zoom (meiro_editor_get_canvas (context->editor), pow (ZOOM_STEP, context->value), NULL);
}

static void
fit (const Context *context)
{
  meiro_canvas_fit (meiro_editor_get_canvas (context->editor));
}

static gboolean
has_scripts (const Context *context)
{
  return meiro_editor_has_scripts (context->editor);
}

static void
toggle_scripts (const Context *context)
{
  meiro_editor_toggle_scripts (context->editor);
}

static void
edit_script (const Context *context)
{
  meiro_editor_edit_script (context->editor, context->value);
}

static void
toggle_panel (const Context *context)
{
  meiro_editor_toggle_panel (context->editor);
}

static gboolean
can_undo (const Context *context)
{
  return meiro_document_can_undo (context->document);
}

static gboolean
can_redo (const Context *context)
{
  return meiro_document_can_redo (context->document);
}

static gboolean
has_selection (const Context *context)
{
  return !meiro_rect_is_empty (context->selection->area);
}

static gboolean
can_nudge (const Context *context)
{
  return has_selection (context) || has_chosen_shape (context);
}

static gboolean
has_edit_tools (const Context *context)
{
  return level_of (context)->type->edit_tools != NULL;
}

static gboolean
can_regenerate (const Context *context)
{
  const MeiroGenerator *generator = meiro_game_of (level_of (context))->generator;

  return generator != NULL && generator->regenerate != NULL;
}

static gboolean
has_shapes (const Context *context)
{
  return level_of (context)->type->has_shapes;
}

const MeiroCommand meiro_editor_commands[] = {
  { "tool", choose_tool, MEIRO_COMMAND_WITH_STATE },
  { "cell", choose_cell, MEIRO_COMMAND_WITH_STATE },
  { "family", choose_family, MEIRO_COMMAND_WITH_STATE },
  { "family-by-key", choose_family_by_key, MEIRO_COMMAND_WITH_VALUE },
  { "mirror", choose_mirror, MEIRO_COMMAND_WITH_STATE },
  { "step-cell", step_cell, MEIRO_COMMAND_WITH_VALUE },
  { "cycle-mirror", cycle_mirror },
  { "undo", undo, MEIRO_COMMAND_PLAIN, can_undo, .cancels_gesture = TRUE },
  { "redo", redo, MEIRO_COMMAND_PLAIN, can_redo },
  { "cancel", cancel, .cancels_gesture = TRUE },
  { "select-all", select_all },
  { "copy", copy },
  { "cut", cut, MEIRO_COMMAND_PLAIN, has_selection },
  { "paste", paste },
  { "underlay", choose_underlay },
  { "stamps", show_stamps },
  { "erase", erase },
  { "flip", flip, MEIRO_COMMAND_WITH_VALUE, .keeps_carrying = TRUE },
  { "turn", turn, .keeps_carrying = TRUE },
  { "nudge", nudge, MEIRO_COMMAND_WITH_VALUE, can_nudge },
  { "add-shape", add_shape, MEIRO_COMMAND_PLAIN, has_shapes },
  { "next-shape", next_shape, MEIRO_COMMAND_PLAIN, has_shapes },
  { "duplicate-shape", duplicate_shape, MEIRO_COMMAND_PLAIN, has_chosen_shape },
  { "size-shape", size_shape, MEIRO_COMMAND_WITH_VALUE, has_chosen_shape },
  { "spin-shape", spin_shape, MEIRO_COMMAND_WITH_VALUE, has_chosen_shape },
  { "mirror-half", mirror_half },
  { "fill-with-food", fill_with_food, MEIRO_COMMAND_PLAIN, has_edit_tools },
  { "regenerate", regenerate, MEIRO_COMMAND_PLAIN, can_regenerate },
  { "resize", resize },
  { "insert", insert, MEIRO_COMMAND_WITH_VALUE },
  { "delete-row", delete_row },
  { "delete-column", delete_column },
  { "fix", fix, MEIRO_COMMAND_WITH_VALUE },
  { "zoom", zoom, MEIRO_COMMAND_WITH_VALUE, .keeps_carrying = TRUE },
  { "fit", fit, .keeps_carrying = TRUE },
  { "toggle-panel", toggle_panel },
  { "toggle-scripts", toggle_scripts, MEIRO_COMMAND_PLAIN, has_scripts },
  { "edit-script", edit_script, MEIRO_COMMAND_WITH_VALUE, has_scripts },
  { NULL },
};
