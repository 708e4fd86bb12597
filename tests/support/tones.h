/* Makes sound files for tests, and measures sound. */
#pragma once

#include "core/sound/mixer.h"

#include <sndfile.h>

/* A path in the folder of replacements, which is made if need be. */
const char *test_sound_path (const char *name);
void test_remove_sounds (void);

/* A sine in the last channel alone, which is 0.8 high. `info` gives the frames, rate, channels and format. */
void test_write_tone (const char *path, SF_INFO info, double hertz);

MeiroSample *test_mix (MeiroMixer *mixer, double seconds);

/* The amplitude at one frequency. */
double test_tone_level (const MeiroSample *sound, double hertz);
double test_rms (const MeiroSample *sound);
float test_peak (const MeiroSample *sound);
float test_largest_jump (const MeiroSample *sound);
