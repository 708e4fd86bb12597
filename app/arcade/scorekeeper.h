/* Saves a game's score on a worker thread, since a long replay takes several frames to write. */
#pragma once

#include "core/engine/pack.h"

#include <gtk/gtk.h>

typedef struct
{
  char *table;
  int score;
  int place;  /* From 0, or -1 when it is not among the best. */
  char *path; /* Of its replay, if it is. */
  GError *error;
} MeiroKeptScore;

typedef void (*MeiroScoreKeptFunc) (gpointer owner, const MeiroKeptScore *kept);

/* The score gets the name that was last given. It is saved even if the window closes, but the callback then
 * does not run. */
void meiro_keep_score (GtkWidget *owner, const MeiroPack *pack, GPtrArray *replay, GSettings *preferences,
                       MeiroScoreKeptFunc callback);

/* Saves a running game's score. GTK exits at once when the display closes, as it may at a logout. */
void meiro_keep_unfinished_score (GtkWidget *owner, const MeiroPack *pack, GPtrArray *replay,
                                  GSettings *preferences);

/* Removes that again, for a game that is to have no score. */
void meiro_drop_unfinished_score (GtkWidget *owner);
