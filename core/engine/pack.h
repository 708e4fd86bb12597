/* Levels of one game that are played one after another. A level alone is a pack of one. */
#pragma once

#include "core/engine/game-rules.h"
#include "core/formats/legend/legend.h"

#define MEIRO_MAX_PACK_LEVELS 1000

typedef struct
{
  char *title;
  GPtrArray *levels;
  char *omissions;       /* What reading it left out, or NULL. */
  gboolean is_generated; /* Its levels are new each time, so all such packs of a game share their scores. */
} MeiroPack;

/* The levels of a game's first pack, easiest first. */
GPtrArray *meiro_bundled_levels (const MeiroGameModule *game);

/* All of a game's own packs, and all their levels in one list. */
GPtrArray *meiro_bundled_packs (const MeiroGameModule *game);
GPtrArray *meiro_bundled_examples (const MeiroGameModule *game);

/* Takes ownership of the levels. */
MeiroPack *meiro_pack_new (const char *title, GPtrArray *levels);
MeiroPack *meiro_pack_new_of_one (const MeiroLevel *level, const char *fallback_title);
MeiroPack *meiro_pack_new_bundled (const MeiroGameModule *game);
MeiroPack *meiro_pack_copy (const MeiroPack *pack);
void meiro_pack_free (MeiroPack *pack);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroPack, meiro_pack_free)

/* Takes ownership of the levels. The pack is named after the path, unless it is one level with a title. */
MeiroPack *meiro_pack_new_for_path (const char *path, GPtrArray *levels);

/* Reads a file, or a folder in natural name order. Files in a folder that cannot be played with the rest are
 * skipped, and listed in `omissions`. */
MeiroPack *meiro_pack_read (const char *path, GError **error);
MeiroPack *meiro_pack_read_with_legend (const char *path, const MeiroLegend *legend, gboolean as_lines,
                                        GError **error);

/* Removes levels that have nothing to clear, and notes which. Does nothing if all of them are empty. */
void meiro_pack_skip_empty (GPtrArray *levels, char **omissions);

gboolean meiro_pack_require_playable (const GPtrArray *levels, const char *name, GError **error);

/* The name of the pack's score table. It depends on all that affects play, but not on titles or paths. */
char *meiro_pack_identify (const MeiroPack *pack);
