#include "core/sound/sample.h"

#include "core/base/error.h"
#include "core/sound/sound-file.h"

#include <glib/gi18n.h>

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
  MeiroMemoryFile file = { data, 0 };
  SF_INFO info = { 0 };
  SNDFILE *sound = meiro_sound_file_open_memory (&file, SFM_READ, &info, error);

  if (sound == NULL)
    return NULL;

  g_autoptr (GArray) frames =
      info.channels == 1 && info.samplerate == MEIRO_SAMPLE_RATE ? read_frames (sound) : NULL;
  gboolean is_whole = meiro_sound_file_check (sound, error);

  sf_close (sound);
  if (!is_whole)
    return NULL;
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
