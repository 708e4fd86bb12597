/* Listing a folder. */
#pragma once

#include <glib.h>

/* The names in it, in byte order. One that cannot be read has none, and sets the error. */
GStrv meiro_folder_list (const char *path, GError **error);

/* Into byte order. Returns them. */
GStrv meiro_names_sort (GStrv names);
