/* How a command writes a level: in the format of the path's extension, or for "-" as text on standard output.
 */
#pragma once

#include "core/formats/source.h"

/* So that long work is not begun for a name that will be refused. */
gboolean meiro_writing_check_name (const char *path, GError **error);

/* A level's text and JSON cannot share standard output. */
gboolean meiro_writing_check_json (const char *path, gboolean as_json, GError **error);

/* Refuses a path that would replace the source, when that is another program's. */
gboolean meiro_writing_check_source (const MeiroSource *source, const char *path, GError **error);

/* `legend_text` may be NULL. What the format drops is said on standard error. */
gboolean meiro_writing_save (const MeiroLevel *level, const char *path, const char *legend_text,
                             GError **error);
