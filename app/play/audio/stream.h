/* The one PortAudio stream. Opening and closing it can block indefinitely. */
#pragma once

#include "core/sound/mixer.h"

#include <stdatomic.h>

typedef struct
{
  MeiroMixer *mixer;
  atomic_bool muted;
  _Atomic gint64 last_mixed; /* When the mixer was last known to be up to date. */

  void *handle;
  atomic_bool closing;
  float volume; /* Used only by the callback. It ramps, so that muting does not click. */
} MeiroStream;

/* Call once, on the thread that makes the calls below. It cannot see files that other threads open later. */
void meiro_stream_silence_thread (void);

/* The names of the output devices. While the stream is open, the list is as it was at opening. */
GStrv meiro_stream_list_devices (void);

typedef enum
{
  MEIRO_STREAM_FAILED,
  MEIRO_STREAM_OPENED,
  MEIRO_STREAM_FELL_BACK /* It is open, but on the default device. */
} MeiroStreamResult;

/* An empty name means the default device. */
MeiroStreamResult meiro_stream_open (MeiroStream *stream, const char *device);
gboolean meiro_stream_is_alive (MeiroStream *stream);
void meiro_stream_close (MeiroStream *stream);
