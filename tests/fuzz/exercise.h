/* What a fuzz target does with whatever it has loaded. A broken promise aborts. */
#pragma once

#include "core/engine/session.h"

/* A fuzzer takes the slower steps for only some levels, so that the parsers get most of its time. */
void fuzz_take_every_step (void);

/* Checks, plays, draws, exports and saves it. What is saved must load back the same. */
void fuzz_exercise (const MeiroLevel *level);

/* Plays the start of a track, and records that. */
void fuzz_play (MeiroSession *session, const GArray *track);

/* It must be fit to show to a person. */
void fuzz_assert_refusal (const GError *error);
