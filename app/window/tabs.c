#include "app/window/tabs.h"

#include "app/window/saving.h"
#include "core/engine/pack.h"
#include "editor/toolkit/compat.h"
#include "editor/toolkit/toast.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

struct _MeiroTabs
{
  AdwBin parent_instance;
  const MeiroServices *services;

  AdwTabView *view;
  gboolean is_awaiting;
  gboolean closing_all;
  GPtrArray *confirmed;        /* While closing all: the pages already saved or discarded. */
  MeiroPage *front_at_closing; /* The front page before any prompt. Never dereferenced. */
};

G_DEFINE_FINAL_TYPE (MeiroTabs, meiro_tabs, ADW_TYPE_BIN)

static guint changed_signal;
static guint emptied_signal;

static MeiroPage *
page_at (MeiroTabs *self, int index)
{
  return MEIRO_PAGE (adw_tab_page_get_child (adw_tab_view_get_nth_page (self->view, index)));
}

static AdwTabPage *
tab_of (MeiroTabs *self, MeiroPage *page)
{
  return adw_tab_view_get_page (self->view, GTK_WIDGET (page));
}

/* NULL once the page has been closed. */
static MeiroTabs *
tabs_of (MeiroPage *page)
{
  return MEIRO_TABS (gtk_widget_get_ancestor (GTK_WIDGET (page), MEIRO_TYPE_TABS));
}

static void
on_page_changed (MeiroPage *page)
{
  MeiroTabs *self = tabs_of (page);

  if (self == NULL)
    return;

  const char *path = meiro_file_link_get_path (meiro_page_get_link (page));
  g_autofree char *name = meiro_page_get_name (page);
  g_autofree char *title =
      g_strconcat (name, meiro_document_is_modified (meiro_page_get_document (page)) ? " •" : "", NULL);
  g_autofree char *shown_path = path != NULL ? g_filename_display_name (path) : g_strdup (name);
  g_autofree char *tooltip = g_markup_escape_text (shown_path, -1);

  adw_tab_page_set_title (tab_of (self, page), title);
  adw_tab_page_set_tooltip (tab_of (self, page), tooltip);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_front_changed (MeiroTabs *self)
{
  MeiroPage *front = meiro_tabs_get_front (self);
  GtkStack *sides = GTK_STACK (gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_STACK));

  /* While the tabs are hidden, they must not take the focus from a game. */
  if (front != NULL && sides != NULL
      && gtk_widget_is_ancestor (GTK_WIDGET (self), gtk_stack_get_visible_child (sides)))
    gtk_widget_grab_focus (GTK_WIDGET (front));
  g_signal_emit (self, changed_signal, 0);
}

static MeiroPage *
add_draft (MeiroTabs *self, MeiroDraft *draft)
{
  MeiroPage *page = meiro_page_new (draft, self->services);

  adw_tab_view_append (self->view, GTK_WIDGET (page));
  g_signal_connect (page, "changed", G_CALLBACK (on_page_changed), NULL);
  on_page_changed (page);
  return page;
}

MeiroPage *
meiro_tabs_add (MeiroTabs *self, const MeiroContents *contents, const MeiroDiskState *file)
{
  g_autoptr (MeiroDocument) document = meiro_document_new_for_contents (contents);
  g_autoptr (MeiroFileLink) link = meiro_file_link_new (document);
  g_autoptr (MeiroDraft) draft = meiro_draft_new (link);

  if (file != NULL)
    meiro_file_link_adopt (link, file);

  MeiroPage *page = add_draft (self, draft);

  meiro_tabs_show (self, page);
  return page;
}

void
meiro_tabs_show (MeiroTabs *self, MeiroPage *page)
{
  adw_tab_view_set_selected_page (self->view, tab_of (self, page));
}

void
meiro_tabs_set_awaiting (MeiroTabs *self, gboolean is_awaiting)
{
  self->is_awaiting = is_awaiting;
}

void
meiro_tabs_ensure_one (MeiroTabs *self)
{
  if (adw_tab_view_get_n_pages (self->view) > 0 || self->is_awaiting)
    return;

  g_autoptr (GPtrArray) levels = meiro_bundled_levels (meiro_game_default ());

  meiro_tabs_add (self, MEIRO_CONTENTS_OF_LEVEL (levels->pdata[0]), NULL);
}

