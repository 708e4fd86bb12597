#include "editor/view/editor-actions.h"

#include "editor/model/reshape.h"
#include "editor/view/scripts/script-panel.h"
#include "editor/view/shape-commands.h"
#include "editor/view/size-dialogs.h"
#include "editor/view/widgets.h"

#include <glib/gi18n.h>

#define ZOOM_STEP 1.25

/* What a command works on, and the number that it was given. */
typedef struct
{
  MeiroEditor *editor;
  MeiroWorkbench *workbench;
  MeiroDocument *document;
  MeiroSelection *selection;
  MeiroPen pen;
  int value;
} Context;

static Context
context_of (MeiroEditor *editor)
{
  MeiroWorkbench *workbench = meiro_editor_get_workbench (editor);

  return (Context){ editor, workbench, meiro_workbench_get_document (workbench),
                    meiro_workbench_get_selection (workbench), meiro_workbench_get_pen (workbench) };
}

static const MeiroLevel *
level_of (const Context *context)
{
  return meiro_document_get_settled (context->document);
}

/* The corner of the selection if there is one, and else the cursor. */
static MeiroPoint
place_of (const Context *context)
{
  MeiroRect area = meiro_rect_intersect (context->selection->area, meiro_level_bounds (level_of (context)));

  return meiro_rect_is_empty (area) ? meiro_workbench_get_cursor (context->workbench)
                                    : (MeiroPoint){ area.x, area.y };
}

static gboolean
holds_shape (const Context *context)
{
  return meiro_workbench_get_grip (context->workbench)->chosen != MEIRO_NO_SHAPE;
}

static void
choose_tool (const Context *context)
{
  meiro_workbench_choose_tool (context->workbench, CLAMP (context->value, 0, MEIRO_N_TOOLS - 1));
}

static void
choose_cell (const Context *context)
{
  meiro_workbench_choose_cell (context->workbench, context->value);
}

static void
step_cell (const Context *context)
{
  int n_cells = meiro_paint_count (level_of (context)->type);

  meiro_workbench_choose_cell (context->workbench, (context->pen.cell + n_cells + context->value) % n_cells);
}

static void
choose_mirror (const Context *context)
{
  meiro_workbench_choose_mirror (context->workbench, CLAMP (context->value, 0, MEIRO_N_MIRRORS - 1));
}

static void
cycle_mirror (const Context *context)
{
  meiro_workbench_choose_mirror (context->workbench, (context->pen.mirror + 1) % MEIRO_N_MIRRORS);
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
  meiro_workbench_cancel (context->workbench);
  meiro_editor_dismiss_refusal (context->editor);
  gtk_widget_grab_focus (GTK_WIDGET (context->editor));
}

static void
select_all (const Context *context)
{
  meiro_workbench_select (context->workbench, meiro_level_bounds (level_of (context)));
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
  if (holds_shape (context))
    meiro_grip_remove (meiro_workbench_get_grip (context->workbench), context->pen.mirror);
  else if (meiro_rect_is_empty (context->selection->area))
    {
      g_autoptr (MeiroStroke) stroke = meiro_stroke_new (
          (MeiroPen){ MEIRO_TOOL_ERASE, .mirror = context->pen.mirror }, place_of (context));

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

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (MeiroEditor) editor = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (text == NULL)
    meiro_widget_toast (editor, _ ("The clipboard holds no text to paste."));
  else if (!meiro_workbench_paste (meiro_editor_get_workbench (editor), text, &error))
    meiro_widget_toast (editor, error->message);
}

static void
paste (const Context *context)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (context->editor)), NULL,
                                 on_clipboard_read, g_object_ref (context->editor));
}

static void
flip (const Context *context)
{
  MeiroFlip axes = context->value & (MEIRO_FLIP_X | MEIRO_FLIP_Y);

  if (holds_shape (context))
    meiro_shape_command_flip (context->workbench, axes);
  else
    meiro_selection_flip (context->selection, axes, context->pen.mirror);
}

