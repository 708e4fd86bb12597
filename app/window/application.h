/* The application. It owns the services, and opens the one window. */
#pragma once

#include "app/play/services.h"

#include <adwaita.h>

#define MEIRO_TYPE_APPLICATION (meiro_application_get_type ())
G_DECLARE_FINAL_TYPE (MeiroApplication, meiro_application, MEIRO, APPLICATION, AdwApplication)

MeiroApplication *meiro_application_new (void);

const MeiroServices *meiro_application_get_services (MeiroApplication *self);
