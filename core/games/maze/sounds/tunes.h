/* The maze's music. Each tune fills its sound with whole bars, so that it loops with no seam. */
#pragma once

#include "tools/synthesiser/synth.h"

void compose_chase (MeiroSample *sound, int variant);
void compose_tiptoe (MeiroSample *sound, int variant);
void compose_festival (MeiroSample *sound, int variant);
void compose_play (MeiroSample *sound, int variant);
