#include "core/formats/io/file.h"

#include "core/base/error.h"
#include "core/base/string-utils.h"
#include "core/formats/io/sandbox.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define MAX_LINKS 40

void
meiro_file_prefix_error (GError **error, const char *path)
{
  g_autofree char *name = meiro_string_printable (path);

  g_prefix_error (error, "%s: ", name);
}

gpointer
meiro_file_fail (const char *path, GError **error)
{
  meiro_file_prefix_error (error, path);
  return NULL;
}

static gboolean
fail_with_errno (int number, GError **error)
{
  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (number), g_strerror (number));
  return FALSE;
}

gboolean
meiro_file_check_size (gsize size, GError **error)
{
  if (size <= MEIRO_MAX_FILE_MIB * MEIRO_MEBIBYTE)
    return TRUE;
  return meiro_fail (error, MEIRO_ERROR_TOO_LARGE, _ ("The file is larger than the limit of %d MiB."),
                     MEIRO_MAX_FILE_MIB);
}

/* A pipe does not tell its size, so the limit is also watched while reading. */
static GBytes *
read_stream (FILE *stream, GError **error)
{
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  guint8 block[BUFSIZ];
  struct stat status;

  if (fstat (fileno (stream), &status) == 0 && !meiro_file_check_size (status.st_size, error))
    return NULL;
  while (!feof (stream))
    {
      gsize length = fread (block, 1, sizeof block, stream);

      if (ferror (stream))
        {
          fail_with_errno (errno, error);
          return NULL;
        }
      if (!meiro_file_check_size (contents->len + length, error))
        return NULL;
      g_byte_array_append (contents, block, length);
    }
  return g_byte_array_free_to_bytes (g_steal_pointer (&contents));
}

gboolean
meiro_file_check_unpacked_levels (gsize n_cells, GError **error)
{
  return n_cells <= MEIRO_MAX_UNPACKED
         || meiro_fail (error, MEIRO_ERROR_TOO_LARGE,
                        _ ("The levels would unpack to more than the limit of %d MiB."),
                        MEIRO_MAX_UNPACKED_MIB);
}

GBytes *
meiro_file_read (const char *path, GError **error)
{
  FILE *stream = g_str_equal (path, "-") ? stdin : g_fopen (path, "rbe");
  GBytes *bytes = NULL;

  if (stream == NULL)
    fail_with_errno (errno, error);
  else
    bytes = read_stream (stream, error);

  if (stream != NULL && stream != stdin)
    fclose (stream);
  return bytes != NULL ? bytes : meiro_file_fail (path, error);
}

char *
meiro_file_follow_links (const char *path)
{
  char *current = g_strdup (path);
  char *target;

  for (int i = 0; i < MAX_LINKS && (target = g_file_read_link (current, NULL)) != NULL; i++)
    {
      g_autofree char *folder = g_path_get_dirname (current);

      g_free (current);
      current = g_path_is_absolute (target) ? g_strdup (target) : g_build_filename (folder, target, NULL);
      g_free (target);
    }
  return current;
}

static gboolean
replace (const char *path, GBytes *bytes, GError **error)
{
  g_autoptr (GError) cause = NULL;
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  GStatBuf old;
  gboolean exists = g_stat (path, &old) == 0;
  int mode = exists ? (int) (old.st_mode & 07777) : 0666;

  if (!exists && errno != ENOENT)
    return fail_with_errno (errno, error);
  if (exists && !S_ISREG (old.st_mode))
    return meiro_fail (error, MEIRO_ERROR_INVALID, _ ("It is a folder or a device, not a file."));
  if (!meiro_sandbox_check_lasts (path, error))
    return FALSE;
  /* Replacing needs only the folder to be writable, but a read-only file is meant to stay as it is. */
  if (exists && g_access (path, W_OK) != 0)
    return fail_with_errno (errno, error);

  if (!g_file_set_contents_full (path, data, (gssize) size,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, mode, &cause))
    {
      /* GLib ends its message with the cause. The rest is about a temporary file. */
      const char *reason = g_strrstr (cause->message, ": ");

      g_set_error_literal (error, cause->domain, cause->code, reason != NULL ? reason + 2 : cause->message);
      return FALSE;
    }

  /* The umask has narrowed the mode. Some file systems have no modes, and that is no failure. */
  if (exists)
    g_chmod (path, mode);
  return TRUE;
}

gboolean
meiro_file_write (const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *target = meiro_file_follow_links (path);

  if (replace (target, bytes, error))
    return TRUE;

  g_autofree char *name = meiro_string_printable (path);

  g_prefix_error (error, _ ("%s could not be written: "), name);
  return FALSE;
}

gboolean
meiro_file_is_same (const char *path, const char *other_path)
{
  GStatBuf one;
  GStatBuf other;

  return g_stat (path, &one) == 0 && g_stat (other_path, &other) == 0 && one.st_dev == other.st_dev
         && one.st_ino == other.st_ino;
}

gboolean
meiro_file_has_extension (const char *path, const char *extension)
{
  const char *dot = strrchr (path, '.');

  return dot != NULL && g_ascii_strcasecmp (dot, extension) == 0;
}
