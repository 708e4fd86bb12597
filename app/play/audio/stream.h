/* The one PortAudio stream. Opening and closing it can block for as long as the device likes. */
#pragma once

#include "core/sound/mixer.h"

#include <stdatomic.h>

typedef struct
{
  MeiroMixer *mixer;
  atomic_bool muted;
  _Atomic gint64 last_heard; /* When the mixer was last known to be up to date. */

  void *handle;
  atomic_bool closing;
  float volume; /* The callback's own. It glides, so that muting does not click. */
} MeiroStream;

/* Once, on the thread that makes the calls below. Files opened elsewhere afterwards are unknown to it. */
void meiro_stream_silence_thread (void);

/* The names of the devices that can play. While the stream is open, they are those of when it was opened. */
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
