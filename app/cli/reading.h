/* How every command reads a level. */
#pragma once

#include "core/registry/registry.h"

typedef struct
{
  char *index;
  GOptionEntry options[2];
} MeiroReading;

void meiro_reading_init (MeiroReading *reading);
void meiro_reading_clear (MeiroReading *reading);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MeiroReading, meiro_reading_clear)

/* Every level of the file, or the one that --index picks. */
GPtrArray *meiro_reading_get_levels (const MeiroReading *reading, const char *path, GError **error);

/* Cuts a file's set down to what --index picks. */
gboolean meiro_reading_pick (const MeiroReading *reading, const char *path, GPtrArray *set, GError **error);

/* A file that holds several needs --index. */
MeiroLevel *meiro_reading_get_level (const MeiroReading *reading, const char *path, GError **error);
