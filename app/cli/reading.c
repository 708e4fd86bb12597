#include "app/cli/reading.h"

#include "app/cli/terminal.h"
#include "core/base/error.h"
#include "core/formats/file.h"

#include <glib/gi18n.h>

void
meiro_reading_init (MeiroReading *reading)
{
  *reading = (MeiroReading){
    .options = { { "index", 0, 0, G_OPTION_ARG_FILENAME, &reading->index,
                   N_("Pick one level, from 1, of a file that holds a set"), "N" } },
    };
}

void
meiro_reading_clear (MeiroReading *reading)
{
  g_free (reading->index);
}

gboolean
meiro_reading_pick (const MeiroReading *reading, const char *path, GPtrArray *set, GError **error)
{
  int index = 0;

  if (!meiro_terminal_number (reading->index, "--index", 1, (int) set->len, &index, error))
    {
      meiro_file_prefix_error (error, path);
      return FALSE;
    }
  if (index > 0)
    {
      g_ptr_array_set_size (set, index);
      g_ptr_array_remove_range (set, 0, index - 1);
    }
  return TRUE;
}

GPtrArray *
meiro_reading_get_levels (const MeiroReading *reading, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = meiro_file_read (path, error);
  g_autoptr (GPtrArray) levels = bytes != NULL ? meiro_registry_read (path, bytes, error) : NULL;

  return levels != NULL && meiro_reading_pick (reading, path, levels, error) ? g_steal_pointer (&levels)
                                                                             : NULL;
}

MeiroLevel *
meiro_reading_get_level (const MeiroReading *reading, const char *path, GError **error)
{
  g_autoptr (GPtrArray) levels = meiro_reading_get_levels (reading, path, error);

  if (levels == NULL)
    return NULL;
  if (levels->len == 1)
    return g_ptr_array_steal_index (levels, 0);

  g_set_error (error, MEIRO_ERROR, MEIRO_ERROR_INVALID,
               _("The file holds %u levels. Pick one with --index."), levels->len);
  meiro_file_prefix_error (error, path);
  return NULL;
}
