#include "app/window/window.h"

#include "app/dialogs/about-dialog.h"
#include "app/dialogs/preferences-dialog.h"
#include "app/dialogs/seed-dialog.h"
#include "app/dialogs/shortcuts-dialog.h"
#include "app/files/file-filters.h"
#include "app/files/recent.h"
#include "app/help/help-dialog.h"
#include "app/help/how-to-play.h"
#include "app/window/first-frame.h"
#include "app/window/new-packs.h"
#include "app/window/open-menu.h"
#include "app/window/open-queue.h"
#include "app/window/window-size.h"
#include "config.h"
#include "core/engine/pack.h"
#include "core/formats/formats.h"
#include "core/formats/io/file.h"
#include "core/formats/native/pack-text.h"
#include "core/formats/native/replay-text.h"
#include "editor/dialogs/new-dialog.h"
#include "editor/shape-commands.h"
#include "editor/toolkit/compat.h"
#include "editor/toolkit/editor-shortcuts.h"
#include "editor/toolkit/keys.h"
#include "editor/toolkit/toast.h"

#include <glib/gi18n.h>

struct _MeiroWindow
{
  AdwApplicationWindow parent_instance;
  const MeiroServices *services;

  MeiroPage *front; /* The page whose actions are inserted. Never dereferenced. */
  gboolean is_ready;
  GtkWidget *last_focus; /* Weak. The last focus outside the top bars. */

  GtkWidget *top_bars;
  GtkWidget *back_button;
  GtkWidget *editing_start;
  GtkStack *sides;
  MeiroArcade *arcade;
  AdwTabBar *tab_bar;
  MeiroTabs *tabs;
  GtkWidget *play_button;
  AdwSplitButton *open_button;
  GtkMenuButton *edit_button;
  GtkMenuButton *main_button;
  GMenu *open_menu;
  GMenuModel *edit_menu;
  GMenuModel *main_menu;
};

G_DEFINE_FINAL_TYPE (MeiroWindow, meiro_window, ADW_TYPE_APPLICATION_WINDOW)

static gboolean
is_editing (MeiroWindow *self)
{
  return gtk_stack_get_visible_child (self->sides) != GTK_WIDGET (self->arcade);
}

static void
update_title (MeiroWindow *self)
{
  AdwTabPage *tab = adw_tab_view_get_selected_page (meiro_tabs_get_view (self->tabs));
  const char *subject = !is_editing (self) ? meiro_arcade_get_title (self->arcade)
                        : tab != NULL      ? adw_tab_page_get_title (tab)
                                           : NULL;
  g_autofree char *title =
      subject != NULL ? g_strdup_printf ("%s – %s", subject, _ ("Meiro")) : g_strdup (_ ("Meiro"));

  if (g_strcmp0 (title, gtk_window_get_title (GTK_WINDOW (self))) != 0)
    gtk_window_set_title (GTK_WINDOW (self), title);
}

static void
update (MeiroWindow *self)
{
  gboolean editing = is_editing (self);
  MeiroPage *front = editing ? meiro_tabs_get_front (self->tabs) : NULL;
  gboolean is_playing =
      editing ? front != NULL && meiro_page_is_playing (front) : meiro_arcade_get_view (self->arcade) != NULL;
  gboolean is_bare = is_playing && gtk_window_is_fullscreen (GTK_WINDOW (self));

  if (front != self->front)
    {
      self->front = front;
      meiro_compat_name_buttons (self->top_bars);
      gtk_widget_insert_action_group (GTK_WIDGET (self), "page",
                                      front != NULL ? meiro_page_get_actions (front) : NULL);
      gtk_widget_insert_action_group (GTK_WIDGET (self), "editor",
                                      front != NULL ? meiro_editor_get_actions (meiro_page_get_editor (front))
                                                    : NULL);
    }
  if (front != NULL)
    meiro_page_set_bare (front, is_bare);

  update_title (self);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.gather-tabs", front != NULL);
  gtk_widget_set_visible (self->back_button, !editing && meiro_arcade_get_title (self->arcade) != NULL);
  gtk_widget_set_visible (self->editing_start, editing);
  gtk_widget_set_visible (GTK_WIDGET (self->tab_bar), front != NULL);
  gtk_widget_set_visible (self->top_bars, !is_bare);
  gtk_widget_set_visible (self->play_button, !is_playing);
}

