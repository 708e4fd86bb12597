#include "app/window/open-queue.h"

#include "app/dialogs/legend-dialog.h"
#include "app/files/recent.h"
#include "editor/toolkit/toast.h"

#include <glib/gi18n.h>

typedef struct
{
  char *path;
  GBytes *bytes; /* NULL for a file. */
  const MeiroFormat *return_format;
} Item;

static void
item_free (gpointer data)
{
  Item *item = data;

  g_free (item->path);
  g_clear_pointer (&item->bytes, g_bytes_unref);
  g_free (item);
}

/* The first is being opened. */
static GPtrArray *
queue_of (MeiroTabs *tabs)
{
  if (g_object_get_data (G_OBJECT (tabs), "unopened") == NULL)
    g_object_set_data_full (G_OBJECT (tabs), "unopened", g_ptr_array_new_with_free_func (item_free),
                            (GDestroyNotify) g_ptr_array_unref);
  return g_object_get_data (G_OBJECT (tabs), "unopened");
}

static void on_read (GObject *object, MeiroDiskState *taken, gpointer data);

static void
open_first (MeiroTabs *tabs)
{
  const Item *item = queue_of (tabs)->len > 0 ? queue_of (tabs)->pdata[0] : NULL;

  meiro_tabs_set_awaiting (tabs, item != NULL);
  if (item != NULL && item->bytes != NULL)
    meiro_disk_read_bytes_async (tabs, item->path, item->bytes, on_read, NULL);
  else if (item != NULL)
    meiro_disk_read_async (tabs, item->path, on_read, NULL);
  meiro_tabs_ensure_one (tabs);
}

/* `page` shows the first item, or is NULL if that was not opened. */
static void
open_next (MeiroTabs *tabs, MeiroPage *page)
{
  const Item *item = queue_of (tabs)->pdata[0];

  if (page != NULL && item->bytes == NULL)
    meiro_recent_add (meiro_tabs_get_preferences (tabs), item->path);
  if (page != NULL && item->return_format != NULL)
    meiro_draft_set_export_target (meiro_page_get_draft (page), &(MeiroExportTarget){ item->return_format });
  g_ptr_array_remove_index (queue_of (tabs), 0);
  open_first (tabs);
}

/* The levels are a copy with no file, so that saving can never replace the other program's map. */
static void
on_imported (GtkWidget *widget, const GPtrArray *levels, const MeiroSourceGrid *underlay)
{
  MeiroTabs *tabs = MEIRO_TABS (widget);
  g_autoptr (MeiroPackFile) pack =
      levels != NULL && levels->len > 1 ? meiro_pack_file_new_of_levels (levels, NULL) : NULL;

  if (gtk_widget_get_root (widget) == NULL)
    return;

  MeiroPage *page =
      levels != NULL
          ? meiro_tabs_add (tabs, &(MeiroContents){ pack == NULL ? levels->pdata[0] : NULL, pack }, NULL)
          : NULL;

  if (underlay != NULL)
    meiro_underlay_bar_show (meiro_editor_get_underlay (meiro_page_get_editor (page)), underlay->photo,
                             underlay->placement);
  open_next (tabs, page);
}

static void
on_read (GObject *object, MeiroDiskState *taken, gpointer data)
{
  MeiroTabs *tabs = MEIRO_TABS (object);
  g_autoptr (MeiroDiskState) file = taken;
  Item *item = queue_of (tabs)->pdata[0];

  if (gtk_widget_get_root (GTK_WIDGET (tabs)) == NULL)
    return;

  MeiroPage *page = item->bytes == NULL ? meiro_tabs_find (tabs, file->id.path) : NULL;

  if (page != NULL)
    {
      meiro_tabs_show (tabs, page);
      open_next (tabs, page);
      return;
    }
  item->return_format = file->return_format;
  if (file->grid != NULL)
    {
      meiro_ask_for_legend (GTK_WIDGET (tabs), meiro_tabs_get_preferences (tabs), file->id.path, file->grid,
                            on_imported);
      return;
    }
  if (file->error != NULL)
    meiro_widget_toast (tabs, file->error->message);
  else
    page = meiro_tabs_add (tabs, file->contents, file->is_folder || item->bytes != NULL ? NULL : file);
  if (file->omissions != NULL)
    meiro_widget_toast (tabs, file->omissions);
  open_next (tabs, page);
}

static void
add (MeiroTabs *tabs, Item item)
{
  g_ptr_array_add (queue_of (tabs), g_memdup2 (&item, sizeof item));
  if (queue_of (tabs)->len == 1)
    open_first (tabs);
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
  add (tabs, (Item){ path });
}

void
meiro_open_queue_add_bytes (MeiroTabs *tabs, const char *name, GBytes *bytes)
{
  add (tabs, (Item){ g_strdup (name), g_bytes_ref (bytes) });
}
