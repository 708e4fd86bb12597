/* The sounds of Bricks. The paddle is a wooden clapper. Bricks are bells whose pitch climbs a pentatonic
 * scale with the row, so that a rally plays a tune. The music is pitched below the bells. */
#include "tools/synthesiser/synth.h"

static const SynthVoice lead = { SYNTH_PULSE, 0.22, 1.4 };
static const SynthVoice bell = { SYNTH_TRIANGLE, 0.24, 3.5 };
static const SynthVoice wood = { SYNTH_TRIANGLE, 0.34, 5 };
static const SynthVoice bass = { SYNTH_TRIANGLE, 0.24, 1 };

/* A ball that bounces faster and faster, then a fanfare. */
static void
compose_start (MeiroSample *sound, int variant)
{
  static const double bounces[] = { 0, 0.3, 0.52, 0.68, 0.79, 0.87, 0.93 };

  for (gsize i = 0; i < G_N_ELEMENTS (bounces); i++)
    synth_note (sound, wood, bounces[i], 0.06, 70 + 2 * (double) i, 69 + 2 * (double) i);
  synth_drum (sound, 1, 1);
  synth_tune (sound, lead, 1, 0.1, "G5 E5 A5 B5 E6 - - -");
  synth_tune (sound, bass, 1, 0.1, "E3 - A3 - E3 - - -");
}

static void
compose_paddle (MeiroSample *sound, int variant)
{
  synth_note (sound, wood, 0, 0.11, 65, 62);
  synth_note (sound, (SynthVoice){ SYNTH_NOISE, 0.1, 6 }, 0, 0.03, 110, 100);
}

static void
compose_bounce (MeiroSample *sound, int variant)
{
  synth_note (sound, (SynthVoice){ SYNTH_TRIANGLE, 0.18, 5 }, 0, 0.05, 70, 69);
}

static void
compose_dent (MeiroSample *sound, int variant)
{
  synth_note (sound, (SynthVoice){ SYNTH_SQUARE, 0.13, 5 }, 0, 0.07, 77, 76);
  synth_note (sound, (SynthVoice){ SYNTH_NOISE, 0.14, 5 }, 0, 0.05, 116, 104);
}

static void
compose_break (MeiroSample *sound, int variant)
{
  static const double pitches[] = { 79, 81, 83, 86, 88 };
  double pitch = pitches[variant - 1];

  synth_note (sound, bell, 0, 0.2, pitch, pitch);
  synth_note (sound, (SynthVoice){ SYNTH_FLUTE, 0.05, 5 }, 0, 0.12, pitch + 19, pitch + 19);
}

/* A firework: a thud, and then the crackle. */
static void
compose_explosion (MeiroSample *sound, int variant)
{
  synth_drum (sound, 0.8, 0);
  synth_note (sound, (SynthVoice){ SYNTH_NOISE, 0.2, 4 }, 0, 0.35, 100, 70);
  for (int crack = 0; crack < 5; crack++)
    synth_note (sound, (SynthVoice){ SYNTH_NOISE, 0.07, 5 }, 0.2 + 0.012 * crack * (crack + 2), 0.03, 122,
                118);
}

static void
compose_sprout (MeiroSample *sound, int variant)
{
  synth_tune (sound, (SynthVoice){ SYNTH_FLUTE, 0.16, 1.5 }, 0, 0.045, "D4 G4 B4 E5 A5 -");
}

static void
compose_shot (MeiroSample *sound, int variant)
{
  synth_note (sound, (SynthVoice){ SYNTH_PULSE, 0.12, 3 }, 0, 0.09, 95, 76);
}

static void
compose_harm (MeiroSample *sound, int variant)
{
  synth_tune (sound, (SynthVoice){ SYNTH_SQUARE, 0.16, 1.5 }, 0, 0.08, "B4 A#4 E4 - -");
}

static void
compose_recall (MeiroSample *sound, int variant)
{
  synth_note (sound, (SynthVoice){ SYNTH_FLUTE, 0.18, 1 }, 0, 0.3, 91, 67);
}

static void
compose_ball_lost (MeiroSample *sound, int variant)
{
  synth_note (sound, (SynthVoice){ SYNTH_TRIANGLE, 0.26, 2 }, 0, 0.22, 64, 50);
}

/* Ends before the next ball is served. */
static void
compose_death (MeiroSample *sound, int variant)
{
  synth_drum (sound, 1, 0);
  synth_note (sound, (SynthVoice){ SYNTH_NOISE, 0.16, 3 }, 0, 0.4, 118, 90);
  synth_tune (sound, lead, 0.15, 0.12, "E5 B4 D5 A4 G4 E4 - -");
  synth_tune (sound, bass, 0.15, 0.12, "A3 - G3 - E3 - - -");
}

/* A bouncing tune in a skipping rhythm. */
static void
compose_play_tune (MeiroSample *sound, int variant)
{
  const double beat = 2.0 / 12;

  synth_part (sound, (SynthVoice){ SYNTH_FLUTE, 0.05, 1.6 }, beat,
              "E4 - E4 G4 - A4 B4 - - A4 - G4 "
              "A4 - B4 G4 - E4 D4 - - . . . "
              "E4 - E4 G4 - A4 B4 - D5 B4 - A4 "
              "G4 - A4 E4 - D4 E4 - - . . . "
              "B4 - B4 D5 - B4 A4 - - G4 - A4 "
              "B4 - A4 G4 - E4 G4 - - . . . "
              "A4 - A4 B4 - G4 E4 - G4 D4 - B3 "
              "D4 - E4 G4 - D4 E4 - - . . .");
  synth_part (sound, (SynthVoice){ SYNTH_TRIANGLE, 0.075, 2 }, beat,
              "E2 - . B2 - . E3 - . B2 - . "
              "A2 - . E3 - . D3 - . A2 - B2 "
              "G2 - . D3 - . G3 - . D3 - . "
              "A2 - . B2 - . E3 - . E2 - .");
  synth_rhythm (sound, 0.16, beat, "O.''.'O.''..");
}

const Composition compositions[] = {
  { "bricks-start", MEIRO_SOUND_EFFECT, 1.85, compose_start },
  { "bricks-paddle", MEIRO_SOUND_EFFECT, 0.12, compose_paddle },
  { "bricks-bounce", MEIRO_SOUND_EFFECT, 0.06, compose_bounce },
  { "bricks-dent", MEIRO_SOUND_EFFECT, 0.08, compose_dent },
  { "bricks-break", MEIRO_SOUND_EFFECT, 0.21, compose_break, .n_variants = 5 },
  { "bricks-explosion", MEIRO_SOUND_EFFECT, 0.55, compose_explosion },
  { "bricks-sprout", MEIRO_SOUND_EFFECT, 0.28, compose_sprout },
  { "bricks-shot", MEIRO_SOUND_EFFECT, 0.1, compose_shot },
  { "bricks-harm", MEIRO_SOUND_EFFECT, 0.41, compose_harm },
  { "bricks-recall", MEIRO_SOUND_EFFECT, 0.31, compose_recall },
  { "bricks-ball-lost", MEIRO_SOUND_EFFECT, 0.23, compose_ball_lost },
  { "bricks-death", MEIRO_SOUND_EFFECT, 1.15, compose_death },
  { "bricks-play", MEIRO_SOUND_TUNE, TUNE_LONG_SECONDS, compose_play_tune },
  { NULL },
};
