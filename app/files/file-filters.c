#include "app/files/file-filters.h"

#include <glib/gi18n.h>

static GtkFileFilter *
add_filter (GListStore *filters, const char *name)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  g_list_store_append (filters, filter);
  return filter;
}

static void
add_suffixes (GtkFileFilter *filter, const MeiroFormat *format)
{
  gtk_file_filter_add_suffix (filter, format->extension + 1);
  for (const char *const *other = format->other_extensions; other != NULL && *other != NULL; other++)
    gtk_file_filter_add_suffix (filter, *other + 1);
}

static void
add_format (GListStore *filters, const MeiroFormat *format)
{
  g_autofree char *name = g_strdup_printf ("%s (%s%s)", _ (format->label), format->extension,
                                           format->other_extensions != NULL ? ", …" : "");

  add_suffixes (add_filter (filters, name), format);
}

GListModel *
meiro_filters_for_format (const MeiroFormat *format)
{
  GListStore *filters = g_list_store_new (GTK_TYPE_FILE_FILTER);

  add_format (filters, format);
  return G_LIST_MODEL (filters);
}

GListModel *
meiro_filters_for_levels (gboolean for_saving)
{
  GListStore *filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  GtkFileFilter *levels = add_filter (filters, _ ("Levels"));

  for (const MeiroFormat *format = meiro_formats (); format->label != NULL; format++)
    {
      if ((for_saving && format->write == NULL) || format->name != NULL)
        continue;
      if (format->extension == NULL)
        {
          gtk_file_filter_add_pattern (add_filter (filters, _ (format->label)), "*");
          continue;
        }

      add_suffixes (levels, format);
      if (!for_saving)
        add_format (filters, format);
    }
  /* A level may be in the source code of any language. */
  if (!for_saving)
    gtk_file_filter_add_mime_type (levels, "text/plain");
  gtk_file_filter_add_pattern (add_filter (filters, _ ("All files")), "*");
  return G_LIST_MODEL (filters);
}

GListModel *
meiro_filters_for_extension (const char *name, const char *extension)
{
  GListStore *filters = g_list_store_new (GTK_TYPE_FILE_FILTER);

  gtk_file_filter_add_suffix (add_filter (filters, name), extension + 1);
  return G_LIST_MODEL (filters);
}

GListModel *
meiro_filters_for_pictures (void)
{
  static const char *const suffixes[] = { "png", "svg", "pdf" };
  GListStore *filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  GtkFileFilter *pictures = add_filter (filters, _ ("PNG, SVG or PDF pictures"));

  for (gsize i = 0; i < G_N_ELEMENTS (suffixes); i++)
    gtk_file_filter_add_suffix (pictures, suffixes[i]);
  return G_LIST_MODEL (filters);
}
