#include "editor/panels/ghosts/script-panel.h"

#include "config.h"
#include "core/games/maze/script/storage.h"
#include "editor/panels/ghosts/late-scrollbar.h"
#include "editor/panels/ghosts/preview-art.h"
#include "editor/panels/ghosts/script-commands.h"
#include "editor/panels/ghosts/script-view.h"
#include "editor/panels/ghosts/word-list.h"
#include "editor/toolkit/compat.h"
#include "editor/toolkit/toast.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

struct _MeiroScriptPanel
{
  AdwBin parent_instance;

  MeiroToolState *tools;
  MeiroCanvas *canvas;
  MeiroScriptBuffer *buffer;
  GtkWidget *view;
  MeiroLevel *shown; /* The level as of the last refresh. */
  guint revision;
  int ghost;
  GError *size_error; /* Set if the stored script is too large to show. */
  MazeScriptPreview *preview;
  MeiroPoint cursor;
  gboolean busy; /* Set while the widgets are being updated from the document. */

  GtkDropDown *chooser;
  GtkStringList *ghosts;
  GtkToggleButton *scatter;
  GtkScrolledWindow *words_slot;
  GtkScrolledWindow *view_slot;
  GtkBox *view_box;
  GtkLabel *note;
  GtkLabel *target;
};

G_DEFINE_FINAL_TYPE (MeiroScriptPanel, meiro_script_panel, ADW_TYPE_BIN)

static MeiroDocument *
document_of (MeiroScriptPanel *self)
{
  return meiro_tool_state_get_document (self->tools);
}

/* The most important warning, or else the cursor's line in plain words. */
static char *
compose_note (MeiroScriptPanel *self)
{
  const MazeScript *script = meiro_script_buffer_get_script (self->buffer);
  int line = meiro_script_buffer_find_line (self->buffer, NULL);
  char *warning = meiro_script_buffer_explain_line (self->buffer, line);

  if (warning != NULL)
    return warning;
  if (self->size_error != NULL)
    return g_strdup (self->size_error->message);
  if (self->ghost >= self->preview->layout.n_ghosts)
    return g_strdup (_ ("This maze does not have this ghost."));
  if (script->n_tokens == 1)
    return g_strdup (_ ("With no script, a ghost follows the rulebook. Try: aim player"));
  if (self->preview->aim.ran_out)
    return g_strdup_printf (_ ("The script is stopped after %d steps."), MAZE_SCRIPT_BUDGET);
  if (maze_script_line_is_dead (script, line))
    return g_strdup (_ ("This line makes no difference to the target."));
  return maze_script_format_line (script, line);
}

static void
update_note (MeiroScriptPanel *self)
{
  g_autofree char *note = self->busy ? NULL : compose_note (self);

  if (note != NULL)
    meiro_label_update (self->note, note);
}

static void
run_preview (MeiroScriptPanel *self)
{
  const MazeAim *aim = &self->preview->aim;

  self->preview->situation.chase = !gtk_toggle_button_get_active (self->scatter);
  maze_script_preview_run (self->preview, meiro_script_buffer_get_script (self->buffer));

  g_autofree char *target = g_strdup_printf (_ ("Target %d, %d"), aim->target.x, aim->target.y);

  meiro_label_update (self->target, aim->has_target ? target : _ ("The rulebook's target"));
  update_note (self);
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
}

/* Lines that are right are left alone, since the list may be open. */
static void
list_ghosts (MeiroScriptPanel *self, int n_ghosts)
{
  int n_listed = (int) g_list_model_get_n_items (G_LIST_MODEL (self->ghosts));

  if (n_listed > n_ghosts)
    gtk_string_list_splice (self->ghosts, n_ghosts, n_listed - n_ghosts, NULL);
  for (int ghost = 0; ghost < n_ghosts; ghost++)
    {
      g_autofree char *name = g_strdup_printf (
          "%d · %s", ghost + 1, maze_personality_label (self->preview->layout.cast[ghost].personality));

      if (g_strcmp0 (name, gtk_string_list_get_string (self->ghosts, ghost)) != 0)
        gtk_string_list_splice (self->ghosts, ghost, ghost < n_listed, (const char *[]){ name, NULL });
    }
  gtk_drop_down_set_selected (self->chooser, self->ghost);
}

static void
show_script (MeiroScriptPanel *self, const MeiroLevel *level)
{
  g_autofree char *stored = maze_script_load (level, self->ghost);
  g_autofree char *valid = g_strchomp (g_utf8_make_valid (stored, -1));
  g_autofree char *typed = g_strchomp (g_strdup (meiro_script_buffer_get_script (self->buffer)->text));

  g_clear_error (&self->size_error);

  g_autoptr (MazeScript) script = maze_script_new (valid, &self->size_error);

  if (!g_str_equal (valid, typed))
    meiro_script_buffer_set_text (self->buffer, script != NULL ? valid : "");
}

