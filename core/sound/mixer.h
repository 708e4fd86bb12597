/* Sums sounds into a buffer.
 *
 * One thread gives the commands and another may render. Rendering never locks, allocates or logs, so it can
 * be an audio callback. Samples must outlive the rendering. */
#pragma once

#include "core/sound/sample.h"

#define MEIRO_MIXER_VOICES 32

typedef struct MeiroMixer MeiroMixer;

MeiroMixer *meiro_mixer_new (void);
void meiro_mixer_free (MeiroMixer *mixer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroMixer, meiro_mixer_free)

/* Commands. They never wait: when nobody renders, sounds are dropped. */
void meiro_mixer_play (MeiroMixer *mixer, const MeiroSample *sample);
/* Crossfades to a new background loop. NULL is none. */
void meiro_mixer_set_loop (MeiroMixer *mixer, const MeiroSample *sample);
/* The same for music, which has a volume of its own. */
void meiro_mixer_set_tune (MeiroMixer *mixer, const MeiroSample *sample);
/* In per cent. They start at 100, and change smoothly. */
void meiro_mixer_set_volumes (MeiroMixer *mixer, int effects, int music);
/* Fades out all playing sounds, drops the queued ones, and begins a new era. */
void meiro_mixer_stop_all (MeiroMixer *mixer);

/* An era is the time between two stops. A sample can be freed once the last era that used it has finished. */
guint meiro_mixer_get_era (const MeiroMixer *mixer);
gboolean meiro_mixer_has_finished_era (const MeiroMixer *mixer, guint era);

/* For the rendering thread. Frames stay within -1 and 1. */
void meiro_mixer_render (MeiroMixer *mixer, float *frames, gsize n_frames);
/* Drops sounds that were queued while nothing was rendering, since they would now be late. */
void meiro_mixer_skip_waiting (MeiroMixer *mixer);
gboolean meiro_mixer_is_sounding (const MeiroMixer *mixer);