static void
focus_side (MeiroWindow *self)
{
  GtkWidget *side =
      is_editing (self) ? GTK_WIDGET (meiro_tabs_get_front (self->tabs)) : GTK_WIDGET (self->arcade);

  if (side != NULL)
    gtk_widget_grab_focus (side);
}

static void
remember_focus (MeiroWindow *self)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (self));

  if (focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self->sides)))
    g_set_weak_pointer (&self->last_focus, focus);
}

static gboolean
restore_focus (GtkWidget *widget)
{
  if (widget == NULL || !gtk_widget_get_mapped (widget))
    return FALSE;
  return GTK_IS_TEXT (widget) ? gtk_text_grab_focus_without_selecting (GTK_TEXT (widget))
                              : gtk_widget_grab_focus (widget);
}

static void
on_side_changed (MeiroWindow *self)
{
  gtk_widget_insert_action_group (GTK_WIDGET (self), "arcade",
                                  is_editing (self) ? NULL : meiro_arcade_get_actions (self->arcade));
  update (self);
  focus_side (self);
}

static void
on_level_made (GtkWidget *window, const MeiroLevel *level)
{
  gtk_stack_set_visible_child_name (MEIRO_WINDOW (window)->sides, "edit");
  meiro_tabs_add (MEIRO_WINDOW (window)->tabs, MEIRO_CONTENTS_OF_LEVEL (level), NULL);
}

static void
on_own_level_made (GtkWidget *window, const MeiroLevel *level)
{
  g_autoptr (MeiroLevel) signed_level = meiro_level_copy (level);
  g_autofree char *author = g_settings_get_string (MEIRO_WINDOW (window)->services->preferences, "author");

  if (author[0] != '\0')
    meiro_settings_set_text (signed_level, &meiro_common_settings[MEIRO_AUTHOR], author);
  on_level_made (window, signed_level);
}

static void
on_first_level_made (GtkWidget *window, const MeiroLevel *level)
{
  gtk_stack_set_visible_child_name (MEIRO_WINDOW (window)->sides, "edit");
  meiro_tabs_start_pack (MEIRO_WINDOW (window)->tabs, level);
}

static void
on_new (GtkWidget *window, const char *action, GVariant *parameter)
{
  MeiroPage *front = meiro_tabs_get_front (MEIRO_WINDOW (window)->tabs);
  gboolean is_pack = g_str_equal (action, "win.new-pack");

  if (!meiro_compat_has_dialog (ADW_APPLICATION_WINDOW (window)))
    meiro_ask_for_new_level (window, is_pack ? MEIRO_NEW_PACK : MEIRO_NEW_LEVEL,
                             front != NULL ? meiro_document_get_level (meiro_page_get_document (front))->type
                                           : meiro_game_default ()->level_type,
                             is_pack ? on_first_level_made : on_own_level_made);
}

static void
on_new_from_seed (GtkWidget *window, const char *action, GVariant *parameter)
{
  if (!meiro_compat_has_dialog (ADW_APPLICATION_WINDOW (window)))
    meiro_ask_for_seed (window, on_own_level_made);
}

static void
on_try (GtkWidget *window, const char *action, GVariant *parameter)
{
  g_autoptr (GVariant) text = NULL;
  int difficulty;

  g_variant_get (parameter, "(@ayi)", &text, &difficulty);
  g_autoptr (GBytes) bytes = g_variant_get_data_as_bytes (text);
  g_autoptr (GPtrArray) levels = meiro_formats_read (&(MeiroSource){ ".maze", bytes }, NULL);

  if (levels != NULL)
    meiro_arcade_try (meiro_window_show_games (MEIRO_WINDOW (window)), levels->pdata[0], MAX (difficulty, 1));
}

