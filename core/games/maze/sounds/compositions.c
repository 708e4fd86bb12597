/* The maze's sounds. The tunes use a festival flute's five notes: D, E, G, A and B. The sirens are pitched
 * low and the munches high, so that neither masks the other. */
#include "core/games/maze/sounds/tunes.h"

#include <math.h>

static const SynthVoice lead = { SYNTH_PULSE, 0.24, 1.2 };
static const SynthVoice bass = { SYNTH_TRIANGLE, 0.24, 1 };

static void
compose_start (MeiroSample *sound, int variant)
{
  const double beat = 0.115;

  synth_tune (sound, lead, 0, beat, "A4 - D5 E5 G5 - E5 D5 E5 G5 A5 B5 A5 - D6 -");
  synth_tune (sound, bass, 0, beat, "D3 - . D3 G3 - . G3 E3 - . E3 A3 - D3 -");
  for (int bar = 0; bar < 4; bar++)
    synth_drum (sound, 1, bar * 4 * beat);
  synth_drum (sound, 1, 14 * beat);
}

static void
compose_munch (MeiroSample *sound, int variant)
{
  double pitch = variant == 1 ? 86 : 81;

  synth_note (sound, (SynthVoice){ SYNTH_SQUARE, 0.2, 2.5 }, 0, 0.08, pitch + 1, pitch - 1);
}

static void
compose_pellet (MeiroSample *sound, int variant)
{
  synth_drum (sound, 1, 0);
  synth_note (sound, lead, 0, 0.22, 62, 86);
}

static double
wail (double place)
{
  return 2.5 * sin (2 * G_PI * place) + 0.3 * sin (10 * G_PI * place);
}

static void
compose_siren (MeiroSample *sound, int variant)
{
  /* Each stage is higher and quicker. */
  sound->n_frames = sound->n_frames * (11 - variant) / 10;
  synth_drone (sound, (SynthVoice){ SYNTH_FLUTE, 0.1, 0 }, 55 + 2 * variant, wail);
}

static double
shiver (double place)
{
  static const int steps[] = { 0, 7, 12, 7, 2, 9, 14, 9 };

  return steps[(int) (place * 8)];
}

static void
compose_fright (MeiroSample *sound, int variant)
{
  synth_drone (sound, (SynthVoice){ SYNTH_TRIANGLE, 0.15, 0 }, 55, shiver);
}

static double
scurry (double place)
{
  return 6 * fabs (sin (G_PI * place)) + 1.5 * sin (8 * G_PI * place);
}

static void
compose_eyes (MeiroSample *sound, int variant)
{
  synth_drone (sound, (SynthVoice){ SYNTH_FLUTE, 0.08, 0 }, 86, scurry);
}

static void
compose_ghost_eaten (MeiroSample *sound, int variant)
{
  synth_note (sound, (SynthVoice){ SYNTH_NOISE, 0.3, 3 }, 0, 0.18, 84, 120);
  synth_tune (sound, lead, 0.02, 0.05, "D4 A4 D5 G5 B5 E6 - - -");
}

/* A hit, a second of silence, and then the lantern folds. */
static void
compose_death (MeiroSample *sound, int variant)
{
  synth_drum (sound, 1, 0);
  synth_note (sound, lead, 0, 0.25, 69, 57);
  synth_tune (sound, lead, 1, 0.11, "B5 G5 A5 E5 G5 D5 E5 B4 A4 - -");
  synth_tune (sound, bass, 1, 0.11, "G3 - - - E3 - - - D3 - -");
  synth_note (sound, (SynthVoice){ SYNTH_NOISE, 0.3, 4 }, 2.1, 0.5, 118, 80);
}

/* Down into one portal, and up out of the other. A ghost's is lower and softer. */
static void
compose_portal (MeiroSample *sound, int variant)
{
  SynthVoice voice = { SYNTH_FLUTE, variant == 1 ? 0.3 : 0.12, 1 };
  double pitch = variant == 1 ? 74 : 62;

  synth_note (sound, voice, 0, 0.12, pitch + 12, pitch - 7);
  synth_note (sound, voice, 0.1, 0.24, pitch - 7, pitch + 19);
}

static void
compose_key (MeiroSample *sound, int variant)
{
  synth_tune (sound, (SynthVoice){ SYNTH_TRIANGLE, 0.34, 2 }, 0, 0.06, "A5 D6 E6 A6 - -");
}

/* The key, and then a bolt that slides and drops. */
static void
compose_unlock (MeiroSample *sound, int variant)
{
  compose_key (sound, variant);
  synth_note (sound, (SynthVoice){ SYNTH_NOISE, 0.2, 1 }, 0.32, 0.12, 90, 104);
  synth_drum (sound, 1, 0.45);
}

static double
trudge (double place)
{
  return -3 * fabs (sin (2 * G_PI * place));
}

static void
compose_slow (MeiroSample *sound, int variant)
{
  synth_drone (sound, (SynthVoice){ SYNTH_TRIANGLE, 0.17, 0 }, 50, trudge);
}

static double
race (double place)
{
  static const int steps[] = { 0, 5, 7, 12 };

  return steps[(int) (place * 8) % 4];
}

static void
compose_fast (MeiroSample *sound, int variant)
{
  synth_drone (sound, (SynthVoice){ SYNTH_PULSE, 0.07, 0 }, 74, race);
}

static double
whirr (double place)
{
  return 1.2 * sin (8 * G_PI * place);
}

static void
compose_one_way (MeiroSample *sound, int variant)
{
  synth_drone (sound, (SynthVoice){ SYNTH_FLUTE, 0.11, 0 }, 69, whirr);
}

const Composition compositions[] = {
  { "start", MEIRO_SOUND_EFFECT, 1.9, compose_start },
  { "munch", MEIRO_SOUND_EFFECT, 0.09, compose_munch, .n_variants = 2 },
  { "pellet", MEIRO_SOUND_EFFECT, 0.23, compose_pellet },
  { "siren", MEIRO_SOUND_LOOP, 0.8, compose_siren, .n_variants = 5 },
  { "fright", MEIRO_SOUND_LOOP, 0.56, compose_fright },
  { "eyes", MEIRO_SOUND_LOOP, 0.36, compose_eyes },
  { "slow", MEIRO_SOUND_LOOP, 0.6, compose_slow },
  { "fast", MEIRO_SOUND_LOOP, 0.32, compose_fast },
  { "one-way", MEIRO_SOUND_LOOP, 0.24, compose_one_way },
  { "portal", MEIRO_SOUND_EFFECT, 0.36, compose_portal, .n_variants = 2 },
  { "key", MEIRO_SOUND_EFFECT, 0.4, compose_key },
  { "unlock", MEIRO_SOUND_EFFECT, 0.8, compose_unlock },
  { "ghost-eaten", MEIRO_SOUND_EFFECT, 0.5, compose_ghost_eaten },
  { "death", MEIRO_SOUND_EFFECT, 2.65, compose_death },
  { "intermission-1", MEIRO_SOUND_TUNE, TUNE_SHORT_SECONDS, compose_chase },
  { "intermission-2", MEIRO_SOUND_TUNE, TUNE_SHORT_SECONDS, compose_tiptoe },
  { "intermission-3", MEIRO_SOUND_TUNE, TUNE_SHORT_SECONDS, compose_festival },
  { "play", MEIRO_SOUND_TUNE, TUNE_LONG_SECONDS, compose_play },
  { NULL },
};
