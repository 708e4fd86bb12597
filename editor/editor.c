#include "editor/editor.h"

#include "config.h"
#include "editor/editor-actions.h"
#include "editor/panels/checks-panel.h"
#include "editor/panels/ghosts/cast-panel.h"
#include "editor/panels/ghosts/script-panel.h"
#include "editor/panels/lab-panel.h"
#include "editor/panels/level-panel.h"
#include "editor/panels/palette.h"
#include "editor/panels/stamp-menu.h"
#include "editor/panels/status-bar.h"
#include "editor/toolkit/compat.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

/* In a narrower editor, an embedded view hides the side panels. */
#define SIDE_PANELS_MIN_WIDTH 1000

struct _MeiroEditor
{
  AdwBin parent_instance;

  MeiroToolState *tools;
  const MeiroLevelType *type; /* The type that the palette and the settings were built for. */
  MeiroChecker *checker;
  GActionGroup *actions;
  MeiroCanvas *canvas;
  MeiroLab *lab;
  MeiroLabPanel *lab_panel;
  GtkMenuButton *stamps_button;
  GArray *trail;
  guint trail_revision;
  GtkWidget *panel_before_embedded;
  GtkWidget *embedded;
  gboolean wants_panel;
  gboolean wants_scripts;
  gboolean bare;

  GtkPaned *split;
  GtkScrolledWindow *palette_slot;
  GtkStack *stage;
  MeiroNotice *refusal;
  MeiroNotice *notice;
  AdwBin *bar_slot;
  AdwBin *underlay_slot;
  GtkWidget *panel;
  GtkStack *panels;
  AdwBin *lab_slot;
  GtkScrolledWindow *checks_slot;
  GtkScrolledWindow *cast_slot;
  AdwBin *settings_slot;
  MeiroStatusBar *status_bar;
};

G_DEFINE_FINAL_TYPE (MeiroEditor, meiro_editor, ADW_TYPE_BIN)

static guint watch_signal;
static guint author_signal;

static void
update_actions (MeiroEditor *self)
{
  meiro_editor_actions_update (self->actions, self);
}

/* The solver runs only while the editor is visible and no game needs the processor. */
static void
update_solver (MeiroEditor *self)
{
  meiro_lab_set_wanted (self->lab, MEIRO_EXPERIMENT_SOLVE,
                        gtk_widget_get_mapped (GTK_WIDGET (self)) && self->embedded == NULL);
}

static void
drop_outdated_trail (MeiroEditor *self, MeiroDocument *document)
{
  if (self->trail != NULL && meiro_document_get_revision (document) != self->trail_revision)
    meiro_editor_show_trail (self, NULL);
}

static void
on_watch (MeiroEditor *self, GPtrArray *replay, int first_tick)
{
  g_signal_emit (self, watch_signal, 0, replay, first_tick);
}

gboolean
meiro_editor_has_scripts (MeiroEditor *self)
{
  return meiro_script_panel_supports (
      meiro_document_get_committed (meiro_tool_state_get_document (self->tools))->type);
}

/* The script panel is created when it is first shown. */
static void
show_scripts (MeiroEditor *self, gboolean has_room)
{
  gboolean has_scripts = meiro_script_panel_supports (self->type);
  gboolean is_shown = has_scripts && has_room && self->wants_scripts;

  meiro_status_bar_show_scripts_button (self->status_bar, has_scripts && meiro_editor_is_editable (self));
  if (is_shown && gtk_paned_get_end_child (self->split) == NULL)
    gtk_paned_set_end_child (self->split, meiro_script_panel_new (self->tools, self->canvas));
  if (gtk_paned_get_end_child (self->split) != NULL)
    g_object_set (gtk_paned_get_end_child (self->split), "visible", is_shown, "sensitive",
                  meiro_editor_is_editable (self), NULL);
}

static void
update_layout (MeiroEditor *self)
{
  gboolean has_sides = meiro_editor_is_editable (self)
                       || (!self->bare && gtk_widget_get_width (GTK_WIDGET (self)) >= SIDE_PANELS_MIN_WIDTH);

  gtk_widget_set_visible (GTK_WIDGET (self->palette_slot), has_sides);
  gtk_widget_set_visible (self->panel, has_sides && self->wants_panel);
  show_scripts (self, has_sides);
  gtk_widget_set_visible (GTK_WIDGET (self->status_bar), has_sides || !self->bare);
  gtk_widget_set_sensitive (GTK_WIDGET (self->palette_slot), meiro_editor_is_editable (self));
  gtk_widget_set_sensitive (GTK_WIDGET (self->lab_panel), self->embedded == NULL);
}