static void
on_tried (MeiroWindow *self)
{
  gtk_stack_set_visible_child_name (self->sides, "edit");
}

static void
on_files_chosen (char **paths, gpointer data)
{
  g_autoptr (MeiroWindow) self = data;

  for (char **path = paths; self->tabs != NULL && path != NULL && *path != NULL; path++)
    {
      g_autoptr (GFile) file = g_file_new_for_path (*path);

      meiro_window_open (self, file);
    }
}

static void
on_open (GtkWidget *window, const char *action, GVariant *parameter)
{
  g_autoptr (GListModel) filters = meiro_filters_for_levels (FALSE);
  g_autofree char *folder = meiro_recent_get_folder (MEIRO_WINDOW (window)->services->preferences);

  meiro_compat_choose_to_open (GTK_WIDGET (MEIRO_WINDOW (window)->tabs), _ ("Open Level"), filters, folder,
                               on_files_chosen, g_object_ref (window));
}

static void
on_open_uri (GtkWidget *window, const char *action, GVariant *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  meiro_window_open (MEIRO_WINDOW (window), file);
}

static void
on_open_folder (GtkWidget *window, const char *action, GVariant *parameter)
{
  meiro_compat_choose_folder (GTK_WIDGET (MEIRO_WINDOW (window)->tabs), _ ("Open a Folder of Levels"),
                              on_files_chosen, g_object_ref (window));
}

static void
on_gather_tabs (GtkWidget *window, const char *action, GVariant *parameter)
{
  meiro_tabs_gather_pack (MEIRO_WINDOW (window)->tabs);
}

static void
on_copy_level (GtkWidget *window, const char *action, GVariant *parameter)
{
  MeiroPage *front = meiro_tabs_get_front (MEIRO_WINDOW (window)->tabs);

  if (front != NULL && !meiro_document_is_damaged (meiro_page_get_document (front)))
    on_level_made (window, meiro_document_get_committed (meiro_page_get_document (front)));
}

/* A pack is read again from its file or folder, which also has the levels that could not be played. */
static void
on_edit (MeiroWindow *self, const MeiroPack *pack)
{
  if (!pack->ends && pack->levels->len == 1)
    on_level_made (GTK_WIDGET (self), pack->levels->pdata[0]);
  else if (pack->path != NULL)
    {
      g_autoptr (GFile) file = g_file_new_for_path (pack->path);

      meiro_window_open (self, file);
    }
  else
    {
      g_autoptr (MeiroPackFile) copy = meiro_pack_to_file (pack);

      gtk_stack_set_visible_child_name (self->sides, "edit");
      if (copy != NULL)
        meiro_tabs_add (self->tabs, MEIRO_CONTENTS_OF_PACK (copy), NULL);
    }
}

static void
on_open_bundled (GtkWidget *window, const char *action, GVariant *which)
{
  const char *name;
  guint index;

  g_variant_get (which, "(&su)", &name, &index);

  g_autoptr (GPtrArray) levels =
      meiro_game_named (name) != NULL ? meiro_bundled_levels_of_all_packs (meiro_game_named (name)) : NULL;

  if (levels != NULL && index < levels->len)
    on_level_made (window, levels->pdata[index]);
}

static void
on_close_tab (GtkWidget *window, const char *action, GVariant *parameter)
{
  AdwTabView *view = meiro_tabs_get_view (MEIRO_WINDOW (window)->tabs);

  if (!is_editing (MEIRO_WINDOW (window)))
    gtk_widget_activate_action (window, "arcade.back", NULL);
  else if (adw_tab_view_get_n_pages (view) > 0)
    adw_tab_view_close_page (view, adw_tab_view_get_selected_page (view));
  else
    gtk_window_close (GTK_WINDOW (window));
}

