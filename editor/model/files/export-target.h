/* The other program's format that a tab came in or was last exported in, and where that export went. */
#pragma once

#include "core/formats/formats.h"
#include "editor/model/files/file-id.h"

typedef struct
{
  const MeiroFormat *format; /* NULL if there is none. */
  char *legend;              /* As text. NULL for the format's own. */
  MeiroFileId id;            /* Its path is NULL before the first export. */
  guint index;               /* Of the level, in a pack. */
} MeiroExportTarget;

MeiroExportTarget meiro_export_target_copy (const MeiroExportTarget *target);
void meiro_export_target_clear (MeiroExportTarget *target);

/* These use keys of a draft's group that begin with "export-". */
void meiro_export_target_write (const MeiroExportTarget *target, GKeyFile *settings, const char *group);
MeiroExportTarget meiro_export_target_read (GKeyFile *settings, const char *group);
