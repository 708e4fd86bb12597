/* What a document or a file holds: a level alone, or a pack. */
#pragma once

#include "core/formats/formats.h"
#include "core/formats/native/pack-file.h"

/* Exactly one of the two is set. On the stack it may borrow them, to be passed as a constant. */
typedef struct
{
  MeiroLevel *level;
  MeiroPackFile *pack;
} MeiroContents;

#define MEIRO_CONTENTS_OF_LEVEL(level_) (&(const MeiroContents){ .level = (MeiroLevel *) (level_) })
#define MEIRO_CONTENTS_OF_PACK(pack_) (&(const MeiroContents){ .pack = (MeiroPackFile *) (pack_) })

/* NULL stays NULL. */
MeiroContents *meiro_contents_copy (const MeiroContents *contents);
void meiro_contents_free (MeiroContents *contents);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroContents, meiro_contents_free)

gboolean meiro_contents_equal (const MeiroContents *a, const MeiroContents *b);

/* The format that a path's extension asks for, or NULL if that cannot hold the contents. */
const MeiroFormat *meiro_contents_find_format (const MeiroContents *contents, const char *path);

/* A copy, in which a level alone is a pack of one. */
MeiroPackFile *meiro_contents_to_pack (const MeiroContents *contents);

guint meiro_contents_count (const MeiroContents *contents);

/* NULL for a damaged one. */
const MeiroLevel *meiro_contents_get_level (const MeiroContents *contents, guint index);

/* Takes ownership of the level. */
void meiro_contents_set_level (MeiroContents *contents, guint index, MeiroLevel *level);