static void
on_full_screen (GtkWidget *window, const char *action, GVariant *parameter)
{
  g_object_set (window, "fullscreened", !gtk_window_is_fullscreen (GTK_WINDOW (window)), NULL);
}

static void
show_help (MeiroWindow *self)
{
  MeiroPage *front = meiro_tabs_get_front (self->tabs);
  const MeiroLevel *played = !is_editing (self) ? meiro_arcade_get_level (self->arcade)
                             : front != NULL && meiro_page_is_playing (front)
                                 ? meiro_document_get_committed (meiro_page_get_document (front))
                                 : NULL;

  if (played != NULL)
    meiro_show_how_to_play (GTK_WIDGET (self), played,
                            is_editing (self) || meiro_arcade_is_practising (self->arcade), self->services);
  else
    meiro_show_help (GTK_WIDGET (self));
}

static void
on_menu_dialog (GtkWidget *window, const char *action, GVariant *parameter)
{
  if (meiro_compat_has_dialog (ADW_APPLICATION_WINDOW (window)))
    return;
  if (g_str_equal (action, "win.preferences"))
    meiro_show_preferences (window, MEIRO_WINDOW (window)->services);
  else if (g_str_equal (action, "win.help"))
    show_help (MEIRO_WINDOW (window));
  else if (g_str_equal (action, "win.shortcuts"))
    meiro_show_shortcuts (window);
  else
    meiro_show_about (window);
}

static gboolean
on_drop (MeiroWindow *self, const GValue *value, double x, double y)
{
  for (const GSList *file = g_value_get_boxed (value); file != NULL; file = file->next)
    if (self->front == NULL
        || !meiro_shape_command_drop (meiro_page_get_editor (meiro_tabs_get_front (self->tabs)),
                                      g_file_peek_path (file->data), GTK_WIDGET (self),
                                      (MeiroVector){ x, y }))
      (is_editing (self) ? meiro_window_open : meiro_window_launch) (self, file->data);
  return TRUE;
}

static gboolean
meiro_window_close_request (GtkWindow *window)
{
  meiro_tabs_close_all (MEIRO_WINDOW (window)->tabs);
  return GDK_EVENT_STOP;
}

/* Showing the gallery saves the score of any game in progress. */
static void
on_emptied (MeiroWindow *self)
{
  g_settings_set_string (self->services->preferences, "window-side",
                         gtk_stack_get_visible_child_name (self->sides));
  meiro_arcade_show_gallery (self->arcade);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
meiro_window_dispose (GObject *object)
{
  MeiroWindow *self = MEIRO_WINDOW (object);

  if (self->tabs != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->tabs, self);
      g_signal_handlers_disconnect_by_data (self->arcade, self);
      g_signal_handlers_disconnect_by_data (self->sides, self);
    }
  g_signal_handlers_disconnect_by_func (self, remember_focus, NULL);
  g_clear_weak_pointer (&self->last_focus);
  gtk_widget_dispose_template (GTK_WIDGET (self), MEIRO_TYPE_WINDOW);
  G_OBJECT_CLASS (meiro_window_parent_class)->dispose (object);
}

