#pragma once

#include "app/play/audio/speaker.h"
#include "app/play/input/gamepads.h"

#include <adwaita.h>

#define MEIRO_TYPE_APPLICATION (meiro_application_get_type ())
G_DECLARE_FINAL_TYPE (MeiroApplication, meiro_application, MEIRO, APPLICATION, AdwApplication)

MeiroApplication *meiro_application_new (void);

/* The one that is running. */
MeiroApplication *meiro_application_get (void);

/* Its preferences. */
GSettings *meiro_preferences (void);

MeiroGamepads *meiro_application_get_gamepads (MeiroApplication *self);
MeiroSpeaker *meiro_application_get_speaker (MeiroApplication *self);
