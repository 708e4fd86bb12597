/* Every turn plays a few sounds, so the common ones are short and soft. The tune is unobtrusive. */
#include "tools/synthesiser/synth.h"

static const SynthVoice bell = { SYNTH_TRIANGLE, 0.22, 3 };

static void
add_noise (MeiroSample *sound, double level, double start, double length, double first_pitch,
           double last_pitch)
{
  synth_note (sound, (SynthVoice){ SYNTH_NOISE, level, 3 }, start, length, first_pitch, last_pitch);
}

static void
compose_step (MeiroSample *sound, int variant)
{
  synth_note (sound, (SynthVoice){ SYNTH_TRIANGLE, 0.16, 4 }, 0, 0.05, 74, 76);
  add_noise (sound, 0.04, 0, 0.06, 124, 120);
}

static void
compose_bump (MeiroSample *sound, int variant)
{
  synth_note (sound, (SynthVoice){ SYNTH_SQUARE, 0.14, 4 }, 0, 0.1, 47, 40);
}

/* The more cells catch fire at once, the higher the chime. */
static void
compose_catch (MeiroSample *sound, int variant)
{
  static const char *const chimes[] = { "G5 -", "B5 D6 -", "D6 G6 B6 -" };

  add_noise (sound, 0.07 + 0.02 * variant, 0, 0.2, 96, 116);
  synth_tune (sound, (SynthVoice){ SYNTH_TRIANGLE, 0.1, 3 }, 0.01, 0.05, chimes[variant - 1]);
}

static void
compose_hiss (MeiroSample *sound, int variant)
{
  add_noise (sound, 0.14, 0, 0.45, 118, 127);
  synth_tune (sound, (SynthVoice){ SYNTH_PULSE, 0.14, 2 }, 0, 0.08, "E6 . E6");
}

static void
add_burst (MeiroSample *sound, double level, double start)
{
  synth_drum (sound, level, start);
  add_noise (sound, 0.25 * level, start, 0.6, 100, 64);
  for (int crackle = 0; crackle < 6; crackle++)
    add_noise (sound, 0.1 * level, start + 0.3 + 0.035 * crackle + 0.008 * crackle * crackle, 0.025, 122,
               122);
}

static void
compose_blast (MeiroSample *sound, int variant)
{
  add_burst (sound, 1, 0);
}

static void
compose_tide (MeiroSample *sound, int variant)
{
  synth_note (sound, (SynthVoice){ SYNTH_FLUTE, 0.13, 3 }, 0, 0.16, 50, 59);
  add_noise (sound, 0.04, 0.03, 0.3, 84, 100);
}

static void
compose_moon (MeiroSample *sound, int variant)
{
  synth_tune (sound, bell, 0, 0.11, "E6 B5 G6 D6 B6 - - -");
}

static void
compose_douse (MeiroSample *sound, int variant)
{
  add_noise (sound, 0.28, 0, 0.7, 122, 88);
  synth_tune (sound, (SynthVoice){ SYNTH_FLUTE, 0.18, 1.5 }, 0.25, 0.14, "B4 A4 G4 E4 D4 - -");
}

/* A whistle as the rocket climbs, and then its bursts. */
static void
compose_launch (MeiroSample *sound, int variant)
{
  synth_note (sound, (SynthVoice){ SYNTH_FLUTE, 0.14, 0.6 }, 0, 0.45, 81, 100);
  add_burst (sound, 0.8, 0.45);
  add_burst (sound, 0.5, 0.85);
  add_burst (sound, 0.6, 1.45);
  synth_tune (sound, (SynthVoice){ SYNTH_PULSE, 0.15, 1.2 }, 0.55, 0.12,
              "D5 G5 A5 B5 - A5 B5 D6 - E6 G6 - - - -");
}

/* A boat song with six beats to the bar. Each line of notes is one bar of two seconds. */
static void
compose_play (MeiroSample *sound, int variant)
{
  const double beat = 2.0 / 6;

  synth_tune (sound, (SynthVoice){ SYNTH_FLUTE, 0.05, 1.6 }, 0, beat,
              "E5 - - B4 - D5 "
              "E5 - G5 E5 - . "
              "A4 - B4 D5 - B4 "
              "A4 - - - . . "
              "G4 - A4 B4 - E5 "
              "D5 - B4 G5 - . "
              "A5 G5 E5 D5 - B4 "
              "E5 - - - . .");
  synth_tune (sound, (SynthVoice){ SYNTH_TRIANGLE, 0.06, 2.5 }, 0, beat,
              "E3 B3 E4 E3 B3 . "
              "E3 B3 G4 E3 B3 . "
              "D3 A3 D4 D3 A3 . "
              "A2 E3 A3 A2 E3 . "
              "G2 D3 B3 G2 D3 . "
              "G2 D3 G3 B2 G3 . "
              "A2 E3 A3 D3 A3 . "
              "E3 B3 E4 B3 E3 .");
}

const Composition compositions[] = {
  { "fuse-step", MEIRO_SOUND_EFFECT, 0.07, compose_step },
  { "fuse-bump", MEIRO_SOUND_EFFECT, 0.11, compose_bump },
  { "fuse-catch", MEIRO_SOUND_EFFECT, 0.22, compose_catch, .n_variants = 3 },
  { "fuse-hiss", MEIRO_SOUND_EFFECT, 0.46, compose_hiss },
  { "fuse-blast", MEIRO_SOUND_EFFECT, 0.8, compose_blast },
  { "fuse-tide", MEIRO_SOUND_EFFECT, 0.35, compose_tide },
  { "fuse-moon", MEIRO_SOUND_EFFECT, 0.9, compose_moon },
  { "fuse-douse", MEIRO_SOUND_EFFECT, 1.25, compose_douse },
  { "fuse-launch", MEIRO_SOUND_EFFECT, 2.4, compose_launch },
  { "fuse-play", MEIRO_SOUND_TUNE, 16, compose_play },
  { NULL },
};