static void
meiro_window_class_init (MeiroWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = meiro_window_dispose;
  GTK_WINDOW_CLASS (class)->close_request = meiro_window_close_request;

  g_type_ensure (MEIRO_TYPE_ARCADE);
  g_type_ensure (MEIRO_TYPE_TABS);
  gtk_widget_class_set_template_from_resource (widget_class, MEIRO_RESOURCES "/ui/window.ui");
  gtk_widget_class_bind_template_child (widget_class, MeiroWindow, top_bars);
  gtk_widget_class_bind_template_child (widget_class, MeiroWindow, back_button);
  gtk_widget_class_bind_template_child (widget_class, MeiroWindow, editing_start);
  gtk_widget_class_bind_template_child (widget_class, MeiroWindow, sides);
  gtk_widget_class_bind_template_child (widget_class, MeiroWindow, arcade);
  gtk_widget_class_bind_template_child (widget_class, MeiroWindow, tab_bar);
  gtk_widget_class_bind_template_child (widget_class, MeiroWindow, tabs);
  gtk_widget_class_bind_template_child (widget_class, MeiroWindow, play_button);
  gtk_widget_class_bind_template_child (widget_class, MeiroWindow, open_button);
  gtk_widget_class_bind_template_child (widget_class, MeiroWindow, edit_button);
  gtk_widget_class_bind_template_child (widget_class, MeiroWindow, main_button);
  gtk_widget_class_bind_template_child (widget_class, MeiroWindow, open_menu);
  gtk_widget_class_bind_template_child (widget_class, MeiroWindow, edit_menu);
  gtk_widget_class_bind_template_child (widget_class, MeiroWindow, main_menu);
  g_signal_new ("ready", MEIRO_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "win.new", NULL, on_new);
  gtk_widget_class_install_action (widget_class, "win.new-from-seed", NULL, on_new_from_seed);
  gtk_widget_class_install_action (widget_class, "win.try", "(ayi)", on_try);
  gtk_widget_class_install_action (widget_class, "win.open", NULL, on_open);
  gtk_widget_class_install_action (widget_class, "win.open-uri", "s", on_open_uri);
  gtk_widget_class_install_action (widget_class, "win.new-pack", NULL, on_new);
  gtk_widget_class_install_action (widget_class, "win.gather-tabs", NULL, on_gather_tabs);
  gtk_widget_class_install_action (widget_class, "win.open-folder", NULL, on_open_folder);
  gtk_widget_class_install_action (widget_class, "win.copy-level", NULL, on_copy_level);
  gtk_widget_class_install_action (widget_class, "win.open-bundled", "(su)", on_open_bundled);
  gtk_widget_class_install_action (widget_class, "win.close-tab", NULL, on_close_tab);
  gtk_widget_class_install_action (widget_class, "win.full-screen", NULL, on_full_screen);
  gtk_widget_class_install_action (widget_class, "win.preferences", NULL, on_menu_dialog);
  gtk_widget_class_install_action (widget_class, "win.help", NULL, on_menu_dialog);
  gtk_widget_class_install_action (widget_class, "win.shortcuts", NULL, on_menu_dialog);
  gtk_widget_class_install_action (widget_class, "win.about", NULL, on_menu_dialog);
}

static gboolean
take_focus_back (gpointer data)
{
  MeiroWindow *self = data;
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (self));

  if (self->tabs != NULL && (focus == NULL || gtk_widget_is_ancestor (focus, self->top_bars))
      && !restore_focus (self->last_focus))
    focus_side (self);
  return G_SOURCE_REMOVE;
}

/* A menu leaves the focus on its button, where the keys for drawing and playing do nothing. */
static void
on_menu_closed (MeiroWindow *self)
{
  g_idle_add_full (G_PRIORITY_DEFAULT, take_focus_back, g_object_ref (self), g_object_unref);
}

static void
watch_menus (MeiroWindow *self, GtkWidget *widget)
{
  if (GTK_IS_POPOVER (widget))
    {
      g_signal_connect (widget, "map", G_CALLBACK (meiro_compat_name_buttons), NULL);
      g_signal_connect_object (widget, "closed", G_CALLBACK (on_menu_closed), self, G_CONNECT_SWAPPED);
    }
  else
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      watch_menus (self, child);
}

