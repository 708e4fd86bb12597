/* Detects the places in a Flatpak where a write succeeds but is later lost. */
#pragma once

#include <glib.h>

/* Whether the path is from the document portal, which grants one name and loses other files beside it. */
gboolean meiro_sandbox_grants_only_name (const char *path);

/* Fails for a path where a written file is known to be lost. */
gboolean meiro_sandbox_check_lasts (const char *path, GError **error);
