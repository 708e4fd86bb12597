/* How a command writes a level: in the format of the path's extension, or for "-" as text on standard output.
 */
#pragma once

#include "app/cli/read-options.h"
#include "core/formats/source.h"

#define MEIRO_FORCE_OPTION(flag)                                                                             \
  {                                                                                                          \
    "force", 0, 0, G_OPTION_ARG_NONE, flag, N_ ("Replace the output even if it is a level"), NULL            \
  }

/* Each may be NULL. */
typedef struct
{
  char *format; /* Overrides the extension. */
  char *legend;
} MeiroOutputOptions;

/* Checks the name early, before any slow work. */
gboolean meiro_level_output_check_name (const char *path, GError **error);

/* A level's text and JSON cannot share standard output. */
gboolean meiro_level_output_check_json (const char *path, gboolean as_json, GError **error);

/* Refuses to overwrite the source if it is another program's file. */
gboolean meiro_level_output_check_source (const char *operand, const char *path, GError **error);

/* Refuses to overwrite a level, such as `operand`, with a picture or a sound. A NULL path passes. */
gboolean meiro_level_output_check_replacing (const MeiroReadOptions *reading, const char *operand,
                                             const char *path, gboolean force, GError **error);

/* Reports what the format drops on standard error. Saving over the source file, `operand`, keeps that file's
 * style. `operand` and `options` may be NULL. */
gboolean meiro_level_output_save (const MeiroLevel *level, const char *operand, const char *path,
                                  const MeiroOutputOptions *options, GError **error);

/* For a command that changes `operand` and saves it. Only our own formats are sure to hold the result. */
gboolean meiro_level_output_check_own (const char *operand, const char *path, GError **error);
