#include "tests/support/ui/listener.h"

#include "tests/support/support.h"
#include "tests/support/tones.h"

#include <glib/gstdio.h>
#include <math.h>

#define STRETCH 1920

static goffset
recorded_bytes (void)
{
  GStatBuf status;

  return g_stat (test_path ("heard.raw"), &status) == 0 ? status.st_size : 0;
}

GSubprocess *
listener_start (void)
{
  const char *words[] = { "parec",
                          "--device=meiro.monitor",
                          "--format=float32le",
                          "--rate=48000",
                          "--channels=1",
                          "--latency-msec=20",
                          NULL };

  g_unlink (test_path ("heard.raw"));

  GSubprocess *listener = test_spawn (words, test_path ("heard.raw"));

  test_wait_until (recorded_bytes () > 0);
  return listener;
}

/* The amplitude of the strongest tone in a band. */
static double
strongest_tone (const MeiroSample *sound, int lowest, int highest)
{
  double strongest = 0;

  for (int hertz = lowest; hertz <= highest; hertz += 20)
    strongest = fmax (strongest, test_tone_level (sound, hertz));
  return strongest;
}

static MeiroSample *
take_recording (GSubprocess *listener)
{
  char *recording;
  gsize size;

  g_subprocess_send_signal (listener, SIGTERM);
  g_subprocess_wait (listener, NULL, NULL);
  g_object_unref (listener);
  g_assert_true (g_file_get_contents (test_path ("heard.raw"), &recording, &size, NULL));
  return g_memdup2 (&(MeiroSample){ (float *) recording, size / sizeof (float) }, sizeof (MeiroSample));
}

MeiroSample *
listener_record (double seconds)
{
  GSubprocess *listener = listener_start ();

  test_wait_until ((double) recorded_bytes () >= seconds * MEIRO_SAMPLE_RATE * sizeof (float));
  return take_recording (listener);
}

Heard
listener_stop (GSubprocess *listener)
{
  g_autoptr (MeiroSample) recording = take_recording (listener);
  Heard heard = { .peak = test_peak (recording) };

  for (gsize start = 0; start + STRETCH <= recording->n_frames; start += STRETCH)
    {
      MeiroSample stretch = { recording->frames + start, STRETCH };
      gboolean has_siren = strongest_tone (&stretch, 180, 420) > 0.05;
      double munch = strongest_tone (&stretch, 840, 1240);

      heard.siren_alone += has_siren && munch < 0.005;
      heard.siren_and_munch += has_siren && munch > 0.03;
    }
  return heard;
}
