#include "app/play/audio/stream.h"

#include <alsa/asoundlib.h>
#include <fcntl.h>
#include <portaudio.h>
#include <unistd.h>

#define FRAMES_PER_BUFFER 256
#define LATENCY_SECONDS 0.02
#define VOLUME_STEP (1.0F / FRAMES_PER_BUFFER)

/* After a longer stall than this, queued sounds are dropped, or they would all play at once. */
#define STALE_MICROSECONDS (700 * G_TIME_SPAN_MILLISECOND)

/* Enough for the sound to have faded and left the device. */
#define DRAIN_MILLISECONDS 60

/* ALSA, JACK and PortAudio all print to standard error, and PortAudio has no hook to stop it. So this thread
 * unshares its descriptor table, which their threads inherit, and redirects standard error to /dev/null. It
 * unshares by closing an empty range, because a sandbox allows that call. */
void
meiro_stream_silence_thread (void)
{
  if (close_range (G_MAXUINT, G_MAXUINT, CLOSE_RANGE_UNSHARE) != 0)
    return;

  int null_fd = open ("/dev/null", O_WRONLY | O_CLOEXEC);

  if (null_fd < 0)
    return;
  dup2 (null_fd, STDERR_FILENO);
  close (null_fd);
}

static int
fill_buffer (const void *input, void *output, unsigned long n_frames, const PaStreamCallbackTimeInfo *time,
             PaStreamCallbackFlags flags, void *data)
{
  MeiroStream *stream = data;
  float *frames = output;
  float step = stream->muted || stream->closing ? -VOLUME_STEP : VOLUME_STEP;
  gint64 now = g_get_monotonic_time ();

  if (now - atomic_exchange (&stream->last_mixed, now) > STALE_MICROSECONDS)
    meiro_mixer_skip_waiting (stream->mixer);
  meiro_mixer_render (stream->mixer, frames, n_frames);
  for (gsize i = 0; i < n_frames; i++)
    {
      stream->volume = CLAMP (stream->volume + step, 0, 1);
      frames[i] *= stream->volume;
    }
  return paContinue;
}

/* PortAudio 19.6 ends the program with a failed assertion when ALSA's configuration is missing, or names no
 * default device. */
static gboolean
initialise (void)
{
  snd_config_t *configuration;

  if (snd_config_update_ref (&configuration) < 0)
    return FALSE;

  gboolean has_default = snd_config_search (configuration, "pcm.default", NULL) == 0;

  snd_config_unref (configuration);
  return has_default && Pa_Initialize () == paNoError;
}

/* NULL for a device that cannot play. */
static char *
name_of (PaDeviceIndex device)
{
  const PaDeviceInfo *info = Pa_GetDeviceInfo (device);

  return info->maxOutputChannels > 0 ? g_utf8_make_valid (info->name, -1) : NULL;
}

static PaDeviceIndex
find_device (const char *wanted)
{
  for (PaDeviceIndex device = 0; device < Pa_GetDeviceCount (); device++)
    {
      g_autofree char *name = name_of (device);

      if (g_strcmp0 (name, wanted) == 0)
        return device;
    }
  return paNoDevice;
}

GStrv
meiro_stream_list_devices (void)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  if (!initialise ())
    return g_strv_builder_end (names);
  for (PaDeviceIndex device = 0; device < Pa_GetDeviceCount (); device++)
    {
      g_autofree char *name = name_of (device);

      if (name != NULL && find_device (name) == device)
        g_strv_builder_add (names, name);
    }
  Pa_Terminate ();
  return g_strv_builder_end (names);
}

static gboolean
start (MeiroStream *stream, PaDeviceIndex device)
{
  PaStreamParameters output = {
    .device = device, .channelCount = 1, .sampleFormat = paFloat32, .suggestedLatency = LATENCY_SECONDS
  };

  stream->volume = 0;
  stream->closing = FALSE;
  if (device == paNoDevice
      || Pa_OpenStream (&stream->handle, NULL, &output, MEIRO_SAMPLE_RATE, FRAMES_PER_BUFFER, paNoFlag,
                        fill_buffer, stream)
             != paNoError)
    return FALSE;
  if (Pa_StartStream (stream->handle) == paNoError)
    return TRUE;
  Pa_CloseStream (stream->handle);
  return FALSE;
}

/* PortAudio scans for devices only when it is initialised, so initialise it on every open. */
MeiroStreamResult
meiro_stream_open (MeiroStream *stream, const char *device)
{
  gboolean is_chosen = device[0] != '\0';

  if (!initialise ())
    return MEIRO_STREAM_FAILED;
  if (is_chosen && start (stream, find_device (device)))
    return MEIRO_STREAM_OPENED;
  if (start (stream, Pa_GetDefaultOutputDevice ()))
    return is_chosen ? MEIRO_STREAM_FELL_BACK : MEIRO_STREAM_OPENED;
  Pa_Terminate ();
  return MEIRO_STREAM_FAILED;
}

gboolean
meiro_stream_is_alive (MeiroStream *stream)
{
  return Pa_IsStreamActive (stream->handle) == 1;
}

void
meiro_stream_close (MeiroStream *stream)
{
  stream->closing = TRUE;
  Pa_Sleep (DRAIN_MILLISECONDS);
  Pa_StopStream (stream->handle);
  Pa_CloseStream (stream->handle);
  Pa_Terminate ();
}
