#include "core/sound/mixer.h"

#include <math.h>
#include <stdatomic.h>

#define QUEUE_LENGTH 64

/* 4 ms, which is enough to take the click off either end of a voice. */
#define FADE_FRAMES 192

/* Above this the sum is bent smoothly toward the ceiling. */
#define KNEE 0.7F
#define CEILING 0.98F

typedef struct
{
  const MeiroSample *sample; /* NULL when the voice is free. */
  gsize position;
  int fade; /* 0 to FADE_FRAMES. */
  gboolean looping;
  gboolean stopping;
} Voice;

typedef struct
{
  const MeiroSample *sample;
  guint era;
} Command;

struct MeiroMixer
{
  /* A ring with one writer and one reader. The counts only ever rise. */
  Command queue[QUEUE_LENGTH];
  atomic_uint n_queued;
  atomic_uint n_taken;

  /* These are states and not commands, so that a full queue cannot leave a siren wailing. */
  const MeiroSample *_Atomic wanted_loop;
  atomic_uint wanted_era; /* Each hush begins a new one. */

  /* The rendering thread's own. */
  const MeiroSample *loop;
  guint era;
  Voice voices[MEIRO_MIXER_VOICES];
};

MeiroMixer *
meiro_mixer_new (void)
{
  return g_new0 (MeiroMixer, 1);
}

void
meiro_mixer_free (MeiroMixer *mixer)
{
  g_free (mixer);
}

void
meiro_mixer_play (MeiroMixer *mixer, const MeiroSample *sample)
{
  guint n_queued = mixer->n_queued;

  if (n_queued - mixer->n_taken == QUEUE_LENGTH)
    return;
  mixer->queue[n_queued % QUEUE_LENGTH] = (Command){ sample, mixer->wanted_era };
  mixer->n_queued = n_queued + 1;
}

void
meiro_mixer_set_loop (MeiroMixer *mixer, const MeiroSample *sample)
{
  mixer->wanted_loop = sample;
}

void
meiro_mixer_hush (MeiroMixer *mixer)
{
  mixer->wanted_loop = NULL;
  mixer->wanted_era++;
}

void
meiro_mixer_skip_waiting (MeiroMixer *mixer)
{
  mixer->n_taken = mixer->n_queued;
}

/* With every voice busy the new sound gives way, because cutting one short would click. */
static gboolean
start_voice (MeiroMixer *mixer, const MeiroSample *sample, gboolean looping)
{
  for (int i = 0; i < MEIRO_MIXER_VOICES; i++)
    if (mixer->voices[i].sample == NULL)
      {
        mixer->voices[i] = (Voice){ .sample = sample, .looping = looping };
        return TRUE;
      }
  return FALSE;
}

static void
stop_voices (MeiroMixer *mixer, gboolean looping)
{
  for (int i = 0; i < MEIRO_MIXER_VOICES; i++)
    mixer->voices[i].stopping |= mixer->voices[i].looping == looping;
}

static void
take_commands (MeiroMixer *mixer)
{
  /* The count is read first, so that no command in hand is from an era not yet seen. */
  guint n_queued = mixer->n_queued;
  guint era = mixer->wanted_era;
  const MeiroSample *loop = mixer->wanted_loop;

  if (era != mixer->era)
    stop_voices (mixer, FALSE);
  mixer->era = era;

  if (loop != mixer->loop)
    {
      stop_voices (mixer, TRUE);
      mixer->loop = loop != NULL && start_voice (mixer, loop, TRUE) ? loop : NULL;
    }

  for (guint i = mixer->n_taken; i != n_queued; i++)
    if (mixer->queue[i % QUEUE_LENGTH].era == era)
      start_voice (mixer, mixer->queue[i % QUEUE_LENGTH].sample, FALSE);
  mixer->n_taken = n_queued;
}

static void
add_voice (Voice *voice, float *frames, gsize n_frames)
{
  for (gsize i = 0; i < n_frames && voice->sample != NULL; i++)
    {
      gsize left = voice->sample->n_frames - voice->position;
      gboolean fading_out = voice->stopping || (!voice->looping && left <= (gsize) voice->fade);

      voice->fade = fading_out ? MAX (voice->fade - 1, 0) : MIN (voice->fade + 1, FADE_FRAMES);
      frames[i] += voice->sample->frames[voice->position] * (float) voice->fade / FADE_FRAMES;
      voice->position = left > 1 ? voice->position + 1 : 0;
      if (voice->fade == 0 || (left == 1 && !voice->looping))
        voice->sample = NULL;
    }
}

static float
limit (float level)
{
  float excess = fabsf (level) - KNEE;

  return excess <= 0 ? level : copysignf (KNEE + (CEILING - KNEE) * tanhf (excess / (CEILING - KNEE)), level);
}

void
meiro_mixer_render (MeiroMixer *mixer, float *frames, gsize n_frames)
{
  take_commands (mixer);
  memset (frames, 0, n_frames * sizeof *frames);
  for (int i = 0; i < MEIRO_MIXER_VOICES; i++)
    add_voice (&mixer->voices[i], frames, n_frames);
  for (gsize i = 0; i < n_frames; i++)
    frames[i] = limit (frames[i]);
}

gboolean
meiro_mixer_is_sounding (const MeiroMixer *mixer)
{
  for (int i = 0; i < MEIRO_MIXER_VOICES; i++)
    if (mixer->voices[i].sample != NULL)
      return TRUE;
  return FALSE;
}
