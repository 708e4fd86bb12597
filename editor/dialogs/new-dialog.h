/* Asks for a new level's game, size and template. */
#pragma once

#include "core/level/level.h"

#include <gtk/gtk.h>

typedef void (*MeiroNewLevelFunc) (GtkWidget *parent, const MeiroLevel *level);

typedef enum
{
  MEIRO_NEW_LEVEL,
  MEIRO_NEW_PACK,          /* The level is its first. */
  MEIRO_NEW_LEVEL_IN_PACK, /* The game cannot be chosen. */
} MeiroNewPurpose;

/* `type` is selected at first. The callback is not called if the user cancels. */
void meiro_ask_for_new_level (GtkWidget *parent, MeiroNewPurpose purpose, const MeiroLevelType *type,
                              MeiroNewLevelFunc callback);