/* Returns TRUE if the level has an error to show. */
static gboolean
show_refusal (MeiroEditor *self)
{
  const GPtrArray *findings = meiro_checker_get_findings (self->checker);

  if (meiro_findings_count (findings, MEIRO_SEVERITY_ERROR) == 0)
    {
      meiro_editor_dismiss_refusal (self);
      return FALSE;
    }

  const MeiroFinding *first = findings->pdata[0];
  g_autofree char *text = g_strdup_printf (_ ("This cannot be played yet. %s"), first->message);

  meiro_notice_show (self->refusal, text);
  if (first->fix.label != NULL)
    meiro_notice_add_button (self->refusal, first->fix.label, "editor.fix(0)");
  meiro_notice_add_button (self->refusal, _ ("_Close"), "editor.cancel");
  return TRUE;
}

static void
on_checked (MeiroEditor *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self->refusal)))
    show_refusal (self);
}

static gboolean
meiro_editor_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (gtk_stack_get_visible_child (MEIRO_EDITOR (widget)->stage));
}

static void
meiro_editor_dispose (GObject *object)
{
  g_clear_object (&MEIRO_EDITOR (object)->lab_panel);
  gtk_widget_dispose_template (GTK_WIDGET (object), MEIRO_TYPE_EDITOR);
  G_OBJECT_CLASS (meiro_editor_parent_class)->dispose (object);
}

static void
meiro_editor_finalize (GObject *object)
{
  MeiroEditor *self = MEIRO_EDITOR (object);

  g_object_unref (self->tools);
  g_object_unref (self->checker);
  g_object_unref (self->lab);
  g_clear_pointer (&self->trail, g_array_unref);
  g_object_unref (self->actions);
  G_OBJECT_CLASS (meiro_editor_parent_class)->finalize (object);
}

static void
meiro_editor_class_init (MeiroEditorClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = meiro_editor_finalize;
  G_OBJECT_CLASS (class)->dispose = meiro_editor_dispose;
  widget_class->grab_focus = meiro_editor_grab_focus;
  watch_signal = g_signal_new ("watch", MEIRO_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_INT);

  author_signal = g_signal_new ("author-edited", MEIRO_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);

  g_signal_new ("paste-whole", MEIRO_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (MEIRO_TYPE_NOTICE);
  g_type_ensure (MEIRO_TYPE_STATUS_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, MEIRO_RESOURCES "/ui/editor.ui");
  gtk_widget_class_bind_template_child (widget_class, MeiroEditor, palette_slot);
  gtk_widget_class_bind_template_child (widget_class, MeiroEditor, stage);
  gtk_widget_class_bind_template_child (widget_class, MeiroEditor, refusal);
  gtk_widget_class_bind_template_child (widget_class, MeiroEditor, notice);
  gtk_widget_class_bind_template_child (widget_class, MeiroEditor, bar_slot);
  gtk_widget_class_bind_template_child (widget_class, MeiroEditor, underlay_slot);
  gtk_widget_class_bind_template_child (widget_class, MeiroEditor, panel);
  gtk_widget_class_bind_template_child (widget_class, MeiroEditor, panels);
  gtk_widget_class_bind_template_child (widget_class, MeiroEditor, lab_slot);
  gtk_widget_class_bind_template_child (widget_class, MeiroEditor, checks_slot);
  gtk_widget_class_bind_template_child (widget_class, MeiroEditor, cast_slot);
  gtk_widget_class_bind_template_child (widget_class, MeiroEditor, settings_slot);
  gtk_widget_class_bind_template_child (widget_class, MeiroEditor, status_bar);
  gtk_widget_class_bind_template_child (widget_class, MeiroEditor, split);
}

static void
meiro_editor_init (MeiroEditor *self)
{
  self->wants_panel = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  meiro_compat_name_buttons (self->panel);
}

static void
on_author_edited (MeiroEditor *self)
{
  g_signal_emit (self, author_signal, 0);
}

/* Rebuilds the palette and the panels when the level's game changes, as it can on a reload. */
static void
update_level_type (MeiroEditor *self, MeiroDocument *document)
{
  if (self->type == meiro_document_get_level (document)->type)
    return;
  self->type = meiro_document_get_level (document)->type;
  self->stamps_button = g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("Stamps"), "tooltip-text",
                                      _ ("Paste a Stamp, or Keep the Selection as One (V)"), "has-frame",
                                      FALSE, "direction", GTK_ARROW_RIGHT, "popover",
                                      meiro_stamp_menu_new (self->tools, GTK_WIDGET (self->canvas)), NULL);
  meiro_compat_name_buttons (GTK_WIDGET (self->stamps_button));
  gtk_scrolled_window_set_child (self->palette_slot,
                                 meiro_palette_new (self->tools, GTK_WIDGET (self->stamps_button)));
  update_layout (self);

  gboolean has_cast = meiro_script_panel_supports (self->type);

  gtk_widget_set_visible (GTK_WIDGET (self->cast_slot), has_cast);
  gtk_scrolled_window_set_child (self->cast_slot,
                                 has_cast ? meiro_cast_panel_new (self->tools, self->canvas) : NULL);
  adw_bin_set_child (self->settings_slot,
                     meiro_level_panel_new (document, G_CALLBACK (on_author_edited), self));
}

