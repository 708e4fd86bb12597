#include "core/formats/native/png-settings-cache.h"

#include "core/formats/io/file.h"
#include "core/formats/native/text.h"

#include <stdlib.h>

/* An entry is a level in our text, named by the SHA-256 of the PNG's real path. */
static char *
entry_for (const char *path)
{
  g_autofree char *real = realpath (path, NULL);
  g_autofree char *sum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, real != NULL ? real : path, -1);

  return g_strdup_printf ("%s/meiro/png-settings/%s.maze", g_get_user_data_dir (), sum);
}

MeiroLevel *
meiro_png_cache_recall (const char *path)
{
  g_autofree char *entry = entry_for (path);
  g_autoptr (GBytes) text = meiro_file_read (entry, NULL);

  return text != NULL ? meiro_text_read (&(MeiroSource){ entry, text }, NULL) : NULL;
}

void
meiro_png_cache_store (const char *path, const MeiroLevel *level)
{
  g_autofree char *entry = entry_for (path);
  g_autofree char *folder = g_path_get_dirname (entry);
  g_autoptr (GBytes) old = meiro_file_read (entry, NULL);
  g_autoptr (GBytes) text = meiro_text_write (level);

  if (old != NULL && g_bytes_equal (old, text))
    return;
  g_mkdir_with_parents (folder, 0700);
  meiro_file_write (entry, text, NULL);
}
