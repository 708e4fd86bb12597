#include "app/window/clipboard.h"

#include "app/window/open-queue.h"
#include "core/level/settings.h"
#include "editor/model/tools/reshape.h"
#include "editor/toolkit/toast.h"

#include <glib/gi18n.h>

static void
open_value (MeiroTabs *tabs, const GValue *value)
{
  if (G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST))
    {
      for (const GSList *file = g_value_get_boxed (value); file != NULL; file = file->next)
        {
          g_autofree char *uri = g_file_get_uri (file->data);

          gtk_widget_activate_action (GTK_WIDGET (tabs), "win.open-uri", "s", uri);
        }
      return;
    }

  g_autoptr (GBytes) bytes =
      G_VALUE_HOLDS_STRING (value)
          ? g_bytes_new (g_value_get_string (value), strlen (g_value_get_string (value)))
          : gdk_texture_save_to_png_bytes (g_value_get_object (value));

  meiro_open_queue_add_bytes (tabs, _ ("Clipboard"), bytes);
}

static void on_read (GObject *clipboard, GAsyncResult *result, gpointer data);

static void
read_as (MeiroTabs *tabs, GType type)
{
  gdk_clipboard_read_value_async (gtk_widget_get_clipboard (GTK_WIDGET (tabs)), type, G_PRIORITY_DEFAULT,
                                  NULL, on_read, g_object_ref (tabs));
}

/* Text that comes with an image is a spreadsheet's cells, or else only the image's name or address. */
static void
on_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (MeiroTabs) tabs = data;
  g_autoptr (GError) error = NULL;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, &error);

  if (gtk_widget_get_root (GTK_WIDGET (tabs)) == NULL)
    return;
  if (value == NULL)
    meiro_widget_toast (tabs, error->message);
  else if (G_VALUE_HOLDS_STRING (value) && strchr (g_value_get_string (value), '\t') == NULL
           && gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (GDK_CLIPBOARD (clipboard)),
                                                 GDK_TYPE_TEXTURE))
    read_as (tabs, GDK_TYPE_TEXTURE);
  else
    open_value (tabs, value);
}

void
meiro_clipboard_open (MeiroPage *page)
{
  GdkContentFormats *formats = gdk_clipboard_get_formats (gtk_widget_get_clipboard (GTK_WIDGET (page)));
  GtkWidget *tabs = gtk_widget_get_ancestor (GTK_WIDGET (page), MEIRO_TYPE_TABS);

  if (tabs != NULL)
    read_as (MEIRO_TABS (tabs),
             gdk_content_formats_contain_gtype (formats, GDK_TYPE_FILE_LIST) ? GDK_TYPE_FILE_LIST
             : gdk_content_formats_contain_gtype (formats, G_TYPE_STRING)    ? G_TYPE_STRING
                                                                             : GDK_TYPE_TEXTURE);
}

void
meiro_clipboard_copy_array (MeiroPage *page)
{
  const MeiroExportTarget *last = meiro_draft_get_export_target (meiro_page_get_draft (page));
  const MeiroLevel *whole = meiro_document_get_committed (meiro_page_get_document (page));
  MeiroRect area = meiro_rect_intersect (
      meiro_level_bounds (whole),
      meiro_tool_state_get_selection (meiro_editor_get_tool_state (meiro_page_get_editor (page)))->area);
  g_autoptr (MeiroLevel) level =
      meiro_rect_is_empty (area) ? meiro_level_copy (whole) : meiro_reshape_crop (whole, area);
  const MeiroFormat *braces = meiro_format_named ("c-array", NULL);
  g_autoptr (MeiroLegend) legend =
      last->legend != NULL && last->format->returns_keys ? meiro_legend_parse (last->legend, NULL) : NULL;
  g_auto (MeiroExport) export = { 0 };
  g_autoptr (GError) error = NULL;

  /* Nobody expects an array to hold the title, so its loss is no news. */
  meiro_settings_set_text (level, &meiro_common_settings[MEIRO_TITLE], "");
  if (!meiro_formats_export (&export, level,
                             last->format == braces ? braces : meiro_format_named ("array", NULL), legend,
                             &error))
    {
      meiro_widget_toast (page, error->message);
      return;
    }

  g_autofree char *text = g_strndup (g_bytes_get_data (export.bytes, NULL), g_bytes_get_size (export.bytes));
  g_autofree char *news =
      g_strjoin ("\n", _ ("The array is copied."), export.losses->len > 0 ? export.losses->str : NULL, NULL);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (page)), text);
  meiro_widget_toast (page, news);
}
