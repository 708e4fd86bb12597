/* Owns the samples that a mixer plays, and reloads them when the user's files change. */
#pragma once

#include "core/sound/mixer.h"

typedef struct MeiroSoundBank MeiroSoundBank;

/* Called once for each bad file, and again only if the file changes. */
typedef void (*MeiroBadSoundFunc) (const GError *warning, gpointer data);
typedef void (*MeiroSoundLoadedFunc) (gpointer data);

MeiroSoundBank *meiro_sound_bank_new (MeiroMixer *mixer);
void meiro_sound_bank_free (MeiroSoundBank *bank);

void meiro_sound_bank_report_to (MeiroSoundBank *bank, MeiroBadSoundFunc report, gpointer data);

/* After this, no call waits for a file. The main loop calls `loaded` whenever a load ends. */
void meiro_sound_bank_load_in_background (MeiroSoundBank *bank, MeiroSoundLoadedFunc loaded, gpointer data);

/* Loads the sound if it is new or stale. During a background load it returns the old sample, or NULL. */
const MeiroSample *meiro_sound_bank_get (MeiroSoundBank *bank, const char *name);
gboolean meiro_sound_bank_is_loading (MeiroSoundBank *bank, const char *name);

/* Marks every sound as stale, so that changed files are read again. */
void meiro_sound_bank_refresh (MeiroSoundBank *bank);
