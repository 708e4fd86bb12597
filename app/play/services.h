/* What the application owns and hands to its widgets. It lasts as long as they are in a window. */
#pragma once

#include "app/play/audio/speaker.h"
#include "app/play/input/gamepads.h"

typedef struct
{
  GSettings *preferences;
  MeiroSpeaker *speaker;
  MeiroGamepads *gamepads;
} MeiroServices;
