#include "app/play/stream.h"

#include <fcntl.h>
#include <portaudio.h>
#include <unistd.h>

#define FRAMES_PER_BUFFER 256
#define LATENCY_SECONDS 0.02
#define VOLUME_STEP (1.0F / FRAMES_PER_BUFFER)

/* After a longer silence than this, waiting sounds would come as one stale burst. */
#define STALE_MICROSECONDS (700 * G_TIME_SPAN_MILLISECOND)

/* Enough for a hush to have faded and left the device. */
#define DRAIN_MILLISECONDS 60

/* ALSA, JACK and PortAudio all complain on standard error, and PortAudio has no hook to stop it. So this
 * thread takes a table of files of its own, which the threads that they start inherit, and leads that one
 * file nowhere. Closing an empty range is the way to ask for the table that a sandbox allows. */
void
meiro_stream_silence_thread (void)
{
  if (close_range (G_MAXUINT, G_MAXUINT, CLOSE_RANGE_UNSHARE) != 0)
    return;

  int nowhere = open ("/dev/null", O_WRONLY | O_CLOEXEC);

  if (nowhere < 0)
    return;
  dup2 (nowhere, STDERR_FILENO);
  close (nowhere);
}

static int
fill_buffer (const void *input, void *output, unsigned long n_frames, const PaStreamCallbackTimeInfo *time,
             PaStreamCallbackFlags flags, void *data)
{
  MeiroStream *stream = data;
  float *frames = output;
  float step = stream->muted ? -VOLUME_STEP : VOLUME_STEP;
  gint64 now = g_get_monotonic_time ();

  if (now - atomic_exchange (&stream->last_heard, now) > STALE_MICROSECONDS)
    meiro_mixer_skip_waiting (stream->mixer);
  meiro_mixer_render (stream->mixer, frames, n_frames);
  for (gsize i = 0; i < n_frames; i++)
    {
      stream->volume = CLAMP (stream->volume + step, 0, 1);
      frames[i] *= stream->volume;
    }
  return paContinue;
}

static gboolean
start (MeiroStream *stream)
{
  PaStreamParameters output = { .device = Pa_GetDefaultOutputDevice (),
                                .channelCount = 1,
                                .sampleFormat = paFloat32,
                                .suggestedLatency = LATENCY_SECONDS };

  stream->volume = 0;
  return output.device != paNoDevice
         && Pa_OpenStream (&stream->handle, NULL, &output, MEIRO_SAMPLE_RATE, FRAMES_PER_BUFFER, paNoFlag,
                           fill_buffer, stream)
                == paNoError
         && Pa_StartStream (stream->handle) == paNoError;
}

/* PortAudio lists the devices only when it is initialised, so that is done for each opening. */
gboolean
meiro_stream_open (MeiroStream *stream)
{

  if (Pa_Initialize () != paNoError)
    return FALSE;
  if (start (stream))
    return TRUE;
  Pa_Terminate ();
  return FALSE;
}

gboolean
meiro_stream_is_alive (MeiroStream *stream)
{
  return Pa_IsStreamActive (stream->handle) == 1;
}

void
meiro_stream_close (MeiroStream *stream)
{
  Pa_Sleep (DRAIN_MILLISECONDS);
  Pa_StopStream (stream->handle);
  Pa_CloseStream (stream->handle);
  Pa_Terminate ();
}