static void
meiro_window_init (MeiroWindow *self)
{
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  gtk_widget_init_template (GTK_WIDGET (self));
  meiro_tabs_attach_bar (self->tabs, self->tab_bar);

  gtk_widget_add_controller (GTK_WIDGET (self), meiro_any_layout_controller_new ());
  gtk_widget_add_controller (GTK_WIDGET (self), meiro_editor_shortcuts_new ());
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
  g_signal_connect_swapped (self->tabs, "changed", G_CALLBACK (update), self);
  g_signal_connect_swapped (self->tabs, "emptied", G_CALLBACK (on_emptied), self);
  g_signal_connect_swapped (self->arcade, "changed", G_CALLBACK (update), self);
  g_signal_connect_swapped (self->arcade, "edit", G_CALLBACK (on_edit), self);
  g_signal_connect_swapped (self->arcade, "tried", G_CALLBACK (on_tried), self);
  g_signal_connect_swapped (self->sides, "notify::visible-child", G_CALLBACK (on_side_changed), self);
  g_signal_connect (self, "notify::fullscreened", G_CALLBACK (update), NULL);
  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (remember_focus), NULL);
}

static void
finish_setup (GtkWindow *window)
{
  MeiroWindow *self = MEIRO_WINDOW (window);

  meiro_open_menu_fill (self->open_menu, self->services->preferences);
  adw_split_button_set_menu_model (self->open_button, G_MENU_MODEL (self->open_menu));
  gtk_menu_button_set_menu_model (self->edit_button, self->edit_menu);
  gtk_menu_button_set_menu_model (self->main_button, self->main_menu);
  watch_menus (self, self->top_bars);
  meiro_tabs_recover (self->tabs);
  meiro_compat_name_buttons (self->top_bars);
  self->is_ready = TRUE;
  g_signal_emit_by_name (self, "ready");
}

MeiroWindow *
meiro_window_new (GtkApplication *application, const MeiroServices *services)
{
  MeiroWindow *self = g_object_new (MEIRO_TYPE_WINDOW, "application", application, NULL);

  self->services = services;
  meiro_tabs_set_services (self->tabs, services);
  meiro_arcade_set_services (self->arcade, services);
  meiro_window_size_remember (GTK_WINDOW (self), services->preferences);
  g_signal_connect_object (services->speaker, "message", G_CALLBACK (meiro_widget_toast), self->tabs,
                           G_CONNECT_SWAPPED);
  meiro_after_first_frame (GTK_WINDOW (self), finish_setup);
  return self;
}

void
meiro_window_show_last_side (MeiroWindow *self)
{
  g_autofree char *side = g_settings_get_string (self->services->preferences, "window-side");

  gtk_stack_set_visible_child_name (self->sides, side);
  /* The gallery has no cards yet, and the tabs that come back would take the focus. */
  g_signal_connect_after (self, "ready", G_CALLBACK (focus_side), NULL);
}

gboolean
meiro_window_is_ready (MeiroWindow *self)
{
  return self->is_ready;
}

MeiroTabs *
meiro_window_get_tabs (MeiroWindow *self)
{
  return self->tabs;
}

MeiroArcade *
meiro_window_get_arcade (MeiroWindow *self)
{
  return self->arcade;
}

MeiroArcade *
meiro_window_show_games (MeiroWindow *self)
{
  gtk_stack_set_visible_child_name (self->sides, "games");
  return self->arcade;
}

void
meiro_window_open (MeiroWindow *self, GFile *file)
{
  const char *path = g_file_peek_path (file);

  if (path != NULL && meiro_file_has_extension (path, MEIRO_REPLAY_EXTENSION))
    {
      meiro_arcade_open (meiro_window_show_games (self), path);
      return;
    }
  gtk_stack_set_visible_child_name (self->sides, "edit");
  meiro_open_queue_add (self->tabs, file);
}

void
meiro_window_launch (MeiroWindow *self, GFile *file)
{
  const char *path = g_file_peek_path (file);

  if (path != NULL
      && (meiro_file_has_extension (path, MEIRO_PACK_EXTENSION) || g_file_test (path, G_FILE_TEST_IS_DIR)))
    meiro_arcade_open (meiro_window_show_games (self), path);
  else
    meiro_window_open (self, file);
}
