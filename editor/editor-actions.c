#include "editor/editor-actions.h"

#include "editor/editor-commands.h"

static MeiroCommandContext
context_of (MeiroEditor *editor, int value)
{
  MeiroToolState *tools = meiro_editor_get_tool_state (editor);

  return (MeiroCommandContext){ editor,
                                tools,
                                meiro_tool_state_get_document (tools),
                                meiro_tool_state_get_selection (tools),
                                meiro_tool_state_get_pen (tools),
                                value };
}

static void
on_activate (GObject *action, GVariant *parameter, MeiroEditor *editor)
{
  const MeiroCommand *command = g_object_get_data (action, "command");

  MeiroToolState *tools = meiro_editor_get_tool_state (editor);

  if (!command->cancels_gesture
      && !(command->keeps_carrying && meiro_tool_state_get_selection (tools)->is_carried))
    meiro_tool_state_release (tools);

  MeiroCommandContext context = context_of (editor, parameter != NULL ? g_variant_get_int32 (parameter) : 0);

  command->run (&context);
}

GActionGroup *
meiro_editor_actions_new (MeiroEditor *editor)
{
  GSimpleActionGroup *actions = g_simple_action_group_new ();

  for (const MeiroCommand *command = meiro_editor_commands; command->name != NULL; command++)
    {
      const GVariantType *parameter = command->form != MEIRO_COMMAND_PLAIN ? G_VARIANT_TYPE_INT32 : NULL;
      g_autoptr (GSimpleAction) action =
          command->form == MEIRO_COMMAND_WITH_STATE
              ? g_simple_action_new_stateful (command->name, parameter, g_variant_new_int32 (0))
              : g_simple_action_new (command->name, parameter);

      g_object_set_data (G_OBJECT (action), "command", (gpointer) command);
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
  MeiroCommandContext context = context_of (editor, 0);
  const MeiroCellFamily *family =
      meiro_paint_kind (meiro_document_get_level (context.document)->type, context.pen.cell)->family;
  gboolean is_editing = meiro_editor_is_editable (editor);

  for (const MeiroCommand *command = meiro_editor_commands; command->name != NULL; command++)
    g_simple_action_set_enabled (look_up (actions, command->name),
                                 is_editing
                                     && (command->is_enabled == NULL || command->is_enabled (&context)));
  g_simple_action_set_state (look_up (actions, "tool"), g_variant_new_int32 (context.pen.tool));
  g_simple_action_set_state (look_up (actions, "cell"), g_variant_new_int32 (context.pen.cell));
  g_simple_action_set_state (look_up (actions, "family"),
                             g_variant_new_int32 (family != NULL ? family->first : MEIRO_NO_CELL));
  g_simple_action_set_state (look_up (actions, "mirror"), g_variant_new_int32 (context.pen.mirror));
}
