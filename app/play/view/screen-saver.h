/* Keeps the desktop from blanking its screen during a game, since it does not see a gamepad as input. */
#pragma once

#include <gtk/gtk.h>

/* Zero it to initialise it. */
typedef struct
{
  GtkApplication *application; /* Set while the screen saver is inhibited. */
  guint cookie;                /* 0 if the desktop does not support inhibiting. */
  int tick;
  gint64 time_of_tick;
} MeiroScreenSaver;

/* Call on each frame of a running game. A turn-based game may be left waiting indefinitely, so the screen may
 * blank once `tick` has not changed for some minutes. */
void meiro_screen_saver_follow (MeiroScreenSaver *saver, GtkWidget *widget, int tick);

void meiro_screen_saver_allow (MeiroScreenSaver *saver);
