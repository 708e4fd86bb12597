/* What a draft holds, and how it is spelt. */
#pragma once

#include "core/level/level.h"

typedef struct
{
  MeiroLevel *level;
  gboolean modified;
  char *path; /* Of the person's file, or NULL. */
  char *fingerprint;
} MeiroDraftFile;

void meiro_draft_file_clear (MeiroDraftFile *draft);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MeiroDraftFile, meiro_draft_file_clear)

GBytes *meiro_draft_file_write (const MeiroDraftFile *draft);
gboolean meiro_draft_file_read (MeiroDraftFile *draft, const char *path, GError **error);
