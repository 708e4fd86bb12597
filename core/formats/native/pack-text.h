/* The layout of a .meiro file: a [Pack] group, and then levels in our text, with a line "===" before each. */
#pragma once

#include "core/formats/native/pack-file.h"
#include "core/formats/source.h"

#define MEIRO_PACK_EXTENSION ".meiro"

/* Whether a line of the text begins a [Pack] group, ahead of any level's settings. */
gboolean meiro_pack_text_recognise (GBytes *bytes);

/* A level that cannot be read is kept as a damaged entry, and named in the source's omissions. It fails only
 * if none can be. */
MeiroPackFile *meiro_pack_text_read (const MeiroSource *source, GError **error);

/* The levels that can be read. */
GPtrArray *meiro_pack_text_read_levels (const MeiroSource *source, GError **error);

GBytes *meiro_pack_text_write (const MeiroPackFile *pack);

/* Refuses a pack that would be too large to be read again. Returns what was written. */
GBytes *meiro_pack_text_save (const MeiroPackFile *pack, const char *path, GError **error);
