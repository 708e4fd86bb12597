/* The one table of level formats. */
#pragma once

#include "core/formats/source.h"

typedef struct
{
  const char *label; /* Untranslated. */
  const char *extension;

  /* One of these two reads it, as the file holds one level or a set. */
  MeiroLevel *(*read) (const MeiroSource *source, GError **error);
  GPtrArray *(*read_set) (const MeiroSource *source, GError **error);

  /* NULL when a level cannot be saved in it. */
  GBytes *(*write) (const MeiroLevel *level);
  /* Whether other programs that save it are apt to drop the settings. */
  gboolean loses_settings;
} MeiroFormat;

/* Ends in a row without an extension. The first is the default. */
extern const MeiroFormat meiro_formats[];

/* By its contents where they tell, and else by its name. */
const MeiroFormat *meiro_format_of_source (const MeiroSource *source);

/* The format that a path's extension asks to be written. */
const MeiroFormat *meiro_format_for_saving (const char *path, GError **error);

/* At least one level. Errors name the source. */
GPtrArray *meiro_formats_read (const MeiroSource *source, GError **error);

/* Returns what was written. */
GBytes *meiro_formats_save (const MeiroLevel *level, const MeiroFormat *format, const char *path,
                            GError **error);
