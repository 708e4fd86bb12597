#include "editor/toolkit/editor-shortcuts.h"

#include "core/level/game-module.h"
#include "editor/toolkit/tool-info.h"

static const struct
{
  const char *trigger;
  const char *action;
} shortcuts[] = {
  { "bracketleft", "step-cell(-1)" },
  { "bracketright", "step-cell(1)" },
  { "m", "cycle-mirror" },
  { "<Shift>m", "mirror-half" },
  { "Escape", "cancel" },
  { "<Control>a", "select-all" },
  { "<Control>c", "copy" },
  { "<Control>x", "cut" },
  { "<Control>v", "paste" },
  { "v", "stamps" },
  { "Delete|BackSpace", "erase" },
  { "x", "flip(1)" },
  { "y", "flip(2)" },
  { "t", "turn" },
  { "d", "fill-with-food" },
  { "g", "regenerate" },
  { "<Alt>Up", "nudge(0)" },
  { "<Alt>Left", "nudge(1)" },
  { "<Alt>Down", "nudge(2)" },
  { "<Alt>Right", "nudge(3)" },
  { "<Control>i", "add-shape" },
  { "n", "next-shape" },
  { "<Control>d", "duplicate-shape" },
  { "plus|equal|KP_Add", "size-shape(1)" },
  { "minus|KP_Subtract", "size-shape(-1)" },
  { "period", "spin-shape(1)" },
  { "comma", "spin-shape(-1)" },
  { "<Control>r", "resize" },
  { "Insert", "insert(0)" },
  { "<Shift>Insert", "insert(1)" },
  { "<Control>Delete", "delete-row" },
  { "<Control><Shift>Delete", "delete-column" },
  { "<Control>plus|<Control>equal|<Control>KP_Add", "zoom(1)" },
  { "<Control>minus|<Control>KP_Subtract", "zoom(-1)" },
  { "<Control>0|<Control>KP_0", "fit" },
  { "F4", "toggle-scripts" },
  { "F9", "toggle-panel" },
};

static void
add_shortcut (GtkEventController *controller, const char *trigger, const char *name, GVariant *argument)
{
  g_autofree char *action = g_strconcat ("editor.", name, NULL);
  GtkShortcut *shortcut =
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (trigger), gtk_named_action_new (action));

  gtk_shortcut_set_arguments (shortcut, argument);
  gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (controller), shortcut);
}

static GtkEventController *
history_shortcuts_new (GtkPropagationPhase phase)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (controller, phase);
  add_shortcut (controller, "<Control>z", "undo", NULL);
  add_shortcut (controller, "<Control><Shift>z|<Control>y", "redo", NULL);
  return controller;
}

GtkEventController *
meiro_editor_history_shortcuts_new (void)
{
  return history_shortcuts_new (GTK_PHASE_CAPTURE);
}

static void
add_family_shortcuts (GtkEventController *controller, const MeiroLevelType *type)
{
  for (int kind = 0; kind < type->n_cells; kind++)
    if (meiro_kind_begins_family (type, kind))
      add_shortcut (controller, (char[]){ type->cells[kind].family->key, '\0' }, "family-by-key",
                    g_variant_new_int32 (type->cells[kind].family->key));
}

GtkEventController *
meiro_editor_shortcuts_new (void)
{
  GtkEventController *controller = history_shortcuts_new (GTK_PHASE_BUBBLE);

  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    {
      g_autofree char *name = NULL;
      g_autoptr (GVariant) argument = NULL;

      g_action_parse_detailed_name (shortcuts[i].action, &name, &argument, NULL);
      add_shortcut (controller, shortcuts[i].trigger, name, argument);
    }
  for (int tool = 0; tool < MEIRO_N_TOOLS; tool++)
    add_shortcut (controller, meiro_tool_info[tool].key, "tool", g_variant_new_int32 (tool));
  for (int cell = 0; meiro_cell_key (cell) != '\0'; cell++)
    {
      g_autofree char *trigger = g_strdup_printf ("%c|KP_%c", meiro_cell_key (cell), meiro_cell_key (cell));

      add_shortcut (controller, trigger, "cell", g_variant_new_int32 (cell));
    }
  for (const MeiroGameModule *const *game = meiro_games; *game != NULL; game++)
    add_family_shortcuts (controller, (*game)->level_type);
  return controller;
}
