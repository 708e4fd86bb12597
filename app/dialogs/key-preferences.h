/* The part of Preferences in which the playing keys are chosen. */
#pragma once

#include <adwaita.h>

AdwPreferencesGroup *meiro_key_preferences_new (GSettings *preferences);
