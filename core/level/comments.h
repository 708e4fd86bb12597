/* The # comments among a level's settings. They are kept apart from the GKeyFile, whose handling of them
 * differs between versions of GLib, and which removes a comment along with its neighbour. */
#pragma once

#include <glib.h>

/* In place of a key, for the comments above a group's [Name] and those after its last key. */
#define MEIRO_ABOVE_GROUP "["
#define MEIRO_END_OF_GROUP "]"

/* From the lines of well-formed settings. NULL when there are none. Levels share the array. */
GPtrArray *meiro_comments_read (char *const *lines, guint n_lines);

/* Adds a line of text above a key. `*comments` may be NULL, and must not be shared yet. */
void meiro_comments_prepend (GPtrArray **comments, const char *group, const char *key, const char *text);

/* Those that a writer has still to place. `comments` may be NULL. */
GPtrArray *meiro_comments_list_pending (GPtrArray *comments);

/* Moves the comments above a key from `pending` to the text. A NULL key or group stands for any. */
void meiro_comments_write (GPtrArray *pending, const char *group, const char *key, GString *text);
