/* The sounds of Noughts: wooden pieces, and music to think by. */
#pragma once

#include "core/sound/sample.h"

void compose_noughts_mark (MeiroSample *sound, int variant);
void compose_noughts_refused (MeiroSample *sound, int variant);
void compose_noughts_win (MeiroSample *sound, int variant);
void compose_noughts_loss (MeiroSample *sound, int variant);
void compose_noughts_draw (MeiroSample *sound, int variant);
void compose_noughts_tune (MeiroSample *sound, int variant);