static void
on_discard_damaged (AdwToast *toast, const char *path)
{
  g_unlink (path);
}

static void
on_damaged_draft (const char *path, const GError *error, gpointer self)
{
  g_autofree char *text = g_strconcat (_ ("A draft could not be brought back.\n"), error->message, NULL);
  AdwToast *toast = meiro_widget_toast_with_button (self, text, _ ("_Discard"));

  if (toast != NULL)
    g_signal_connect_data (toast, "button-clicked", G_CALLBACK (on_discard_damaged), g_strdup (path),
                           (GClosureNotify) (GCallback) g_free, G_CONNECT_DEFAULT);
}

void
meiro_tabs_recover (MeiroTabs *self)
{
  g_autoptr (GPtrArray) drafts = meiro_draft_recover_all (on_damaged_draft, self);
  gboolean has_unsaved_work = FALSE;
  int highest = 0;

  for (guint i = 0; i < drafts->len; i++)
    {
      MeiroPage *page = add_draft (self, drafts->pdata[i]);
      gboolean is_modified = meiro_document_is_modified (meiro_page_get_document (page));
      /* Select a tab with unsaved work, or else the one that was in front. */
      int priority = 2 * is_modified + meiro_draft_was_in_front (drafts->pdata[i]);

      if (priority > highest)
        meiro_tabs_show (self, page);
      highest = MAX (highest, priority);
      has_unsaved_work |= is_modified;
    }
  if (has_unsaved_work)
    meiro_widget_toast (self, _ ("Your unsaved work is back."));
}

static void
keep_all (MeiroTabs *self, gboolean keeps_work, MeiroPage *front)
{
  for (int i = 0; i < adw_tab_view_get_n_pages (self->view); i++)
    meiro_draft_keep (meiro_page_get_draft (page_at (self, i)), keeps_work, i + 1,
                      page_at (self, i) == front);
  g_signal_emit (self, emptied_signal, 0);
}

void
meiro_tabs_close_all_unasked (MeiroTabs *self)
{
  keep_all (self, TRUE, meiro_tabs_get_front (self));
}

static void
on_close_confirmed (MeiroPage *page, gboolean done)
{
  MeiroTabs *self = tabs_of (page);

  if (self == NULL)
    return;
  if (done)
    meiro_draft_discard (meiro_page_get_draft (page));
  adw_tab_view_close_page_finish (self->view, tab_of (self, page), done);
}

static gboolean
on_close_tab (MeiroTabs *self, AdwTabPage *tab)
{
  MeiroPage *page = MEIRO_PAGE (adw_tab_page_get_child (tab));

  if (meiro_document_is_modified (meiro_page_get_document (page)))
    adw_tab_view_set_selected_page (self->view, tab);
  meiro_saving_confirm_close (page, on_close_confirmed);
  return GDK_EVENT_STOP;
}

static void confirm_next (MeiroTabs *self);

static void
on_close_all_confirmed (MeiroPage *page, gboolean done)
{
  MeiroTabs *self = tabs_of (page);

  if (self == NULL)
    return;
  self->closing_all = done;
  g_ptr_array_add (self->confirmed, page);
  if (done)
    confirm_next (self);
}

static void
confirm_next (MeiroTabs *self)
{
  int n_pages = adw_tab_view_get_n_pages (self->view);

  for (int i = 0; i < n_pages; i++)
    {
      MeiroPage *page = page_at (self, i);

      if (meiro_document_is_modified (meiro_page_get_document (page))
          && !g_ptr_array_find (self->confirmed, page, NULL))
        {
          meiro_tabs_show (self, page);
          meiro_saving_confirm_close (page, on_close_all_confirmed);
          return;
        }
    }
  keep_all (self, FALSE, self->front_at_closing);
}

void
meiro_tabs_close_all (MeiroTabs *self)
{
  if (self->closing_all)
    return;
  self->closing_all = TRUE;
  self->front_at_closing = meiro_tabs_get_front (self);
  g_ptr_array_set_size (self->confirmed, 0);
  confirm_next (self);
}

