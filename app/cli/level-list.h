/* The levels that a command's operands name: files, folders, packs, sets and games. */
#pragma once

#include "app/cli/read-options.h"
#include "app/cli/terminal.h"

typedef struct
{
  char *path;        /* Or a game's name. */
  char *name;        /* For messages. It includes the index. */
  int index;         /* From 1, or 0 for a file's only level. */
  int position;      /* Its difficulty level, unless it asks for another. */
  MeiroLevel *level; /* NULL for a replay, or with an error. */
  GBytes *replay;
  GError *error;
  char *omissions;      /* Of its whole file, or NULL. */
  gboolean is_labelled; /* Whether the output must say which level it is about. */
} MeiroListedLevel;

typedef enum
{
  MEIRO_LIST_EVERY_LEVEL,
  MEIRO_LIST_TO_PLAY, /* A replay counts as one, and a game stands for its first level. */
} MeiroListing;

/* An array of at least one MeiroListedLevel. What cannot be read is listed with its error. */
GPtrArray *meiro_level_list_read (const MeiroReadOptions *reading, char **operands, MeiroListing listing);

/* For a command that takes one level, so that a file of several needs --index. A game stands for its first.
 */
MeiroListedLevel *meiro_level_list_read_one (const MeiroReadOptions *reading, const char *operand,
                                             MeiroListing listing, GError **error);
void meiro_listed_level_free (MeiroListedLevel *listed);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroListedLevel, meiro_listed_level_free)

/* Refuses an option that writes one file, if it was given for several levels. */
gboolean meiro_level_list_check_output (const GPtrArray *list, const char *option, const char *path,
                                        GError **error);

/* A builder with its object open, and with `file` and `index` in it if the level is labelled. */
JsonBuilder *meiro_listed_level_begin_json (const MeiroListedLevel *listed);

/* Prints the error, also as a line of JSON if that is due, and returns the exit status that it calls for. */
MeiroExit meiro_listed_level_report (const MeiroListedLevel *listed, const GError *error, gboolean as_json);

/* Returns the level's exit status, unless it sets the error. */
typedef MeiroExit (*MeiroListedLevelFunc) (const MeiroListedLevel *listed, gpointer data, GError **error);

/* Calls it for each level that could be read, under a heading, and returns the worst status. */
MeiroExit meiro_level_list_for_each (const GPtrArray *list, gboolean as_json, MeiroListedLevelFunc func,
                                     gpointer data);
