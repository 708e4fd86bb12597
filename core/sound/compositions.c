/* The sounds that games share. The build runs this with the synthesiser, and bundles what it writes. */
#include "tools/synthesiser/synth.h"

#define EIGHTH 0.25

static const SynthVoice lead = { SYNTH_PULSE, 0.24, 1.2 };
static const SynthVoice bell = { SYNTH_TRIANGLE, 0.3, 3 };
static const SynthVoice bass = { SYNTH_TRIANGLE, 0.24, 1 };

static void
compose_bonus (MeiroSample *sound, int variant)
{
  synth_tune (sound, bell, 0, 0.07, "B5 G6 E6 A6 - - -");
}

static void
compose_extra_life (MeiroSample *sound, int variant)
{
  synth_tune (sound, bell, 0, 0.09, "D6 A6 . D6 A6 . G6 A6 B6 D7 - - -");
  synth_tune (sound, bass, 0, 0.09, "D4 - . D4 - . G4 - - A4 - - -");
}

static void
compose_level_clear (MeiroSample *sound, int variant)
{
  const double beat = 0.105;

  synth_tune (sound, lead, 0, beat, "G5 A5 B5 D6 - B5 D6 E6 - D6 B5 D6 G6 - - - - -");
  synth_tune (sound, bass, 0, beat, "G3 - - B3 - - . E3 - - D3 - G3 - - - - -");
  synth_drum (sound, 1, 0);
  synth_drum (sound, 1, 7 * beat);
  synth_drum (sound, 1, 12 * beat);
}

/* A stroll among the stalls: a call, and an answer that leads back to it. */
static void
compose_attract (MeiroSample *sound, int variant)
{
  synth_part (sound, (SynthVoice){ SYNTH_PULSE, 0.17, 1 }, EIGHTH,
              "D5 - E5 G5 B5 - A5 G5 "
              "E5 - - G5 B4 - - . "
              "E5 - G5 A5 B5 D6 B5 G5 "
              "A5 - G5 E5 A5 - - . "
              "B5 - D6 B5 E6 - D6 B5 "
              "A5 B5 G5 - E5 - . G5 "
              "A5 B5 A5 E5 G5 - E5 B4 "
              "D5 - - E5 D5 - A4 B4");
  synth_part (sound, (SynthVoice){ SYNTH_TRIANGLE, 0.08, 3 }, EIGHTH,
              "G4 B4 D5 B4 G4 B4 D5 B4 "
              "E4 G4 B4 G4 E4 G4 B4 G4 "
              "E4 A4 D5 A4 E4 G4 B4 G4 "
              "D4 A4 D5 A4 D4 A4 E4 A4");
  synth_part (sound, (SynthVoice){ SYNTH_TRIANGLE, 0.17, 1 }, EIGHTH,
              "G2 - . G2 D3 - G3 . "
              "E2 - . E2 B2 - E3 . "
              "A2 - . A2 E3 - B2 . "
              "D3 - . D3 A2 - D3 .");
  synth_rhythm (sound, 0.5, EIGHTH, "O.'.O''.O.'.O'xx");
}

const Composition compositions[] = {
  { "bonus", MEIRO_SOUND_EFFECT, 0.5, compose_bonus },
  { "extra-life", MEIRO_SOUND_EFFECT, 1.2, compose_extra_life },
  { "level-clear", MEIRO_SOUND_EFFECT, 1.95, compose_level_clear },
  { "attract", MEIRO_SOUND_TUNE, TUNE_LONG_SECONDS, compose_attract },
  { NULL },
};
