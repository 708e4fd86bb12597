/* The places in a Flatpak where a write succeeds and is then lost. */
#pragma once

#include <glib.h>

/* Whether the document portal gave this path. It grants the one name, and loses any other file in that
 * folder. */
gboolean meiro_sandbox_grants_only_name (const char *path);

/* Refuses a path that is known not to last. */
gboolean meiro_sandbox_check_lasts (const char *path, GError **error);
