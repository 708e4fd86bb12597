#include "core/sound/sound-file.h"

#include "core/base/error.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>

/* libsndfile stores the error of a failed open in one variable for all threads. */
static GMutex open_lock;

static sf_count_t
on_length (void *file)
{
  return ((MeiroMemoryFile *) file)->data->len;
}

static sf_count_t
on_tell (void *file)
{
  return ((MeiroMemoryFile *) file)->position;
}

static sf_count_t
on_seek (sf_count_t offset, int whence, void *file)
{
  sf_count_t position =
      offset + (whence == SEEK_CUR ? on_tell (file) : 0) + (whence == SEEK_END ? on_length (file) : 0);

  return position < 0 ? -1 : (((MeiroMemoryFile *) file)->position = position);
}

static sf_count_t
on_read (void *into, sf_count_t count, void *data)
{
  MeiroMemoryFile *file = data;

  count = MIN (count, file->data->len - file->position);
  if (count <= 0)
    return 0;
  memcpy (into, file->data->data + file->position, count);
  file->position += count;
  return count;
}

static sf_count_t
on_write (const void *from, sf_count_t count, void *data)
{
  MeiroMemoryFile *file = data;

  g_byte_array_set_size (file->data, MAX (file->data->len, file->position + count));
  memcpy (file->data->data + file->position, from, count);
  file->position += count;
  return count;
}

static gboolean
refuse (SNDFILE *sound, GError **error)
{
  return meiro_fail (error, MEIRO_ERROR_INVALID, _ ("It cannot be read as sound: %s"), sf_strerror (sound));
}

SNDFILE *
meiro_sound_file_open_memory (MeiroMemoryFile *file, int mode, SF_INFO *info, GError **error)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&open_lock);
  SNDFILE *sound =
      sf_open_virtual (&(SF_VIRTUAL_IO){ on_length, on_seek, on_read, on_write, on_tell }, mode, info, file);

  if (sound == NULL)
    refuse (NULL, error);
  return sound;
}

static gboolean
open_descriptor (const char *path, int *descriptor, GError **error)
{
  if (g_file_test (path, G_FILE_TEST_EXISTS) && !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return meiro_fail (error, MEIRO_ERROR_INVALID, _ ("It is a folder or a device, not a file."));
  *descriptor = open (path, O_RDONLY | O_CLOEXEC);

  int cause = errno;

  return *descriptor >= 0 || meiro_fail (error, MEIRO_ERROR_INVALID, "%s.", g_strerror (cause));
}

SNDFILE *
meiro_sound_file_open (const char *path, SF_INFO *info, GError **error)
{
  int descriptor = -1;

  /* Open it ourselves: given a path, libsndfile accepts any file whose name ends in ".au". */
  if (!open_descriptor (path, &descriptor, error))
    return NULL;

  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&open_lock);
  SNDFILE *sound = sf_open_fd (descriptor, SFM_READ, info, TRUE);

  if (sound == NULL)
    refuse (NULL, error);
  return sound;
}

gboolean
meiro_sound_file_check (SNDFILE *sound, GError **error)
{
  return sf_error (sound) == SF_ERR_NO_ERROR || refuse (sound, error);
}
