/* From an event being handed to the sound player until its sound is in the buffer that PortAudio asked for.
 */
#include "app/play/audio/speaker.h"
#include "app/window/installation.h"
#include "core/games/noughts/rules/state.h"
#include "tests/bench/measuring.h"
#include "tests/support/ui/driver.h"

#include <dlfcn.h>
#include <portaudio.h>
#include <stdatomic.h>
#include <stdio.h>

#define N_EVENTS 100
#define TARGET_MILLISECONDS 30

static PaStreamCallback *fill_buffer;
static _Atomic double device_seconds;
static _Atomic gint64 first_sound; /* When a buffer first held any, since this was last zeroed. */
static _Atomic gint64 last_silence;

static int
watch_buffer (const void *input, void *output, unsigned long n_frames, const PaStreamCallbackTimeInfo *time,
              PaStreamCallbackFlags flags, void *data)
{
  int result = fill_buffer (input, output, n_frames, time, flags, data);
  gboolean is_silent = TRUE;

  for (gsize i = 0; i < n_frames; i++)
    is_silent &= ((const float *) output)[i] == 0;
  if (is_silent)
    last_silence = g_get_monotonic_time ();
  else if (first_sound == 0)
    first_sound = g_get_monotonic_time ();
  return result;
}

/* The speaker's call lands here, on its way to the library. */
PaError
Pa_OpenStream (PaStream **stream, const PaStreamParameters *inputParameters,
               const PaStreamParameters *outputParameters, double sampleRate, unsigned long framesPerBuffer,
               PaStreamFlags streamFlags, PaStreamCallback *streamCallback, void *userData)
{
  typeof (Pa_OpenStream) *open_stream = dlsym (RTLD_NEXT, "Pa_OpenStream");
  PaError result = open_stream (stream, inputParameters, outputParameters, sampleRate, framesPerBuffer,
                                streamFlags, watch_buffer, userData);

  fill_buffer = streamCallback;
  if (result == paNoError)
    device_seconds = Pa_GetStreamInfo (*stream)->outputLatency;
  return result;
}

static double
time_event (MeiroSoundPlayer *sound_player, const MeiroSession *session)
{
  static const MeiroEvents mark = { 1, { { NOUGHTS_EVENT_MARK } } };
  gint64 hushed = g_get_monotonic_time ();

  meiro_sound_player_stop_all (sound_player);
  test_wait_until (last_silence > hushed);
  /* So that events fall at any moment between two buffers. */
  g_usleep (g_test_rand_int_range (20000, 40000));
  first_sound = 0;

  gint64 start = g_get_monotonic_time ();

  meiro_sound_player_follow (sound_player, session, &mark);
  test_wait_until (first_sound != 0);
  return (double) (first_sound - start) / 1000;
}

static void
measure (void)
{
  if (!ui_has_desktop ())
    return;

  g_autoptr (GSettings) preferences = meiro_installation_open_preferences ();
  g_autoptr (MeiroSpeaker) speaker = meiro_speaker_new (preferences);
  g_autoptr (MeiroSession) session = test_session ("...\n...\n...\n[Level]\ngame=noughts\n");
  MeiroSoundPlayer *sound_player = meiro_speaker_get_sound_player (speaker);
  double times[N_EVENTS];

  /* The tune is still mixed, but any sample that is not zero is the event's. */
  g_settings_set_int (preferences, "music-volume", 0);
  meiro_speaker_hold (speaker);
  test_wait_until (meiro_sound_player_get_sound (sound_player, "noughts-mark-1") != NULL);
  for (int i = 0; i < N_EVENTS; i++)
    times[i] = time_event (sound_player, session);
  meiro_speaker_release (speaker);

  printf ("# an event to its sound leaving the mixer: median %.1f ms, slowest of %d %.1f ms, target %d ms\n",
          bench_percentile (times, N_EVENTS, 50), N_EVENTS, bench_percentile (times, N_EVENTS, 100),
          TARGET_MILLISECONDS);
  printf ("# the device's own latency, as PortAudio reports it: %.1f ms\n", 1000 * device_seconds);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/sound/latency", measure);
  return test_run ();
}