static gboolean
has_same_board (const MeiroLevel *a, const MeiroLevel *b)
{
  for (int ghost = 0; ghost < MAZE_MAX_GHOSTS; ghost++)
    if (!maze_role_equal (maze_role_load (a, ghost), maze_role_load (b, ghost)))
      return FALSE;
  return a->width == b->width && a->height == b->height
         && memcmp (a->cells, b->cells, meiro_level_area (a)) == 0
         && maze_rule_value (a, MAZE_RULE_GHOSTS) == maze_rule_value (b, MAZE_RULE_GHOSTS);
}

/* With `follows`, switches to a ghost whose script has changed, so that an undo is visible. */
static void
refresh (MeiroScriptPanel *self, gboolean follows)
{
  g_autoptr (MeiroLevel) old = g_steal_pointer (&self->shown);
  int n_scripted = 0;

  self->shown = meiro_level_copy (meiro_document_get_committed (document_of (self)));
  self->revision = meiro_document_get_revision (document_of (self));
  for (int ghost = 0; ghost < MAZE_MAX_GHOSTS; ghost++)
    {
      g_autofree char *was = maze_script_load (old, ghost);
      g_autofree char *is = maze_script_load (self->shown, ghost);

      n_scripted = is[0] != '\0' ? ghost + 1 : n_scripted;
      self->ghost = follows && !g_str_equal (was, is) ? ghost : self->ghost;
    }
  if (self->preview->situation.me != self->ghost || !has_same_board (old, self->shown))
    {
      maze_script_preview_free (self->preview);
      self->preview = maze_script_preview_new (self->shown, self->ghost);
    }
  self->busy = TRUE;
  list_ghosts (self, MAX (MAX (self->preview->layout.n_ghosts, n_scripted), self->ghost + 1));
  show_script (self, self->shown);
  self->busy = FALSE;
  self->preview->memory = (MazeMemory){ 0 };
  run_preview (self);
}

static void
on_tool_state_changed (MeiroScriptPanel *self)
{
  MeiroPoint cursor = meiro_tool_state_get_cursor (self->tools);
  gboolean has_moved = !meiro_point_equal (cursor, self->cursor);

  self->cursor = cursor;
  if (!gtk_widget_get_mapped (GTK_WIDGET (self))
      || !meiro_script_panel_supports (meiro_document_get_committed (document_of (self))->type))
    return;
  if (self->revision != meiro_document_get_revision (document_of (self)))
    refresh (self, TRUE);
  if (has_moved && meiro_level_contains (self->shown, cursor)
      && maze_script_preview_move_player (self->preview, cursor))
    run_preview (self);
}

/* A run of typing is one undo step, up to the end of a line. */
static void
on_edited (MeiroScriptPanel *self)
{
  if (self->busy)
    return;

  MeiroLevel *level = meiro_level_copy (meiro_document_get_committed (document_of (self)));

  maze_script_store (level, self->ghost, meiro_script_buffer_get_script (self->buffer)->text);
  meiro_document_amend (document_of (self), level, self);
  update_note (self);
}

static void
end_run_of_typing (MeiroScriptPanel *self)
{
  meiro_document_end_merge (document_of (self));
}

static void
on_inserted (MeiroScriptPanel *self, GtkTextIter *place, const char *text)
{
  if (text[0] == '\n')
    end_run_of_typing (self);
}

static void
on_ghost_chosen (MeiroScriptPanel *self)
{
  if (!self->busy)
    meiro_script_panel_choose_ghost (self, (int) gtk_drop_down_get_selected (self->chooser));
}

static void
on_pointer_left_canvas (MeiroScriptPanel *self)
{
  maze_script_preview_return_player (self->preview);
  run_preview (self);
}

static void
paint_preview (cairo_t *cr, gpointer data)
{
  maze_script_preview_paint (cr, MEIRO_SCRIPT_PANEL (data)->preview);
}

static void
meiro_script_panel_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (meiro_script_panel_parent_class)->map (widget);
  refresh (MEIRO_SCRIPT_PANEL (widget), FALSE);
  meiro_canvas_add_annotation (MEIRO_SCRIPT_PANEL (widget)->canvas,
                               (MeiroAnnotation){ paint_preview, widget });
}

static void
meiro_script_panel_unmap (GtkWidget *widget)
{
  meiro_canvas_remove_annotation (MEIRO_SCRIPT_PANEL (widget)->canvas, widget);
  GTK_WIDGET_CLASS (meiro_script_panel_parent_class)->unmap (widget);
}

static gboolean
meiro_script_panel_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (MEIRO_SCRIPT_PANEL (widget)->view);
}

/* A source view's margins hold references to it, so an unref alone would not free it. */
static void
meiro_script_panel_dispose (GObject *object)
{
  g_autoptr (GtkWidget) view = g_steal_pointer (&MEIRO_SCRIPT_PANEL (object)->view);

  gtk_widget_dispose_template (GTK_WIDGET (object), MEIRO_TYPE_SCRIPT_PANEL);
  G_OBJECT_CLASS (meiro_script_panel_parent_class)->dispose (object);
  if (view != NULL)
    g_object_run_dispose (G_OBJECT (view));
}

