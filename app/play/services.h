/* The objects that the application owns and passes to its widgets. They last while those are in a window. */
#pragma once

#include "app/play/audio/speaker.h"
#include "app/play/input/gamepads.h"

typedef struct
{
  GSettings *preferences;
  MeiroSpeaker *speaker;
  MeiroGamepads *gamepads;
} MeiroServices;
