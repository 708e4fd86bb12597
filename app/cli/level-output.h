/* How a command writes a level: in the format of the path's extension, or for "-" as text on standard output.
 */
#pragma once

#include "app/cli/read-options.h"
#include "core/formats/source.h"

#define MEIRO_FORCE_OPTION(flag)                                                                             \
  {                                                                                                          \
    "force", 0, 0, G_OPTION_ARG_NONE, flag, N_ ("Replace the output even if it is a level"), NULL            \
  }

/* So that long work is not begun for a name that will be refused. */
gboolean meiro_level_output_check_name (const char *path, GError **error);

/* A level's text and JSON cannot share standard output. */
gboolean meiro_level_output_check_json (const char *path, gboolean as_json, GError **error);

/* Refuses a path that would replace the source, when that is another program's. */
gboolean meiro_level_output_check_source (const MeiroSource *source, const char *path, GError **error);

/* Refuses a picture or a sound that would replace a level, such as the one that `operand` names. A NULL path
 * passes. */
gboolean meiro_level_output_check_replacing (const MeiroReadOptions *reading, const char *operand,
                                             const char *path, gboolean force, GError **error);

/* `legend_text` may be NULL. What the format drops is said on standard error. A level that is saved over the
 * file it came from, which `operand` names, keeps that file's style. `operand` may be NULL. */
gboolean meiro_level_output_save (const MeiroLevel *level, const char *operand, const char *path,
                                  const char *legend_text, GError **error);
