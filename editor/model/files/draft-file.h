/* The contents and file format of a draft. */
#pragma once

#include "editor/model/contents.h"
#include "editor/model/files/export-target.h"
#include "editor/model/files/file-id.h"

typedef struct
{
  MeiroContents *contents;
  gboolean modified;
  MeiroFileId id; /* The user's file. Its path is NULL when there is none. */
  int tab;        /* The tab's position, from 1, when the window last closed, or 0. */
  gboolean in_front;
  guint index; /* Of the level in hand. */
  MeiroExportTarget target;
} MeiroDraftFile;

void meiro_draft_file_clear (MeiroDraftFile *draft);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MeiroDraftFile, meiro_draft_file_clear)

GBytes *meiro_draft_file_write (const MeiroDraftFile *draft);
gboolean meiro_draft_file_read (MeiroDraftFile *draft, const char *path, GError **error);
