#include "editor/model/files/file-id.h"

#include "core/formats/formats.h"
#include "core/formats/io/file.h"
#include "core/formats/io/folder.h"

#include <glib/gstdio.h>

#define MAX_FILES_SEARCHED 20000

MeiroFileId
meiro_file_id_copy (const MeiroFileId *id)
{
  return (MeiroFileId){ g_strdup (id->path), g_strdup (id->fingerprint), id->inode };
}

void
meiro_file_id_clear (MeiroFileId *id)
{
  g_clear_pointer (&id->path, g_free);
  g_clear_pointer (&id->fingerprint, g_free);
}

/* Times and sizes can stay the same across a change, so the bytes themselves are compared. */
static char *
fingerprint_of (GBytes *bytes)
{
  return bytes != NULL ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes) : NULL;
}

void
meiro_file_id_update (MeiroFileId *id, GBytes *bytes)
{
  GStatBuf status;

  g_free (id->fingerprint);
  id->fingerprint = fingerprint_of (bytes);
  /* Ignore the inode of a hard-linked file. Another link, such as a snapshot's, would look like a move. */
  id->inode = g_stat (id->path, &status) == 0 && status.st_nlink == 1 ? status.st_ino : 0;
}

gboolean
meiro_file_id_matches (const MeiroFileId *id)
{
  g_autoptr (GBytes) bytes = meiro_file_read (id->path, NULL);
  g_autofree char *found = fingerprint_of (bytes);

  return found != NULL && g_strcmp0 (found, id->fingerprint) == 0;
}

/* Moving to the trash, or becoming a text editor's backup, does not count as a move. */
static gboolean
is_hidden_or_backup (const char *name)
{
  return name[0] == '.' || g_str_has_suffix (name, "~");
}

/* Rejects backups, whose names end in something like ".bak". */
static gboolean
is_named_alike (const char *path, const char *old_path)
{
  return meiro_format_of_name (path) != NULL || meiro_format_of_name (old_path) == NULL;
}

/* Queues the subfolders. An inode is reused after a file is deleted, so the contents must match too. */
static char *
search_folder (const char *folder, const MeiroFileId *id, GPtrArray *queue, int *n_searched)
{
  g_auto (GStrv) names = meiro_folder_list (folder, NULL);

  for (char **name = names; *name != NULL && ++*n_searched <= MAX_FILES_SEARCHED; name++)
    {
      g_autofree char *path = g_build_filename (folder, *name, NULL);
      GStatBuf status;

      if (is_hidden_or_backup (*name) || g_lstat (path, &status) != 0)
        continue;
      if (S_ISDIR (status.st_mode) && !g_str_equal (path, queue->pdata[0]))
        g_ptr_array_add (queue, g_steal_pointer (&path));
      else if (g_stat (path, &status) == 0 && S_ISREG (status.st_mode) && status.st_ino == id->inode
               && is_named_alike (path, id->path)
               && meiro_file_id_matches (&(MeiroFileId){ path, id->fingerprint }))
        return g_steal_pointer (&path);
    }
  return NULL;
}

/* A file monitor reports only renames within one folder, and only while Meiro runs. So search breadth first
 * from the old folder and its parent. */
char *
meiro_file_id_find_moved (const MeiroFileId *id)
{
  if (id->inode == 0 || g_file_test (id->path, G_FILE_TEST_EXISTS))
    return NULL;

  g_autoptr (GPtrArray) queue = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *target = meiro_file_follow_links (id->path);
  g_autofree char *absolute = g_canonicalize_filename (target, NULL);
  char *found = NULL;
  int n_searched = 0;

  g_ptr_array_add (queue, g_path_get_dirname (absolute));
  g_ptr_array_add (queue, g_path_get_dirname (queue->pdata[0]));
  for (guint i = 0; found == NULL && i < queue->len && n_searched < MAX_FILES_SEARCHED; i++)
    found = search_folder (queue->pdata[i], id, queue, &n_searched);
  return found;
}
