#include "tools/synthesiser/synth.h"

static const SynthVoice wood = { SYNTH_TRIANGLE, 0.32, 5 };
static const SynthVoice flute = { SYNTH_FLUTE, 0.22, 1.2 };

/* ○ is one round note, and × two strokes. */
static void
compose_noughts_mark (MeiroSample *sound, int variant)
{
  synth_tune (sound, wood, 0, 0.08, variant == 1 ? "A5 - -" : "E5 D5 -");
  synth_note (sound, (SynthVoice){ SYNTH_NOISE, 0.12, 6 }, 0, 0.03, 110, 100);
}

static void
compose_noughts_refused (MeiroSample *sound, int variant)
{
  synth_tune (sound, (SynthVoice){ SYNTH_SQUARE, 0.13, 2 }, 0, 0.06, "A#2 . A#2");
}

static void
compose_noughts_win (MeiroSample *sound, int variant)
{
  synth_tune (sound, flute, 0.25, 0.1, "D5 G5 B5 A5 - B5 D6 E6 G6 - - -");
  synth_tune (sound, wood, 0.25, 0.1, "G3 - - D4 - - E4 - G4 - - -");
}

static void
compose_noughts_loss (MeiroSample *sound, int variant)
{
  synth_tune (sound, flute, 0.25, 0.2, "B4 A4 G4 E4 - -");
  synth_drum (sound, 0.7, 0.85);
}

static void
compose_noughts_draw (MeiroSample *sound, int variant)
{
  synth_tune (sound, flute, 0.25, 0.15, "A4 D5 . D5 A4 - - -");
}

/* Plucked, with long rests, so as not to hurry the players. */
static void
compose_noughts_tune (MeiroSample *sound, int variant)
{
  synth_tune (sound, (SynthVoice){ SYNTH_TRIANGLE, 0.1, 4 }, 0, 0.5,
              "E4 - B4 A4 - - . G4 "
              "D5 - - B4 E5 - - . "
              "D5 B4 - A4 G4 - E4 G4 "
              "A4 - - D4 E4 - - .");
  synth_tune (sound, (SynthVoice){ SYNTH_FLUTE, 0.05, 1 }, 0, 2, "E3 - G3 - B2 D3 A2 E3");
}

const Composition compositions[] = {
  { "noughts-mark", MEIRO_SOUND_EFFECT, 0.26, compose_noughts_mark, .n_variants = 2 },
  { "noughts-refused", MEIRO_SOUND_EFFECT, 0.2, compose_noughts_refused },
  { "noughts-win", MEIRO_SOUND_EFFECT, 1.5, compose_noughts_win },
  { "noughts-loss", MEIRO_SOUND_EFFECT, 1.5, compose_noughts_loss },
  { "noughts-draw", MEIRO_SOUND_EFFECT, 1.5, compose_noughts_draw },
  { "noughts-tune", MEIRO_SOUND_TUNE, TUNE_LONG_SECONDS, compose_noughts_tune },
  { NULL },
};
