/* Listens to a game, and tells its mixer what to play. */
#pragma once

#include "core/engine/session.h"
#include "core/sound/sound-bank.h"

/* The same as the preferences' defaults. */
#define MEIRO_DEFAULT_EFFECTS_VOLUME 100
#define MEIRO_DEFAULT_MUSIC_VOLUME 70

typedef struct MeiroSoundPlayer MeiroSoundPlayer;

/* It waits for each sound to load, so that what it plays does not depend on the time that takes. */
MeiroSoundPlayer *meiro_sound_player_new (void);
/* It never waits. Sounds load on other threads, and join in from the main loop. */
MeiroSoundPlayer *meiro_sound_player_new_live (void);
void meiro_sound_player_free (MeiroSoundPlayer *player);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroSoundPlayer, meiro_sound_player_free)

MeiroMixer *meiro_sound_player_get_mixer (MeiroSoundPlayer *player);
MeiroSoundBank *meiro_sound_player_get_bank (MeiroSoundPlayer *player);

/* A sound or its replacement, loaded on first use. A live conductor gives NULL until then. */
const MeiroSample *meiro_sound_player_get_sound (MeiroSoundPlayer *player, const char *name);

/* Also hushes what went before, and takes in the files that have changed. */
void meiro_sound_player_play_fanfare (MeiroSoundPlayer *player, const MeiroSession *session);

/* Loops a tune, in place of the game's own, until NULL or a hush. Asking again changes nothing. */
void meiro_sound_player_play_tune (MeiroSoundPlayer *player, const char *name);

/* After each tick. */
void meiro_sound_player_follow (MeiroSoundPlayer *player, const MeiroSession *session,
                                const MeiroEvents *events);

/* Stops all that is sounding, or waiting for its file. */
void meiro_sound_player_stop_all (MeiroSoundPlayer *player);
