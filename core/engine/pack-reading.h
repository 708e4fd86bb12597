/* Reads a pack from a file or a folder. A folder's files come in natural name order.
 *
 * In each, `how` gives the legend and the other options, and may give the file's bytes. */
#pragma once

#include "core/engine/pack.h"
#include "core/formats/source.h"

/* For playing. What cannot be played with the rest is skipped, and listed in the pack's `omissions`. */
MeiroPack *meiro_pack_read (const char *path, GError **error);
MeiroPack *meiro_pack_read_with (const char *path, MeiroSource how, GError **error);

/* For editing, so it keeps levels that have errors. A lone level makes a pack of one. */
MeiroPackFile *meiro_pack_gather (const char *path, MeiroSource how, GError **error);

/* The same, but a folder's damaged level is an error, and is not passed over. */
MeiroPackFile *meiro_pack_gather_whole (const char *path, MeiroSource how, GError **error);

/* The paths in a folder whose names allow them to be levels or packs. */
GPtrArray *meiro_folder_list_levels (const char *path, GError **error);

/* Whether such a file that gave this error was clearly meant as a level, unlike a note or a picture. */
gboolean meiro_file_is_meant_as_level (const char *path, const GError *error);
