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
  char *grid;
  gboolean completes;
  GOptionEntry options[6];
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

/* Those of a game that is named. Only --index reaches past its first pack. */
GPtrArray *meiro_read_options_get_bundled (const MeiroReadOptions *reading, const char *name);

/* Sets all of `how` but its name and bytes. It borrows `legend`, which is left alone if none was given. */
gboolean meiro_read_options_get_how (const MeiroReadOptions *reading, MeiroSource *how, MeiroLegend **legend,
                                     GError **error);

/* Reduces a set to the level that --index picks, if it was given. */
gboolean meiro_read_options_pick (const MeiroReadOptions *reading, const char *path, GPtrArray *set,
                                  GError **error);
