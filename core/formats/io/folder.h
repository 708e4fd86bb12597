/* Listing a folder. */
#pragma once

#include <glib.h>

/* The names in a folder, in byte order. If it cannot be read, the list is empty and the error is set. */
GStrv meiro_folder_list (const char *path, GError **error);

/* Sorts in place, into byte order. Returns `names`. */
GStrv meiro_names_sort (GStrv names);
