#pragma once

#include "app/play/speaker.h"

#include <adwaita.h>

#define MEIRO_TYPE_APPLICATION (meiro_application_get_type ())
G_DECLARE_FINAL_TYPE (MeiroApplication, meiro_application, MEIRO, APPLICATION, AdwApplication)

MeiroApplication *meiro_application_new (void);

/* The one that is running. */
MeiroApplication *meiro_application_get (void);

GSettings *meiro_application_get_preferences (MeiroApplication *self);
MeiroSpeaker *meiro_application_get_speaker (MeiroApplication *self);
