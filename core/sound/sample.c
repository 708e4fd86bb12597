#include "core/sound/sample.h"

#include "core/base/error.h"

#include <glib/gi18n.h>
#include <sndfile.h>

/* A file in memory, for libsndfile to read or write. */
typedef struct
{
  GByteArray *data;
  sf_count_t position;
} MemoryFile;

static sf_count_t
on_length (void *file)
{
  return ((MemoryFile *) file)->data->len;
}

static sf_count_t
on_tell (void *file)
{
  return ((MemoryFile *) file)->position;
}

static sf_count_t
on_seek (sf_count_t offset, int whence, void *file)
{
  sf_count_t position =
      offset + (whence == SEEK_CUR ? on_tell (file) : 0) + (whence == SEEK_END ? on_length (file) : 0);

  return position < 0 ? -1 : (((MemoryFile *) file)->position = position);
}

static sf_count_t
on_read (void *into, sf_count_t count, void *data)
{
  MemoryFile *file = data;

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
  MemoryFile *file = data;

  g_byte_array_set_size (file->data, MAX (file->data->len, file->position + count));
  memcpy (file->data->data + file->position, from, count);
  file->position += count;
  return count;
}

GMutexLocker *
meiro_sample_lock_opening (void)
{
  static GMutex mutex;

  return g_mutex_locker_new (&mutex);
}

static SNDFILE *
open_memory (MemoryFile *file, int mode, SF_INFO *info)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = meiro_sample_lock_opening ();

  return sf_open_virtual (&(SF_VIRTUAL_IO){ on_length, on_seek, on_read, on_write, on_tell }, mode, info,
                          file);
}

/* A damaged file may claim any length, so only what the reads return counts. */
static GArray *
read_frames (SNDFILE *sound)
{
  GArray *frames = g_array_new (FALSE, FALSE, sizeof (float));
  float block[4096];
  sf_count_t count;

  while ((count = sf_readf_float (sound, block, G_N_ELEMENTS (block))) > 0)
    g_array_append_vals (frames, block, count);
  return frames;
}

MeiroSample *
meiro_sample_decode (GBytes *bytes, GError **error)
{
  g_autoptr (GByteArray) data = g_bytes_unref_to_array (g_bytes_ref (bytes));
  MemoryFile file = { data, 0 };
  SF_INFO info = { 0 };
  SNDFILE *sound = open_memory (&file, SFM_READ, &info);

  if (sound == NULL)
    {
      g_set_error_literal (error, MEIRO_ERROR, MEIRO_ERROR_INVALID, sf_strerror (NULL));
      return NULL;
    }

  g_autoptr (GArray) frames =
      info.channels == 1 && info.samplerate == MEIRO_SAMPLE_RATE ? read_frames (sound) : NULL;

  sf_close (sound);
  if (frames == NULL || frames->len == 0)
    {
      g_set_error (error, MEIRO_ERROR, MEIRO_ERROR_INVALID,
                   _ ("The file holds no sound of one channel at %d Hz."), MEIRO_SAMPLE_RATE);
      return NULL;
    }

  MeiroSample *sample = g_new (MeiroSample, 1);

  sample->frames = g_array_steal (frames, &sample->n_frames);
  return sample;
}

void
meiro_sample_free (MeiroSample *sample)
{
  g_free (sample->frames);
  g_free (sample);
}

GBytes *
meiro_sample_to_wav (const MeiroSample *sample)
{
  MemoryFile file = { g_byte_array_new (), 0 };
  SF_INFO info = { .samplerate = MEIRO_SAMPLE_RATE,
                   .channels = 1,
                   .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16 };
  SNDFILE *sound = open_memory (&file, SFM_WRITE, &info);

  sf_writef_float (sound, sample->frames, (sf_count_t) sample->n_frames);
  sf_close (sound);
  return g_byte_array_free_to_bytes (file.data);
}
