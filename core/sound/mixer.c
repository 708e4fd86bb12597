#include "core/sound/mixer.h"

#include <math.h>
#include <stdatomic.h>

#define QUEUE_LENGTH 64

/* 4 ms, which is enough to take the click off either end of a voice. */
#define FADE_FRAMES 192

/* A volume takes 20 ms to cross its whole range. */
#define RAMP_STEP (50.0F / MEIRO_SAMPLE_RATE)

/* Above this level the sum is soft-clipped toward the ceiling. */
#define KNEE 0.7F
#define CEILING 0.98F

typedef enum
{
  EFFECTS,
  MUSIC,
  N_BUSES
} BusId;

/* Voices that share a volume, of which one may loop. */
typedef struct
{
  /* These are states and not commands, so that a full queue cannot leave a loop playing. */
  const MeiroSample *_Atomic wanted_loop;
  atomic_int wanted_percent;

  /* Used only by the rendering thread. */
  const MeiroSample *loop;
  float gain;
} Bus;

typedef struct
{
  const MeiroSample *sample; /* NULL when the voice is free. */
  BusId bus;
  guint era;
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

  Bus buses[N_BUSES];
  atomic_uint wanted_era; /* Incremented by meiro_mixer_stop_all(). */
  atomic_uint oldest_era; /* Of the voices that are sounding. */

  /* Used only by the rendering thread. */
  guint era;
  Voice voices[MEIRO_MIXER_VOICES];
};

MeiroMixer *
meiro_mixer_new (void)
{
  MeiroMixer *mixer = g_new0 (MeiroMixer, 1);

  meiro_mixer_set_volumes (mixer, 100, 100);
  return mixer;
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
  mixer->buses[EFFECTS].wanted_loop = sample;
}

void
meiro_mixer_set_tune (MeiroMixer *mixer, const MeiroSample *sample)
{
  mixer->buses[MUSIC].wanted_loop = sample;
}

void
meiro_mixer_set_volumes (MeiroMixer *mixer, int effects, int music)
{
  mixer->buses[EFFECTS].wanted_percent = effects;
  mixer->buses[MUSIC].wanted_percent = music;
}

void
meiro_mixer_stop_all (MeiroMixer *mixer)
{
  meiro_mixer_set_loop (mixer, NULL);
  meiro_mixer_set_tune (mixer, NULL);
  mixer->wanted_era++;
}

guint
meiro_mixer_get_era (const MeiroMixer *mixer)
{
  return mixer->wanted_era;
}

gboolean
meiro_mixer_has_finished_era (const MeiroMixer *mixer, guint era)
{
  return mixer->oldest_era > era;
}

void
meiro_mixer_skip_waiting (MeiroMixer *mixer)
{
  mixer->n_taken = mixer->n_queued;
}

/* If every voice is busy the new sound is dropped, because cutting one short would click. */
static gboolean
start_voice (MeiroMixer *mixer, BusId bus, const MeiroSample *sample, gboolean looping)
{
  for (int i = 0; i < MEIRO_MIXER_VOICES; i++)
    if (mixer->voices[i].sample == NULL)
      {
        mixer->voices[i] = (Voice){ .sample = sample, .bus = bus, .era = mixer->era, .looping = looping };
        return TRUE;
      }
  return FALSE;
}

static void
change_loop (MeiroMixer *mixer, BusId bus)
{
  const MeiroSample *loop = mixer->buses[bus].wanted_loop;

  if (loop == mixer->buses[bus].loop)
    return;
  for (int i = 0; i < MEIRO_MIXER_VOICES; i++)
    mixer->voices[i].stopping |= mixer->voices[i].looping && mixer->voices[i].bus == bus;
  mixer->buses[bus].loop = loop != NULL && start_voice (mixer, bus, loop, TRUE) ? loop : NULL;
}

