#include "core/formats/io/folder.h"

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

GStrv
meiro_names_sort (GStrv names)
{
  qsort (names, g_strv_length (names), sizeof *names, compare_names);
  return names;
}

GStrv
meiro_folder_list (const char *path, GError **error)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, error);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    g_strv_builder_add (names, name);
  return meiro_names_sort (g_strv_builder_end (names));
}
