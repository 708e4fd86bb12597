/* Real keys and a real pointer, through the X server's test extension, which is far quicker than xdotool. */
#pragma once

#include "core/base/geometry.h"

/* What the others do is held back until this. */
void fingers_deliver (void);

/* A chord is spelt as an accelerator. */
void fingers_set_key (const char *chord, gboolean down);
void fingers_tap (const char *chord);

/* ASCII. */
void fingers_type (const char *text);

void fingers_move (MeiroPoint pixel);

/* Buttons 4 to 7 are the wheel. */
void fingers_set_button (int button, gboolean down);
void fingers_click (int button);