static void
take_commands (MeiroMixer *mixer)
{
  /* Read the count first, so that no command taken is from an era later than `era`. */
  guint n_queued = mixer->n_queued;
  guint era = mixer->wanted_era;

  if (era != mixer->era)
    {
      for (int i = 0; i < MEIRO_MIXER_VOICES; i++)
        mixer->voices[i].stopping = TRUE;
      mixer->buses[EFFECTS].loop = mixer->buses[MUSIC].loop = NULL;
      mixer->era = era;
    }
  change_loop (mixer, EFFECTS);
  change_loop (mixer, MUSIC);

  for (guint i = mixer->n_taken; i != n_queued; i++)
    if (mixer->queue[i % QUEUE_LENGTH].era == era)
      start_voice (mixer, EFFECTS, mixer->queue[i % QUEUE_LENGTH].sample, FALSE);
  mixer->n_taken = n_queued;
}

/* Squared, so that equal steps of a slider sound about equal. */
static float
wanted_gain (const Bus *bus)
{
  float volume = (float) bus->wanted_percent / 100;

  return volume * volume;
}

static float
ramp (float gain, float goal, gsize n_frames)
{
  float reach = RAMP_STEP * (float) n_frames;

  return CLAMP (goal, gain - reach, gain + reach);
}

static void
add_voice (Voice *voice, float gain, float goal, float *frames, gsize n_frames)
{
  for (gsize i = 0; i < n_frames && voice->sample != NULL; i++)
    {
      gsize left = voice->sample->n_frames - voice->position;
      gboolean fading_out = voice->stopping || (!voice->looping && left <= (gsize) voice->fade);

      voice->fade = fading_out ? MAX (voice->fade - 1, 0) : MIN (voice->fade + 1, FADE_FRAMES);
      frames[i] +=
          voice->sample->frames[voice->position] * ramp (gain, goal, i) * (float) voice->fade / FADE_FRAMES;
      voice->position = left > 1 ? voice->position + 1 : 0;
      if (voice->fade == 0 || (left == 1 && !voice->looping))
        voice->sample = NULL;
    }
}

static float
soft_clip (float level)
{
  float excess = fabsf (level) - KNEE;

  return excess <= 0 ? level : copysignf (KNEE + (CEILING - KNEE) * tanhf (excess / (CEILING - KNEE)), level);
}

static void
add_bus (MeiroMixer *mixer, BusId id, float *frames, gsize n_frames)
{
  Bus *bus = &mixer->buses[id];
  float goal = wanted_gain (bus);

  for (int i = 0; i < MEIRO_MIXER_VOICES; i++)
    if (mixer->voices[i].bus == id)
      add_voice (&mixer->voices[i], bus->gain, goal, frames, n_frames);
  bus->gain = ramp (bus->gain, goal, n_frames);
}

static guint
find_oldest_era (const MeiroMixer *mixer)
{
  guint era = mixer->era;

  for (int i = 0; i < MEIRO_MIXER_VOICES; i++)
    if (mixer->voices[i].sample != NULL)
      era = MIN (era, mixer->voices[i].era);
  return era;
}

void
meiro_mixer_render (MeiroMixer *mixer, float *frames, gsize n_frames)
{
  /* In silence there is no click to avoid, and a ramp would start the first sound at the old volume. */
  if (!meiro_mixer_is_sounding (mixer))
    for (BusId bus = 0; bus < N_BUSES; bus++)
      mixer->buses[bus].gain = wanted_gain (&mixer->buses[bus]);

  take_commands (mixer);
  memset (frames, 0, n_frames * sizeof *frames);
  add_bus (mixer, EFFECTS, frames, n_frames);
  add_bus (mixer, MUSIC, frames, n_frames);
  mixer->oldest_era = find_oldest_era (mixer);
  for (gsize i = 0; i < n_frames; i++)
    frames[i] = soft_clip (frames[i]);
}

gboolean
meiro_mixer_is_sounding (const MeiroMixer *mixer)
{
  for (int i = 0; i < MEIRO_MIXER_VOICES; i++)
    if (mixer->voices[i].sample != NULL)
      return TRUE;
  return FALSE;
}
