/* Meiro's music. Each tune fills its sound with whole bars, so that it loops with no seam. */
#pragma once

#include "core/sound/sample.h"

#define TUNE_LONG_SECONDS 16
#define TUNE_SHORT_SECONDS 8

void compose_attract (MeiroSample *sound, int variant);
void compose_chase (MeiroSample *sound, int variant);
void compose_tiptoe (MeiroSample *sound, int variant);
void compose_festival (MeiroSample *sound, int variant);
void compose_play (MeiroSample *sound, int variant);
