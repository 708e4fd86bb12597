/* What a .meiro file holds, as a value: the pack's settings and its levels. It need not be playable. */
#pragma once

#include "core/level/level.h"

#define MEIRO_GROUP_PACK "Pack"
#define MEIRO_MAX_PACK_LEVELS 1000

/* One place in a pack. It never changes, so copies of a pack share it, also between threads. */
typedef struct
{
  MeiroLevel *level; /* NULL if it is damaged. */
  GBytes *text;      /* As it is saved. For a damaged level, as it was read. */
  GError *damage;
} MeiroPackEntry;

MeiroPackEntry *meiro_pack_entry_new (const MeiroLevel *level);
MeiroPackEntry *meiro_pack_entry_new_damaged (GBytes *text, const GError *damage);
MeiroPackEntry *meiro_pack_entry_ref (const MeiroPackEntry *entry);
void meiro_pack_entry_unref (gpointer entry);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroPackEntry, meiro_pack_entry_unref)

typedef struct
{
  const MeiroLevelType *type; /* Of every level. */
  GPtrArray *entries;
  GKeyFile *settings;  /* Shared between copies, so change it only through the functions below. */
  GPtrArray *comments; /* Or NULL. */
} MeiroPackFile;

typedef enum
{
  MEIRO_PACK_TITLE,
  MEIRO_PACK_AUTHOR,
  MEIRO_PACK_ENDING,
  MEIRO_N_PACK_KEYS
} MeiroPackKey;

extern const char *const meiro_pack_keys[MEIRO_N_PACK_KEYS];

/* With no levels yet. */
MeiroPackFile *meiro_pack_file_new (const MeiroLevelType *type);
MeiroPackFile *meiro_pack_file_new_of_one (const MeiroLevel *level);
/* There must be at least one. It fails as meiro_pack_file_insert() does. */
MeiroPackFile *meiro_pack_file_new_of_levels (const GPtrArray *levels, GError **error);
MeiroPackFile *meiro_pack_file_copy (const MeiroPackFile *pack);
void meiro_pack_file_free (MeiroPackFile *pack);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroPackFile, meiro_pack_file_free)

gboolean meiro_pack_file_equal (const MeiroPackFile *a, const MeiroPackFile *b);

/* Empty when it is not set, and empty text unsets it. */
char *meiro_pack_file_get_text (const MeiroPackFile *pack, MeiroPackKey key);
void meiro_pack_file_set_text (MeiroPackFile *pack, MeiroPackKey key, const char *text);

/* Gives the pack a private copy of its settings, and returns it for editing. */
GKeyFile *meiro_pack_file_edit_settings (MeiroPackFile *pack);

/* The settings as a file holds them. */
char *meiro_pack_file_write_settings (const MeiroPackFile *pack);

/* Puts all the levels of another pack before `index`. It refuses those of another game, and more than a file
 * may hold. */
gboolean meiro_pack_file_insert (MeiroPackFile *pack, guint index, const MeiroPackFile *other,
                                 GError **error);

static inline const MeiroPackEntry *
meiro_pack_file_get (const MeiroPackFile *pack, guint index)
{
  return pack->entries->pdata[index];
}

#define MEIRO_PACK_FORMAT 1
