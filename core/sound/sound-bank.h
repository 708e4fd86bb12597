/* Keeps the samples that a mixer plays, and keeps them in step with a person's files. */
#pragma once

#include "core/sound/mixer.h"

typedef struct MeiroSoundBank MeiroSoundBank;

/* Hears of each bad file, once until the file changes. */
typedef void (*MeiroBadSoundFunc) (const GError *complaint, gpointer data);
typedef void (*MeiroSoundLoadedFunc) (gpointer data);

MeiroSoundBank *meiro_sound_bank_new (MeiroMixer *mixer);
void meiro_sound_bank_free (MeiroSoundBank *bank);

void meiro_sound_bank_report_to (MeiroSoundBank *bank, MeiroBadSoundFunc report, gpointer data);

/* From now on no call waits for a file. The main loop calls `loaded` each time that a load ends. */
void meiro_sound_bank_load_in_background (MeiroSoundBank *bank, MeiroSoundLoadedFunc loaded, gpointer data);

/* Loads the sound if it is new or in doubt. While that goes on in the background, it gives the sample that it
 * had before, or NULL. */
const MeiroSample *meiro_sound_bank_get (MeiroSoundBank *bank, const char *name);
gboolean meiro_sound_bank_is_loading (MeiroSoundBank *bank, const char *name);

/* Puts every sound in doubt, so that files that have changed are read again. */
void meiro_sound_bank_refresh (MeiroSoundBank *bank);
