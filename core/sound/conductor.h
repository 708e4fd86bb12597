/* Listens to a game, and tells its mixer what to play. */
#pragma once

#include "core/engine/session.h"
#include "core/sound/bank.h"

/* The same as the preferences' defaults. */
#define MEIRO_DEFAULT_EFFECTS_VOLUME 100
#define MEIRO_DEFAULT_MUSIC_VOLUME 70

typedef struct MeiroConductor MeiroConductor;

/* It waits for each sound to load, so that what it plays does not depend on the time that takes. */
MeiroConductor *meiro_conductor_new (void);
/* It never waits. Sounds load on other threads, and join in from the main loop. */
MeiroConductor *meiro_conductor_new_live (void);
void meiro_conductor_free (MeiroConductor *conductor);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroConductor, meiro_conductor_free)

MeiroMixer *meiro_conductor_get_mixer (MeiroConductor *conductor);
MeiroSoundBank *meiro_conductor_get_bank (MeiroConductor *conductor);

/* A sound or its replacement, loaded on first use. A live conductor gives NULL until then. */
const MeiroSample *meiro_conductor_get_sound (MeiroConductor *conductor, const char *name);

/* Also hushes what went before, and takes in the files that have changed. */
void meiro_conductor_play_fanfare (MeiroConductor *conductor, const MeiroSession *session);

/* Loops a tune, in place of the game's own, until NULL or a hush. Asking again changes nothing. */
void meiro_conductor_play_tune (MeiroConductor *conductor, const char *name);

/* After each tick. */
void meiro_conductor_follow (MeiroConductor *conductor, const MeiroSession *session,
                             const MeiroEvents *events);

/* Stops all that is sounding, or waiting for its file. */
void meiro_conductor_hush (MeiroConductor *conductor);