MeiroEditor *
meiro_editor_new (MeiroDocument *document)
{
  MeiroEditor *self = g_object_new (MEIRO_TYPE_EDITOR, NULL);

  self->tools = meiro_tool_state_new (document);
  self->checker = meiro_checker_new (document);
  self->canvas = meiro_canvas_new (self->tools, self->checker);
  self->lab = meiro_lab_new (document);
  self->lab_panel = g_object_ref_sink (meiro_lab_panel_new (self->tools, self->lab, self->canvas));
  self->actions = meiro_editor_actions_new (self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "editor", self->actions);

  gtk_stack_add_child (self->stage, GTK_WIDGET (self->canvas));
  gtk_scrolled_window_set_child (self->checks_slot, meiro_checks_panel_new (self->checker, self->canvas));
  adw_bin_set_child (self->lab_slot, GTK_WIDGET (self->lab_panel));
  update_level_type (self, document);

  /* Last, so that the old panels know of the change before they are removed and lose the focus. */
  g_signal_connect_object (document, "changed", G_CALLBACK (update_level_type), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (self->tools, "changed", G_CALLBACK (update_actions), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->checker, "changed", G_CALLBACK (on_checked), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->lab_panel, "watch", G_CALLBACK (on_watch), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "changed", G_CALLBACK (drop_outdated_trail), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "map", G_CALLBACK (update_solver), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (update_solver), NULL);
  update_actions (self);
  meiro_status_bar_follow (self->status_bar, self->tools, self->canvas, self->lab);
  return self;
}

MeiroToolState *
meiro_editor_get_tool_state (MeiroEditor *self)
{
  return self->tools;
}

MeiroChecker *
meiro_editor_get_checker (MeiroEditor *self)
{
  return self->checker;
}

MeiroCanvas *
meiro_editor_get_canvas (MeiroEditor *self)
{
  return self->canvas;
}

GActionGroup *
meiro_editor_get_actions (MeiroEditor *self)
{
  return self->actions;
}

MeiroNotice *
meiro_editor_get_notice (MeiroEditor *self)
{
  return self->notice;
}

MeiroUnderlayBar *
meiro_editor_get_underlay (MeiroEditor *self)
{
  if (adw_bin_get_child (self->underlay_slot) == NULL)
    adw_bin_set_child (self->underlay_slot, GTK_WIDGET (meiro_underlay_bar_new (
                                                self->canvas, meiro_tool_state_get_document (self->tools))));
  return MEIRO_UNDERLAY_BAR (adw_bin_get_child (self->underlay_slot));
}

GtkWidget *
meiro_editor_get_embedded (MeiroEditor *self)
{
  return self->embedded;
}

gboolean
meiro_editor_is_editable (MeiroEditor *self)
{
  return self->embedded == NULL || gtk_stack_get_visible_child (self->stage) != self->embedded;
}

/* Puts an embedded view's panel in front. NULL restores the panel that was in front before. */
static void
set_embedded_panel (MeiroEditor *self, GtkWidget *panel)
{
  GtkWidget *before = g_steal_pointer (&self->panel_before_embedded);
  GtkWidget *child = panel != NULL ? panel : GTK_WIDGET (self->lab_panel);

  if (adw_bin_get_child (self->lab_slot) != child)
    adw_bin_set_child (self->lab_slot, child);
  if (panel != NULL)
    self->panel_before_embedded = gtk_stack_get_visible_child (self->panels);
  if (panel != NULL || before != NULL)
    gtk_stack_set_visible_child (self->panels, panel != NULL ? GTK_WIDGET (self->lab_slot) : before);
}

void
meiro_editor_set_embedded (MeiroEditor *self, const MeiroEmbeddedView *embedded)
{
  MeiroEmbeddedView parts = embedded != NULL ? *embedded : (MeiroEmbeddedView){ NULL };
  GtkWidget *old_view = self->embedded;

  self->embedded = parts.view;
  if (parts.view != NULL)
    gtk_stack_add_child (self->stage, parts.view);
  meiro_editor_show_canvas (self, NULL, NULL);
  if (old_view != NULL)
    gtk_stack_remove (self->stage, old_view);
  adw_bin_set_child (self->bar_slot, parts.bar);
  set_embedded_panel (self, parts.panel);
  update_solver (self);
}

void
meiro_editor_show_canvas (MeiroEditor *self, const MeiroGameOverlay *game_overlay, const char *hint)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  /* If the game paused because it lost the focus, do not take the focus back. */
  gboolean takes_focus =
      game_overlay == NULL || (focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self->stage)));

  meiro_status_bar_set_hint (self->status_bar, hint);
  meiro_canvas_set_game_overlay (self->canvas, game_overlay);
  gtk_stack_set_visible_child (self->stage, self->embedded != NULL && game_overlay == NULL
                                                ? self->embedded
                                                : GTK_WIDGET (self->canvas));
  if (takes_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  update_layout (self);
  update_actions (self);
}

