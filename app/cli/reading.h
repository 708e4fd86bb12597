/* How every command reads a level. */
#pragma once

#include "core/engine/pack.h"
#include "core/games/registry.h"

typedef struct
{
  char *index;
  char *legend;
  gboolean as_lines;
  GOptionEntry options[4];
} MeiroReading;

void meiro_reading_init (MeiroReading *reading);
void meiro_reading_clear (MeiroReading *reading);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MeiroReading, meiro_reading_clear)

/* Whether any of its options was given. */
gboolean meiro_reading_is_given (const MeiroReading *reading);

/* Reads the file that an operand names. A game's name stands for its bundled levels, and has no bytes. */
gboolean meiro_reading_open (MeiroSource *source, const char *operand, GError **error);
void meiro_reading_close (MeiroSource *source);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MeiroSource, meiro_reading_close)

/* Puts each line on standard error, after the file's name. `losses` may be NULL. */
void meiro_reading_report_losses (const char *path, const char *losses);

/* A file's levels, or a folder's, whatever --index says. */
GPtrArray *meiro_reading_get_set (const MeiroReading *reading, const MeiroSource *source, GError **error);
MeiroPack *meiro_reading_get_folder (const MeiroReading *reading, const char *path, GError **error);

/* Every level, or the one that --index picks. */
GPtrArray *meiro_reading_get_levels (const MeiroReading *reading, const MeiroSource *source, GError **error);

/* Cuts a file's set down to what --index picks. */
gboolean meiro_reading_pick (const MeiroReading *reading, const char *path, GPtrArray *set, GError **error);

/* A file that holds several needs --index. A game gives its first. */
MeiroLevel *meiro_reading_get_level (const MeiroReading *reading, const MeiroSource *source, GError **error);