static void
meiro_tabs_dispose (GObject *object)
{
  MeiroTabs *self = MEIRO_TABS (object);

  /* The view is about to remove its pages, and none of them should get the focus. */
  if (self->view != NULL)
    g_signal_handlers_disconnect_by_data (self->view, self);
  self->view = NULL;
  G_OBJECT_CLASS (meiro_tabs_parent_class)->dispose (object);
}

static void
meiro_tabs_finalize (GObject *object)
{
  g_ptr_array_unref (MEIRO_TABS (object)->confirmed);
  G_OBJECT_CLASS (meiro_tabs_parent_class)->finalize (object);
}

static void
meiro_tabs_class_init (MeiroTabsClass *class)
{
  G_OBJECT_CLASS (class)->dispose = meiro_tabs_dispose;
  G_OBJECT_CLASS (class)->finalize = meiro_tabs_finalize;
  changed_signal =
      g_signal_new ("changed", MEIRO_TYPE_TABS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  emptied_signal =
      g_signal_new ("emptied", MEIRO_TYPE_TABS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
meiro_tabs_init (MeiroTabs *self)
{
  self->view = adw_tab_view_new ();
  /* Text fields need these keys, and the tab view would get them first. */
  adw_tab_view_remove_shortcuts (
      self->view, ADW_TAB_VIEW_SHORTCUT_CONTROL_HOME | ADW_TAB_VIEW_SHORTCUT_CONTROL_END
                      | ADW_TAB_VIEW_SHORTCUT_CONTROL_SHIFT_HOME | ADW_TAB_VIEW_SHORTCUT_CONTROL_SHIFT_END);
  self->confirmed = g_ptr_array_new ();
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->view));
  g_signal_connect_object (self->view, "notify::selected-page", G_CALLBACK (on_front_changed), self,
                           G_CONNECT_SWAPPED);

  g_signal_connect_object (self->view, "close-page", G_CALLBACK (on_close_tab), self, G_CONNECT_SWAPPED);
}

void
meiro_tabs_set_services (MeiroTabs *self, const MeiroServices *services)
{
  self->services = services;
}

GSettings *
meiro_tabs_get_preferences (MeiroTabs *self)
{
  return self->services->preferences;
}

AdwTabView *
meiro_tabs_get_view (MeiroTabs *self)
{
  return self->view;
}

static int
count_tabs_drawn (GtkWidget *widget)
{
  int count = g_str_equal (G_OBJECT_TYPE_NAME (widget), "AdwTab");

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    count += count_tabs_drawn (child);
  return count;
}

/* There is one window, so end a drag at the bar's edge, before it can detach the tab. Also end it while a
 * closed tab is still shrinking, since libadwaita would try to select that tab. */
static void
on_tab_dragged (GtkGesture *drag, double dx, double dy, GtkWidget *bar)
{
  double x;
  double y;

  if (count_tabs_drawn (bar) > adw_tab_view_get_n_pages (adw_tab_bar_get_view (ADW_TAB_BAR (bar)))
      || (gtk_gesture_get_point (drag, gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (drag)),
                                 &x, &y)
          && !gtk_widget_contains (bar, x, y)))
    gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_CLAIMED);
}

void
meiro_tabs_attach_bar (MeiroTabs *self, AdwTabBar *bar)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  adw_tab_bar_set_view (bar, self->view);
  meiro_compat_let_tabs_stretch (GTK_WIDGET (bar));
  g_signal_connect_object (self->view, "page-attached", G_CALLBACK (meiro_compat_fix_tab_close_buttons), bar,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (drag), GTK_PHASE_CAPTURE);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_tab_dragged), bar);
  gtk_widget_add_controller (GTK_WIDGET (bar), GTK_EVENT_CONTROLLER (drag));
}

MeiroPage *
meiro_tabs_get_front (MeiroTabs *self)
{
  AdwTabPage *tab = adw_tab_view_get_selected_page (self->view);

  return tab != NULL ? MEIRO_PAGE (adw_tab_page_get_child (tab)) : NULL;
}

MeiroPage *
meiro_tabs_find (MeiroTabs *self, const char *path)
{
  for (int i = 0; i < adw_tab_view_get_n_pages (self->view); i++)
    if (meiro_file_link_is_for (meiro_page_get_link (page_at (self, i)), path))
      return page_at (self, i);
  return NULL;
}
