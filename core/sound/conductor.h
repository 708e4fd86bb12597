/* Listens to a game, and tells its mixer what to play. */
#pragma once

#include "core/engine/session.h"
#include "core/sound/mixer.h"

typedef struct MeiroConductor MeiroConductor;

MeiroConductor *meiro_conductor_new (void);
void meiro_conductor_free (MeiroConductor *conductor);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroConductor, meiro_conductor_free)

MeiroMixer *meiro_conductor_get_mixer (MeiroConductor *conductor);

/* One of our sounds, loaded on first use. */
const MeiroSample *meiro_conductor_get_sound (MeiroConductor *conductor, const char *name);

void meiro_conductor_play_fanfare (MeiroConductor *conductor, const MeiroSession *session);

/* After each tick. */
void meiro_conductor_follow (MeiroConductor *conductor, const MeiroSession *session,
                             const MeiroEvents *events);
