/* Follows a game's events and state, and tells a mixer what to play. */
#pragma once

#include "core/engine/session.h"
#include "core/sound/sound-bank.h"

/* The same as the preferences' defaults. */
#define MEIRO_DEFAULT_EFFECTS_VOLUME 100
#define MEIRO_DEFAULT_MUSIC_VOLUME 70

typedef struct MeiroSoundPlayer MeiroSoundPlayer;

/* This player waits for each sound to load, so its output does not depend on loading times. */
MeiroSoundPlayer *meiro_sound_player_new (void);
/* This player never waits. Sounds load on other threads, and are started from the main loop. */
MeiroSoundPlayer *meiro_sound_player_new_live (void);
void meiro_sound_player_free (MeiroSoundPlayer *player);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroSoundPlayer, meiro_sound_player_free)

MeiroMixer *meiro_sound_player_get_mixer (MeiroSoundPlayer *player);
MeiroSoundBank *meiro_sound_player_get_bank (MeiroSoundPlayer *player);

/* A sound or its replacement, loaded on first use. A live player returns NULL until then. */
const MeiroSample *meiro_sound_player_get_sound (MeiroSoundPlayer *player, const char *name);

/* Also stops all other sounds, and reloads the files that have changed. */
void meiro_sound_player_play_fanfare (MeiroSoundPlayer *player, const MeiroSession *session);

/* Loops a tune in place of the game's, until given NULL or stopped. Repeating a request changes nothing. */
void meiro_sound_player_play_tune (MeiroSoundPlayer *player, const char *name);

/* After each tick. */
void meiro_sound_player_follow (MeiroSoundPlayer *player, const MeiroSession *session,
                                const MeiroEvents *events);

/* Stops every sound, including any that is waiting for its file. */
void meiro_sound_player_stop_all (MeiroSoundPlayer *player);
