/* The options that every command uses to read a level. */
#pragma once

#include "core/engine/pack.h"
#include "core/formats/source.h"
#include "core/level/game-module.h"

typedef struct
{
  char *index;
  char *legend;
  gboolean as_lines;
  GOptionEntry options[4];
} MeiroReadOptions;

void meiro_read_options_init (MeiroReadOptions *reading);
void meiro_read_options_clear (MeiroReadOptions *reading);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MeiroReadOptions, meiro_read_options_clear)

/* Whether any of its options was given. */
gboolean meiro_read_options_is_given (const MeiroReadOptions *reading);

/* Reads the file that an operand names. A game's name stands for its bundled levels, and has no bytes. */
gboolean meiro_read_options_open (MeiroSource *source, const char *operand, GError **error);
void meiro_read_options_close (MeiroSource *source);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MeiroSource, meiro_read_options_close)

/* Prints each line on standard error, after the file's name. `losses` may be NULL. */
void meiro_read_options_report_losses (const char *path, const char *losses);

/* All the levels of a file or a folder, ignoring --index. */
GPtrArray *meiro_read_options_get_set (const MeiroReadOptions *reading, const MeiroSource *source,
                                       GError **error);
MeiroPack *meiro_read_options_get_folder (const MeiroReadOptions *reading, const char *path, GError **error);

/* Every level, or the one that --index picks. */
GPtrArray *meiro_read_options_get_levels (const MeiroReadOptions *reading, const MeiroSource *source,
                                          GError **error);

/* Reduces a set to the level that --index picks, if it was given. */
gboolean meiro_read_options_pick (const MeiroReadOptions *reading, const char *path, GPtrArray *set,
                                  GError **error);

/* A file with several levels needs --index. A game's name gives its first level. */
MeiroLevel *meiro_read_options_get_level (const MeiroReadOptions *reading, const MeiroSource *source,
                                          GError **error);
