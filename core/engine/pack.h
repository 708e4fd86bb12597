/* Levels of one game that are played one after another. A level alone is a pack of one. */
#pragma once

#include "core/engine/game-rules.h"
#include "core/formats/native/pack-file.h"

typedef struct
{
  char *title;
  GPtrArray *levels;
  char *omissions;       /* What reading it left out, or NULL. */
  gboolean is_generated; /* Its levels are new each time, so all such packs of a game share their scores. */
  gboolean ends;         /* After its last level. Otherwise it comes round again. */
  char *author, *ending; /* Each may be NULL, */
  char *path;            /* as may the file or folder that it was read from. */
} MeiroPack;

/* The levels of a game's first pack, easiest first. */
GPtrArray *meiro_bundled_levels (const MeiroGameModule *game);

/* All of a game's own packs, and all their levels in one list. */
GPtrArray *meiro_bundled_packs (const MeiroGameModule *game);
GPtrArray *meiro_bundled_levels_of_all_packs (const MeiroGameModule *game);

/* Takes ownership of the levels. */
MeiroPack *meiro_pack_new (const char *title, GPtrArray *levels);
MeiroPack *meiro_pack_new_of_one (const MeiroLevel *level, const char *fallback_title);
MeiroPack *meiro_pack_new_bundled (const MeiroGameModule *game);
MeiroPack *meiro_pack_copy (const MeiroPack *pack);
void meiro_pack_free (MeiroPack *pack);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroPack, meiro_pack_free)

/* Takes ownership of the levels. The pack is named after the path, unless it is one level with a title. */
MeiroPack *meiro_pack_new_for_path (const char *path, GPtrArray *levels);

/* The levels of a .meiro file that can be played. Each keeps the difficulty level of its place in the file,
 * and those with errors are named in `omissions`. It fails if there are none. */
MeiroPack *meiro_pack_new_from_file (const MeiroPackFile *file, const char *path, GError **error);

/* The other way, for editing a copy of a pack that has no file. */
MeiroPackFile *meiro_pack_to_file (const MeiroPack *pack);

/* Removes levels that have nothing to clear, and notes which. Does nothing if all of them are empty. */
void meiro_pack_skip_empty (GPtrArray *levels, char **omissions);

gboolean meiro_pack_require_playable (const GPtrArray *levels, const char *name, GError **error);

/* The name of the pack's score table. It depends on all that affects play, but not on titles or paths. */
char *meiro_pack_identify (const MeiroPack *pack);

/* The same, for a pack of this level alone. */
char *meiro_level_identify (const MeiroLevel *level);
