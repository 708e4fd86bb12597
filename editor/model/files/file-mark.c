#include "editor/model/files/file-mark.h"

#include "core/formats/formats.h"
#include "core/formats/io/file.h"
#include "core/formats/io/folder.h"

#include <glib/gstdio.h>

#define MOST_FILES_SEARCHED 20000

MeiroFileMark
meiro_file_mark_copy (const MeiroFileMark *mark)
{
  return (MeiroFileMark){ g_strdup (mark->path), g_strdup (mark->fingerprint), mark->inode };
}

void
meiro_file_mark_clear (MeiroFileMark *mark)
{
  g_clear_pointer (&mark->path, g_free);
  g_clear_pointer (&mark->fingerprint, g_free);
}

/* Times and sizes can stay the same across a change, so the bytes themselves are compared. */
static char *
fingerprint_of (GBytes *bytes)
{
  return bytes != NULL ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes) : NULL;
}

void
meiro_file_mark_update (MeiroFileMark *mark, GBytes *bytes)
{
  GStatBuf status;

  g_free (mark->fingerprint);
  mark->fingerprint = fingerprint_of (bytes);
  /* Another name for the same file, such as a snapshot's, is not a place that it has moved to. */
  mark->inode = g_stat (mark->path, &status) == 0 && status.st_nlink == 1 ? status.st_ino : 0;
}

gboolean
meiro_file_mark_holds (const MeiroFileMark *mark)
{
  g_autoptr (GBytes) bytes = meiro_file_read (mark->path, NULL);
  g_autofree char *found = fingerprint_of (bytes);

  return found != NULL && g_strcmp0 (found, mark->fingerprint) == 0;
}

/* A file in the trash, or a text editor's backup, has not merely moved. */
static gboolean
is_out_of_sight (const char *name)
{
  return name[0] == '.' || g_str_has_suffix (name, "~");
}

/* A backup's name ends in something like ".bak". */
static gboolean
is_named_alike (const char *path, const char *old_path)
{
  return meiro_format_of_name (path) != NULL || meiro_format_of_name (old_path) == NULL;
}

/* Adds the folder's own folders to the queue. An inode is used again after a file is deleted, so the bytes
 * must agree as well. */
static char *
search_folder (const char *folder, const MeiroFileMark *mark, GPtrArray *queue, int *n_searched)
{
  g_auto (GStrv) names = meiro_folder_list (folder, NULL);

  for (char **name = names; *name != NULL && ++*n_searched <= MOST_FILES_SEARCHED; name++)
    {
      g_autofree char *path = g_build_filename (folder, *name, NULL);
      GStatBuf status;

      if (is_out_of_sight (*name) || g_lstat (path, &status) != 0)
        continue;
      if (S_ISDIR (status.st_mode) && !g_str_equal (path, queue->pdata[0]))
        g_ptr_array_add (queue, g_steal_pointer (&path));
      else if (g_stat (path, &status) == 0 && S_ISREG (status.st_mode) && status.st_ino == mark->inode
               && is_named_alike (path, mark->path)
               && meiro_file_mark_holds (&(MeiroFileMark){ path, mark->fingerprint }))
        return g_steal_pointer (&path);
    }
  return NULL;
}

/* A monitor tells the new name only of a rename within one folder, and only while Meiro runs. So the file is
 * looked for, breadth first, from its old folder and the one above. */
char *
meiro_file_mark_find_moved (const MeiroFileMark *mark)
{
  if (mark->inode == 0 || g_file_test (mark->path, G_FILE_TEST_EXISTS))
    return NULL;

  g_autoptr (GPtrArray) queue = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *target = meiro_file_follow_links (mark->path);
  g_autofree char *absolute = g_canonicalize_filename (target, NULL);
  char *found = NULL;
  int n_searched = 0;

  g_ptr_array_add (queue, g_path_get_dirname (absolute));
  g_ptr_array_add (queue, g_path_get_dirname (queue->pdata[0]));
  for (guint i = 0; found == NULL && i < queue->len && n_searched < MOST_FILES_SEARCHED; i++)
    found = search_folder (queue->pdata[i], mark, queue, &n_searched);
  return found;
}
