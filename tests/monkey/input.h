/* Real keys and a real pointer, through the X server's test extension, which is far quicker than xdotool. */
#pragma once

#include "core/base/geometry.h"

/* What the others do is held back until this. */
void input_deliver (void);

/* A chord is spelt as an accelerator. */
void input_set_key (const char *chord, gboolean down);
void input_tap (const char *chord);

/* ASCII. */
void input_type (const char *text);

void input_move (MeiroPoint pixel);

/* Buttons 4 to 7 are the wheel. */
void input_set_button (int button, gboolean down);
void input_click (int button);
