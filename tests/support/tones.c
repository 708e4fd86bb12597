#include "tests/support/tones.h"

#include "tests/support/support.h"

#include <glib/gstdio.h>
#include <math.h>

const char *
test_sound_path (const char *name)
{
  g_autofree char *relative = g_build_filename ("data", "meiro", "sounds", name, NULL);

  g_mkdir_with_parents (test_path ("data/meiro/sounds"), 0700);
  return test_path (relative);
}

void
test_remove_sounds (void)
{
  g_autoptr (GDir) folder = g_dir_open (test_sound_path (""), 0, NULL);

  for (const char *name; (name = g_dir_read_name (folder)) != NULL;)
    g_assert_no_errno (g_remove (test_sound_path (name)));
}

void
test_write_tone (const char *path, SF_INFO info, double hertz)
{
  sf_count_t n_frames = info.frames;
  g_autofree float *values = g_new0 (float, n_frames *info.channels);
  SNDFILE *file = sf_open (path, SFM_WRITE, &info);

  g_assert_nonnull (file);
  for (sf_count_t i = 0; i < n_frames; i++)
    values[(i + 1) * info.channels - 1] =
        (float) (0.8 * cos (2 * G_PI * hertz * (double) i / info.samplerate));
  g_assert_cmpint (sf_writef_float (file, values, n_frames), ==, n_frames);
  sf_close (file);
}

MeiroSample *
test_mix (MeiroMixer *mixer, double seconds)
{
  MeiroSample *sound = g_new (MeiroSample, 1);

  sound->n_frames = lround (seconds * MEIRO_SAMPLE_RATE);
  sound->frames = g_new (float, sound->n_frames);
  for (gsize done = 0; done < sound->n_frames; done += 256)
    meiro_mixer_render (mixer, sound->frames + done, MIN (256, sound->n_frames - done));
  return sound;
}

double
test_tone_level (const MeiroSample *sound, double hertz)
{
  double real = 0;
  double imaginary = 0;

  for (gsize i = 0; i < sound->n_frames; i++)
    {
      double windowed = sound->frames[i] * (1 - cos (2 * G_PI * (double) i / (double) sound->n_frames));

      real += windowed * cos (2 * G_PI * hertz * (double) i / MEIRO_SAMPLE_RATE);
      imaginary += windowed * sin (2 * G_PI * hertz * (double) i / MEIRO_SAMPLE_RATE);
    }
  return 2 * hypot (real, imaginary) / (double) sound->n_frames;
}

double
test_rms (const MeiroSample *sound)
{
  double sum = 0;

  for (gsize i = 0; i < sound->n_frames; i++)
    sum += sound->frames[i] * sound->frames[i];
  return sqrt (sum / (double) sound->n_frames);
}

float
test_peak (const MeiroSample *sound)
{
  float peak = 0;

  for (gsize i = 0; i < sound->n_frames; i++)
    peak = fmaxf (peak, fabsf (sound->frames[i]));
  return peak;
}

float
test_largest_jump (const MeiroSample *sound)
{
  float largest = 0;

  for (gsize i = 1; i < sound->n_frames; i++)
    largest = fmaxf (largest, fabsf (sound->frames[i] - sound->frames[i - 1]));
  return largest;
}