static void
turn (const Context *context)
{
  if (holds_shape (context))
    meiro_shape_command_step (context->workbench, MEIRO_DIAL_ANGLE, 1);
  else
    meiro_selection_turn (context->selection, context->pen.mirror);
}

static void
nudge (const Context *context)
{
  MeiroPoint offset = meiro_point_move ((MeiroPoint){ 0, 0 }, context->value & 3,
                                        holds_shape (context) ? MEIRO_GRIP_STEP : 1);

  if (holds_shape (context))
    meiro_document_apply (context->document, meiro_grip_move (meiro_workbench_get_grip (context->workbench),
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
  meiro_workbench_choose_next_shape (context->workbench);
}

static void
duplicate_shape (const Context *context)
{
  meiro_shape_command_duplicate (context->editor);
}

static void
size_shape (const Context *context)
{
  meiro_shape_command_step (context->workbench, MEIRO_DIAL_SCALE, context->value);
}

static void
spin_shape (const Context *context)
{
  meiro_shape_command_step (context->workbench, MEIRO_DIAL_SPIN, context->value);
}

static void
mirror_half (const Context *context)
{
  MeiroMirror mirror =
      context->pen.mirror != MEIRO_MIRROR_OFF ? context->pen.mirror : MEIRO_MIRROR_LEFT_RIGHT;
  MeiroLevel *level = meiro_level_copy (level_of (context));

  meiro_mirror_area (mirror, level, meiro_mirror_part (mirror, level, place_of (context)));
  meiro_document_apply (context->document, level);
}

static void
fill_with_food (const Context *context)
{
  MeiroLevel *level = meiro_level_copy (level_of (context));

  level->type->aids->fill_with_food (level);
  meiro_document_apply (context->document, level);
}

static void
regenerate (const Context *context)
{
  g_autoptr (MeiroLevel) level = meiro_level_copy (level_of (context));
  MeiroRect area =
      meiro_rect_is_empty (context->selection->area) ? meiro_level_bounds (level) : context->selection->area;

  if (level->type->inventor->reinvent (level, area, &(MeiroRandom){ g_random_int () }))
    meiro_document_apply (context->document, g_steal_pointer (&level));
  else
    meiro_widget_toast (context->editor, _ ("No other corridors fit here. Select a larger area."));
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
  g_autofree char *refusal =
      g_strdup_printf (_ ("Each side must be from %d to %d cells."), MEIRO_MIN_SIDE, MEIRO_MAX_SIDE);

  if (meiro_level_check_size (level->width, level->height, NULL))
    meiro_document_apply (context->document, g_steal_pointer (&level));
  else
    meiro_widget_toast (context->editor, refusal);
}

static void
insert (const Context *context)
{
  apply_if_it_fits (context, meiro_reshape_insert (level_of (context), place_of (context), context->value & 3,
                                                   context->pen.mirror));
}

static void
delete_row (const Context *context)
{
  apply_if_it_fits (context,
                    meiro_reshape_delete (level_of (context), place_of (context), TRUE, context->pen.mirror));
}

static void
delete_column (const Context *context)
{
  apply_if_it_fits (
      context, meiro_reshape_delete (level_of (context), place_of (context), FALSE, context->pen.mirror));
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
has_ghosts (const Context *context)
{
  return meiro_script_panel_suits (level_of (context)->type);
}

static void
toggle_scripts (const Context *context)
{
  meiro_editor_toggle_scripts (context->editor);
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
  return has_selection (context) || holds_shape (context);
}

static gboolean
has_aids (const Context *context)
{
  return level_of (context)->type->aids != NULL;
}

static gboolean
has_inventor (const Context *context)
{
  return level_of (context)->type->inventor != NULL;
}

static gboolean
has_shapes (const Context *context)
{
  return level_of (context)->type->has_shapes;
}

typedef enum
{
  PLAIN,
  WITH_VALUE,
  WITH_STATE
} Form;

static const struct
{
  const char *name;
  void (*run) (const Context *context);
  Form form;
  gboolean (*is_possible) (const Context *context);
} commands[] = {
  { "tool", choose_tool, WITH_STATE },
  { "cell", choose_cell, WITH_STATE },
  { "mirror", choose_mirror, WITH_STATE },
  { "step-cell", step_cell, WITH_VALUE },
  { "cycle-mirror", cycle_mirror },
  { "undo", undo, PLAIN, can_undo },
  { "redo", redo, PLAIN, can_redo },
  { "cancel", cancel },
  { "select-all", select_all },
  { "copy", copy },
  { "cut", cut, PLAIN, has_selection },
  { "paste", paste },
  { "erase", erase },
  { "flip", flip, WITH_VALUE },
  { "turn", turn },
  { "nudge", nudge, WITH_VALUE, can_nudge },
  { "add-shape", add_shape, PLAIN, has_shapes },
  { "next-shape", next_shape, PLAIN, has_shapes },
  { "duplicate-shape", duplicate_shape, PLAIN, holds_shape },
  { "size-shape", size_shape, WITH_VALUE, holds_shape },
  { "spin-shape", spin_shape, WITH_VALUE, holds_shape },
  { "mirror-half", mirror_half },
  { "fill-with-food", fill_with_food, PLAIN, has_aids },
  { "regenerate", regenerate, PLAIN, has_inventor },
  { "resize", resize },
  { "insert", insert, WITH_VALUE },
  { "delete-row", delete_row },
  { "delete-column", delete_column },
  { "fix", fix, WITH_VALUE },
  { "zoom", zoom, WITH_VALUE },
  { "fit", fit },
  { "toggle-panel", toggle_panel },
  { "toggle-scripts", toggle_scripts, PLAIN, has_ghosts },
};

static void
on_activate (GAction *action, GVariant *parameter, MeiroEditor *editor)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      if (!g_str_equal (commands[i].name, g_action_get_name (action)))
        continue;

      /* A gesture in progress is finished first, except by the two commands that take it back. */
      if (commands[i].run != undo && commands[i].run != cancel)
        meiro_workbench_release (meiro_editor_get_workbench (editor));

      Context context = context_of (editor);

      context.value = parameter != NULL ? g_variant_get_int32 (parameter) : 0;
      commands[i].run (&context);
    }
}

GActionGroup *
meiro_editor_actions_new (MeiroEditor *editor)
{
  GSimpleActionGroup *actions = g_simple_action_group_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      const GVariantType *parameter = commands[i].form != PLAIN ? G_VARIANT_TYPE_INT32 : NULL;
      g_autoptr (GSimpleAction) action =
          commands[i].form == WITH_STATE
              ? g_simple_action_new_stateful (commands[i].name, parameter, g_variant_new_int32 (0))
              : g_simple_action_new (commands[i].name, parameter);

      g_signal_connect_object (action, "activate", G_CALLBACK (on_activate), editor, G_CONNECT_DEFAULT);
      g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (action));
    }
  return G_ACTION_GROUP (actions);
}

static GSimpleAction *
look_up (GActionGroup *actions, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (actions), name));
}

void
meiro_editor_actions_update (GActionGroup *actions, MeiroEditor *editor)
{
  Context context = context_of (editor);
  gboolean is_editing = meiro_editor_is_editable (editor);

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_simple_action_set_enabled (
        look_up (actions, commands[i].name),
        is_editing && (commands[i].is_possible == NULL || commands[i].is_possible (&context)));
  g_simple_action_set_state (look_up (actions, "tool"), g_variant_new_int32 (context.pen.tool));
  g_simple_action_set_state (look_up (actions, "cell"), g_variant_new_int32 (context.pen.cell));
  g_simple_action_set_state (look_up (actions, "mirror"), g_variant_new_int32 (context.pen.mirror));
}
