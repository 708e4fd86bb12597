/* Records what the sound server plays, and tells what is in it. */
#pragma once

#include "core/sound/sample.h"

#include <gio/gio.h>

typedef struct
{
  int siren_alone; /* Counts of stretches of 40 ms. */
  int siren_and_munch;
  float peak;
} Heard;

GSubprocess *listener_start (void);
Heard listener_stop (GSubprocess *listener);

/* Runs the main loop while it records. */
MeiroSample *listener_record (double seconds);