void
meiro_editor_show_trail (MeiroEditor *self, GArray *trail)
{
  MeiroLabMarks marks = meiro_canvas_get_marks (self->canvas);

  marks.trail = trail;
  meiro_canvas_set_marks (self->canvas, marks);
  g_clear_pointer (&self->trail, g_array_unref);
  self->trail = trail;
  self->trail_revision = meiro_document_get_revision (meiro_tool_state_get_document (self->tools));
}

void
meiro_editor_set_bare (MeiroEditor *self, gboolean bare)
{
  self->bare = bare;
  update_layout (self);
}

void
meiro_editor_toggle_panel (MeiroEditor *self)
{
  self->wants_panel = !self->wants_panel;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  update_layout (self);
}

void
meiro_editor_toggle_scripts (MeiroEditor *self)
{
  self->wants_scripts = !self->wants_scripts;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  update_layout (self);
  if (self->wants_scripts && gtk_paned_get_end_child (self->split) != NULL)
    gtk_widget_grab_focus (gtk_paned_get_end_child (self->split));
}

void
meiro_editor_edit_script (MeiroEditor *self, int actor)
{
  self->wants_scripts = TRUE;
  update_layout (self);
  meiro_script_panel_choose_ghost (MEIRO_SCRIPT_PANEL (gtk_paned_get_end_child (self->split)), actor);
}

void
meiro_editor_show_stamps (MeiroEditor *self)
{
  gtk_menu_button_popup (self->stamps_button);
}

gboolean
meiro_editor_confirm_playable (MeiroEditor *self)
{
  meiro_tool_state_release (self->tools);
  meiro_checker_check_now (self->checker);
  if (!show_refusal (self))
    return TRUE;

  const MeiroFinding *first = meiro_checker_get_findings (self->checker)->pdata[0];

  meiro_canvas_highlight (self->canvas, first->code);
  if (first->cells->len > 0)
    meiro_canvas_reveal (self->canvas, meiro_points_get (first->cells, 0));
  return FALSE;
}

void
meiro_editor_dismiss_refusal (MeiroEditor *self)
{
  meiro_notice_hide (self->refusal);
}

void
meiro_editor_dismiss_suggestions (MeiroEditor *self)
{
  meiro_lab_panel_dismiss_suggestions (self->lab_panel);
}