static void
meiro_script_panel_finalize (GObject *object)
{
  MeiroScriptPanel *self = MEIRO_SCRIPT_PANEL (object);

  g_object_unref (self->tools);
  g_object_unref (self->canvas);
  g_object_unref (self->buffer);
  meiro_level_free (self->shown);
  maze_script_preview_free (self->preview);
  g_clear_error (&self->size_error);
  G_OBJECT_CLASS (meiro_script_panel_parent_class)->finalize (object);
}

static void
meiro_script_panel_class_init (MeiroScriptPanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_source_init ();
  G_OBJECT_CLASS (class)->dispose = meiro_script_panel_dispose;
  G_OBJECT_CLASS (class)->finalize = meiro_script_panel_finalize;
  widget_class->map = meiro_script_panel_map;
  widget_class->unmap = meiro_script_panel_unmap;
  widget_class->grab_focus = meiro_script_panel_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, MEIRO_RESOURCES "/ui/script-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MeiroScriptPanel, chooser);
  gtk_widget_class_bind_template_child (widget_class, MeiroScriptPanel, ghosts);
  gtk_widget_class_bind_template_child (widget_class, MeiroScriptPanel, scatter);
  gtk_widget_class_bind_template_child (widget_class, MeiroScriptPanel, words_slot);
  gtk_widget_class_bind_template_child (widget_class, MeiroScriptPanel, view_slot);
  gtk_widget_class_bind_template_child (widget_class, MeiroScriptPanel, view_box);
  gtk_widget_class_bind_template_child (widget_class, MeiroScriptPanel, note);
  gtk_widget_class_bind_template_child (widget_class, MeiroScriptPanel, target);
}

static void
meiro_script_panel_init (MeiroScriptPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_box_append (self->view_box,
                  meiro_late_scrollbar_new (gtk_scrolled_window_get_vadjustment (self->view_slot)));
  gtk_scrolled_window_set_child (self->words_slot, meiro_word_list_new ());
  meiro_drop_down_set_label (self->chooser, _ ("Ghost"));
  meiro_compat_name_buttons (GTK_WIDGET (self));
}

gboolean
meiro_script_panel_supports (const MeiroLevelType *type)
{
  return type == &maze_level_type;
}

void
meiro_script_panel_choose_ghost (MeiroScriptPanel *self, int ghost)
{
  end_run_of_typing (self);
  self->ghost = CLAMP (ghost, 0, MAZE_MAX_GHOSTS - 1);
  refresh (self, FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
listen_to (MeiroScriptPanel *self, gpointer source, const char *signal, GCallback callback)
{
  g_signal_connect_object (source, signal, callback, self, G_CONNECT_SWAPPED);
}

GtkWidget *
meiro_script_panel_new (MeiroToolState *tools, MeiroCanvas *canvas)
{
  MeiroScriptPanel *self = g_object_new (MEIRO_TYPE_SCRIPT_PANEL, NULL);

  self->tools = g_object_ref (tools);
  self->canvas = g_object_ref (canvas);
  self->buffer = meiro_script_buffer_new ();
  self->shown = meiro_level_copy (meiro_document_get_committed (document_of (self)));
  self->preview = maze_script_preview_new (self->shown, 0);
  self->cursor = meiro_tool_state_get_cursor (tools);

  GtkWidget *view = meiro_script_view_new (self->buffer);
  g_autoptr (GSimpleActionGroup) commands =
      meiro_script_commands_new (GTK_TEXT_VIEW (view), document_of (self));
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();

  self->view = g_object_ref_sink (view);
  gtk_scrolled_window_set_child (self->view_slot, view);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "script", G_ACTION_GROUP (commands));
  gtk_widget_add_controller (view, focus);
  gtk_widget_add_controller (GTK_WIDGET (canvas), motion);
  listen_to (self, tools, "changed", G_CALLBACK (on_tool_state_changed));
  listen_to (self, self->buffer, "end-user-action", G_CALLBACK (on_edited));
  listen_to (self, self->buffer, "insert-text", G_CALLBACK (on_inserted));
  listen_to (self, self->buffer, "mark-set", G_CALLBACK (update_note));
  listen_to (self, self->buffer, "refused", G_CALLBACK (meiro_widget_toast));
  listen_to (self, self->chooser, "notify::selected", G_CALLBACK (on_ghost_chosen));
  listen_to (self, self->scatter, "toggled", G_CALLBACK (run_preview));
  listen_to (self, focus, "leave", G_CALLBACK (end_run_of_typing));
  listen_to (self, motion, "leave", G_CALLBACK (on_pointer_left_canvas));
  return GTK_WIDGET (self);
}
