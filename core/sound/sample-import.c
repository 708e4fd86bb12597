/* A file passes through a block at a time, so only the result is ever held whole. */
#include "core/sound/sample-import.h"

#include "core/base/error.h"
#include "core/sound/sound-file.h"

#include <glib/gi18n.h>
#include <math.h>
#include <samplerate.h>

#define BLOCK_FRAMES 4096

/* Floating-point files may overshoot 1 a little. Far past it, they would be a blast of noise. */
#define LOUDEST 16

typedef struct
{
  SNDFILE *file;
  SF_INFO info;
  int max_seconds;
  gboolean loops;

  float *interleaved;
  float block[BLOCK_FRAMES];
  sf_count_t n_read;
  float first_block[BLOCK_FRAMES]; /* A copy of the first block. */
  long n_first_block;
  GError *error;
} Source;

static gboolean
check_length (const Source *source, sf_count_t n_frames, GError **error)
{
  return n_frames <= (sf_count_t) source->max_seconds * source->info.samplerate
         || meiro_fail (error, MEIRO_ERROR_TOO_LARGE, _ ("It is longer than the limit of %d seconds."),
                        source->max_seconds);
}

static gboolean
refuse_rate (const Source *source, GError **error)
{
  return meiro_fail (error, MEIRO_ERROR_INVALID, _ ("Its sample rate of %d Hz cannot be converted."),
                     source->info.samplerate);
}

static gboolean
check_header (const Source *source, GError **error)
{
  if (!src_is_valid_ratio ((double) MEIRO_SAMPLE_RATE / source->info.samplerate))
    return refuse_rate (source, error);

  /* A file that was written as a stream may not know its length. */
  return source->info.frames == SF_COUNT_MAX || check_length (source, source->info.frames, error);
}

static gboolean
mix_down (Source *source, long n_frames, GError **error)
{
  const float *value = source->interleaved;

  for (long i = 0; i < n_frames; i++)
    {
      float sum = 0;

      for (int channel = 0; channel < source->info.channels; channel++, value++)
        {
          if (isnan (*value) || fabsf (*value) > LOUDEST)
            return meiro_fail (error, MEIRO_ERROR_INVALID, _ ("It holds values that are far out of range."));
          sum += *value;
        }
      source->block[i] = sum / (float) source->info.channels;
    }
  return TRUE;
}

/* Returns 0 at the end, or with the source's error set. */
static long
read_block (Source *source)
{
  if (source->error != NULL)
    return 0;

  long n_frames = sf_readf_float (source->file, source->interleaved, BLOCK_FRAMES);
  gboolean is_good = meiro_sound_file_check (source->file, &source->error)
                     && check_length (source, source->n_read + n_frames, &source->error)
                     && mix_down (source, n_frames, &source->error);

  if (!is_good)
    return 0;
  if (source->n_read == 0 && source->loops)
    {
      memcpy (source->first_block, source->block, sizeof source->block);
      source->n_first_block = n_frames;
    }
  source->n_read += n_frames;
  return n_frames;
}

/* For a loop, the first block is fed again after the end. */
static long
feed_resampler (void *data, float **frames)
{
  Source *source = data;
  long n_frames = read_block (source);

  *frames = n_frames > 0 ? source->block : source->first_block;
  if (n_frames == 0)
    {
      n_frames = source->n_first_block;
      source->n_first_block = 0;
    }
  return n_frames;
}

static void
resample (Source *source, GArray *frames)
{
  double ratio = (double) MEIRO_SAMPLE_RATE / source->info.samplerate;
  int failure;
  SRC_STATE *resampler = src_callback_new (feed_resampler, SRC_SINC_MEDIUM_QUALITY, 1, &failure, source);
  float block[BLOCK_FRAMES];
  long count;

  while ((count = src_callback_read (resampler, ratio, BLOCK_FRAMES, block)) > 0)
    g_array_append_vals (frames, block, count);
  /* A failure looks the same as the end of the data. */
  if (source->error == NULL && (resampler == NULL || src_error (resampler) != 0))
    refuse_rate (source, &source->error);
  src_delete (resampler);

  /* The start was filtered as if after silence. Replace it with the repeat, which follows the end. */
  guint length = MIN (frames->len, lround ((double) source->n_read * ratio));

  for (guint i = 0; i < (frames->len - length) / 2; i++)
    g_array_index (frames, float, i) = g_array_index (frames, float, length + i);
  g_array_set_size (frames, length);
}

static MeiroSample *
read_sample (Source *source, GError **error)
{
  g_autofree float *interleaved = g_new (float, (gsize) BLOCK_FRAMES * source->info.channels);
  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (float));

  source->interleaved = interleaved;
  if (source->info.samplerate != MEIRO_SAMPLE_RATE)
    resample (source, frames);
  else
    for (long count; (count = read_block (source)) > 0;)
      g_array_append_vals (frames, source->block, count);

  if (source->error == NULL && frames->len == 0)
    g_set_error_literal (&source->error, MEIRO_ERROR, MEIRO_ERROR_INVALID, _ ("It holds no sound."));
  if (source->error != NULL)
    {
      g_propagate_error (error, source->error);
      return NULL;
    }

  MeiroSample *sample = g_new (MeiroSample, 1);

  sample->frames = g_array_steal (frames, &sample->n_frames);
  for (gsize i = 0; i < sample->n_frames; i++)
    sample->frames[i] = CLAMP (sample->frames[i], -1, 1);
  return sample;
}

MeiroSample *
meiro_sample_import (const char *path, int max_seconds, gboolean loops, GError **error)
{
  Source source = { .max_seconds = max_seconds, .loops = loops };

  source.file = meiro_sound_file_open (path, &source.info, error);
  if (source.file == NULL)
    return NULL;

  MeiroSample *sample = check_header (&source, error) ? read_sample (&source, error) : NULL;

  sf_close (source.file);
  return sample;
}
