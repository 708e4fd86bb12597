#include "app/window/open-queue.h"

#include "app/dialogs/legend-dialog.h"
#include "app/files/recent.h"
#include "editor/toolkit/toast.h"

#include <glib/gi18n.h>

/* The queue of paths. The first is being opened. */
static GPtrArray *
queue_of (MeiroTabs *tabs)
{
  if (g_object_get_data (G_OBJECT (tabs), "unopened") == NULL)
    g_object_set_data_full (G_OBJECT (tabs), "unopened", g_ptr_array_new_with_free_func (g_free),
                            (GDestroyNotify) g_ptr_array_unref);
  return g_object_get_data (G_OBJECT (tabs), "unopened");
}

static void on_read (GObject *object, MeiroDiskState *taken, gpointer data);

static void
open_first (MeiroTabs *tabs)
{
  meiro_tabs_set_awaiting (tabs, queue_of (tabs)->len > 0);
  if (queue_of (tabs)->len > 0)
    meiro_disk_read_async (tabs, queue_of (tabs)->pdata[0], on_read, NULL);
  meiro_tabs_ensure_one (tabs);
}

static void
open_next (MeiroTabs *tabs)
{
  g_ptr_array_remove_index (queue_of (tabs), 0);
  open_first (tabs);
}

/* The level is a copy with no file, so that saving can never replace the other program's map. */
static void
on_level_imported (GtkWidget *widget, const MeiroLevel *level)
{
  MeiroTabs *tabs = MEIRO_TABS (widget);

  if (gtk_widget_get_root (widget) == NULL)
    return;
  if (level != NULL)
    {
      meiro_tabs_add (tabs, MEIRO_CONTENTS_OF_LEVEL (level), NULL);
      meiro_recent_add (meiro_tabs_get_preferences (tabs), queue_of (tabs)->pdata[0]);
    }
  open_next (tabs);
}

static void
on_read (GObject *object, MeiroDiskState *taken, gpointer data)
{
  MeiroTabs *tabs = MEIRO_TABS (object);
  g_autoptr (MeiroDiskState) file = taken;

  if (gtk_widget_get_root (GTK_WIDGET (tabs)) == NULL)
    return;

  MeiroPage *open_page = meiro_tabs_find (tabs, file->id.path);

  if (open_page == NULL && file->grid != NULL)
    {
      meiro_ask_for_legend (GTK_WIDGET (tabs), meiro_tabs_get_preferences (tabs), file->id.path, file->grid,
                            on_level_imported);
      return;
    }
  if (open_page != NULL)
    meiro_tabs_show (tabs, open_page);
  else if (file->error != NULL)
    meiro_widget_toast (tabs, file->error->message);
  else
    meiro_tabs_add (tabs, file->contents, file->is_folder ? NULL : file);
  if (open_page == NULL && file->omissions != NULL)
    meiro_widget_toast (tabs, file->omissions);
  if (file->error == NULL)
    meiro_recent_add (meiro_tabs_get_preferences (tabs), file->id.path);
  open_next (tabs);
}

void
meiro_open_queue_add (MeiroTabs *tabs, GFile *file)
{
  char *path = g_file_get_path (file);

  if (path == NULL)
    {
      meiro_widget_toast (tabs, _ ("Only files on this computer can be opened. Download it first."));
      meiro_tabs_ensure_one (tabs);
      return;
    }
  g_ptr_array_add (queue_of (tabs), path);
  if (queue_of (tabs)->len == 1)
    open_first (tabs);
}
