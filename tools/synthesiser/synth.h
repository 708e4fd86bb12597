/* A small chip-style synthesiser. Times are seconds, and pitches are MIDI note numbers. */
#pragma once

#include "core/sound/catalogue.h"

#define TUNE_LONG_SECONDS 16
#define TUNE_SHORT_SECONDS 8

/* One sound, or with variants several: "siren-1", "siren-2" and so on. */
typedef struct
{
  const char *name;
  MeiroSoundKind kind;
  double seconds;
  void (*compose) (MeiroSample *sound, int variant);
  int n_variants;
} Composition;

/* Each compositions.c defines this, and is linked into its own program. The last entry has no name. */
extern const Composition compositions[];

typedef enum
{
  SYNTH_FLUTE,
  SYNTH_TRIANGLE,
  SYNTH_SQUARE,
  SYNTH_PULSE,
  SYNTH_NOISE
} SynthWave;

typedef struct
{
  SynthWave wave;
  double level;
  double decay; /* How many times a note falls to 1/e over its length. */
} SynthVoice;

/* One note, which may slide from its first pitch to its last. */
void synth_note (MeiroSample *sound, SynthVoice voice, double start, double length, double first_pitch,
                 double last_pitch);

/* At a level of 1 it is as loud as the effects. */
void synth_drum (MeiroSample *sound, double level, double start);

/* Notes such as "D5 G5 - . A#4", one to a beat, where "-" holds the note before and "." rests. */
void synth_tune (MeiroSample *sound, SynthVoice voice, double start, double beat, const char *notes);

/* Fills the sound with a tone that loops with no seam. `pitch_at` takes the place in the loop, 0 to 1. */
void synth_drone (MeiroSample *sound, SynthVoice voice, double base_pitch, double (*pitch_at) (double place));

/* Repeats the phrase to the end of the sound. */
void synth_part (MeiroSample *sound, SynthVoice voice, double beat, const char *notes);

/* Repeats a pattern in which "O" is the drum, "x" its rim, "'" a shaker and "." a rest. */
void synth_rhythm (MeiroSample *sound, double level, double beat, const char *pattern);
