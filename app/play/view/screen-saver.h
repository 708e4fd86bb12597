/* Keeps the desktop from blanking its screen during a game, since it does not see a gamepad as input. */
#pragma once

#include <gtk/gtk.h>

/* Zero it to begin. */
typedef struct
{
  GtkApplication *application; /* While it is inhibited. */
  guint cookie;                /* 0 where the desktop has no way to be asked. */
  int tick;
  gint64 time_of_tick;
} MeiroScreenSaver;

/* For each frame of a running game, with the game's tick. A game of turns may be left waiting for good, so
 * the screen may blank once that has stood still for some minutes. */
void meiro_screen_saver_follow (MeiroScreenSaver *saver, GtkWidget *widget, int tick);

void meiro_screen_saver_allow (MeiroScreenSaver *saver);
