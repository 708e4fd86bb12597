/* The sound preferences: mute, the volumes, the device, and the folder for the user's own sounds. */
#pragma once

#include "app/play/audio/speaker.h"

#include <adwaita.h>

AdwPreferencesGroup *meiro_sound_preferences_new (GSettings *preferences, MeiroSpeaker *speaker);
