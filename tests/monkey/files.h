/* The only files that the monkey opens and writes, all in the test's scratch folder. */
#pragma once

#include <gtk/gtk.h>

void files_lay_out (void);

/* A level, a map, a set, a replay, a folder, or something damaged or missing. */
const char *files_pick (void);

/* Does to a level's file what another program might. */
void files_meddle (const char *path);

gboolean files_is_chooser (GtkWindow *window);

/* Gives a file chooser a scratch file, or cancels it. No key or click goes there, since it can reach any
 * file. */
void files_answer (GtkWindow *window);
