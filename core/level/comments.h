/* The # comments among a level's settings. They are stored outside the GKeyFile, because GLib versions handle
 * them differently, and GKeyFile removes a comment along with the key next to it. */
#pragma once

#include <glib.h>

/* Special keys, for the comments above a group's [Name] and the comments after its last key. */
#define MEIRO_ABOVE_GROUP "["
#define MEIRO_END_OF_GROUP "]"

/* Collects the comments from well-formed settings. NULL if there are none. Levels share the array. */
GPtrArray *meiro_comments_read (char *const *lines, guint n_lines);

/* Adds a line of text above a key. `*comments` may be NULL, and must not be shared yet. */
void meiro_comments_prepend (GPtrArray **comments, const char *group, const char *key, const char *text);

/* A shallow copy, to track which comments are not written yet. `comments` may be NULL. */
GPtrArray *meiro_comments_list_pending (GPtrArray *comments);

/* Moves the comments above a key from `pending` to the text. A NULL key or group matches any. */
void meiro_comments_write (GPtrArray *pending, const char *group, const char *key, GString *text);
